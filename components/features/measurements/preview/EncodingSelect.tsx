const ENCODINGS = {
  "utf-8": "Unicode (UTF-8)",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  macintosh: "Western European (Mac)",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
};

interface EncodingSelectProps {
  value: string | undefined;
  onChange: (encoding: string) => void;
}

export function EncodingSelect({ value = "utf-8", onChange }: EncodingSelectProps) {
  return (
    <label>
      Read the letters as
      <select
        className="field data-select"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {Object.entries(ENCODINGS).map(([encoding, name]) => (
          <option key={encoding} value={encoding}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
