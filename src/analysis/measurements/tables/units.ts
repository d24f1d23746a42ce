/** Metres in each. */
export const LENGTH_UNITS = {
  m: 1,
  cm: 0.01,
  mm: 0.001,
  dm: 0.1,
  µm: 1e-6,
  km: 1000,
  in: 0.0254,
  ft: 0.3048,
};
/** Seconds in each. */
export const TIME_UNITS = { s: 1, ms: 0.001, µs: 1e-6, ns: 1e-9, min: 60, h: 3600 };
/** A time column that counts frames, and so needs a rate. */
export const FRAMES = "frame";
/** A length with no scale. */
export const PIXELS = "px";

const SPELLINGS: [unit: string, spelling: RegExp][] = [
  ["m", /^(m|met(er|re|ro|ri)[sn]?|mètres?|м|米)$/],
  ["cm", /^(cm|[cz]ent[ií]m[eè]t(er|re|ro|ri)s?|см|厘米)$/],
  ["mm", /^(mm|mill?[ií]m[eè]t(er|re|ro|ri)s?|мм|毫米)$/],
  ["dm", /^dm$/],
  ["km", /^km$/],
  ["µm", /^[uμ]m$/],
  ["in", /^(in|inch(es)?)$/],
  ["ft", /^(ft|feet|foot)$/],
  ["s", /^(s|se[ckg]s?|second[sei]?|secondes|sekunde[nr]?|segundos?|с|сек|秒|초)$/],
  ["ms", /^(ms|msec|millis|millise[ck][ou]nd(s|en)?|мс|毫秒)$/],
  ["µs", /^([uμ]s|micros(econds?)?)$/],
  ["ns", /^ns$/],
  ["h", /^h$/],
  ["min", /^(min|minutes?)$/],
  [FRAMES, /^frames?$/],
  [PIXELS, /^(px|pixels?)$/],
];

/** The usual symbol for a unit, however it is spelled; an unknown one stays as it is. */
export function unitSymbol(text: string): string {
  const bare = text.normalize("NFKC").replace(/^[\s([]*([ie]n (?=\S))?|[\s)\].]+$/g, "");
  // A unit may be given twice, as in "厘米 cm".
  const words = bare.toLowerCase().split(/ ?[,/] ?| +/);
  const [first, ...others] = words.map(
    (word) => SPELLINGS.find(([, each]) => each.test(word))?.[0],
  );
  return first && others.every((other) => other === first) ? first : bare.replace(/^[-–—]$/, "");
}

const FACTORS = {
  length: new Map(Object.entries({ ...LENGTH_UNITS, [PIXELS]: 1 })),
  time: new Map(Object.entries(TIME_UNITS)),
};
export type Dimension = keyof typeof FACTORS;

export function factorOf(unit: string, dimension: Dimension): number | undefined {
  return FACTORS[dimension].get(unit);
}

export const isLength = (unit: string): boolean => FACTORS.length.has(unit);
export const isTime = (unit: string): boolean => FACTORS.time.has(unit);

/** As "10^-2 m" or "1/30 s" is. Such a unit is asked about. */
export const isMultiple = (unit: string): boolean => /^[×x*]? ?\d\S* [cm]?[ms]$/.test(unit);

/** Plainly the unit of something other than a length or a time. */
export function isOtherUnit(unit: string): boolean {
  if (isMultiple(unit)) return false;
  return /[/^·*×°%]|10[-−]\d|s ?[-−][12]|^(n|j|kg|g|v|rad|deg|hz|k?pa|[uμm]t)$/i.test(unit);
}
