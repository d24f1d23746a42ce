const PATHS = {
  down: "M4 6l4 4 4-4",
  left: "M10 4L6 8l4 4",
  right: "M6 4l4 4-4 4",
  check: "M3 8.5l3.2 3.2L13 4.8",
  close: "M4 4l8 8M12 4l-8 8",
  pencil: "M3 13l.7-3L11 2.7 13.3 5 6 12.3z",
  bin: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9M6.7 7v4M9.3 7v4",
  copy: "M5.5 5.5h8v8h-8zM3 10.5h-.5v-8h8V3",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  restart: "M2.5 2.5v3.5H6M2.8 6A5.5 5.5 0 112.6 9.2",
  undo: "M5.5 2.5l-3 3 3 3M2.5 5.5h7a4 4 0 010 8H6",
  redo: "M10.5 2.5l3 3-3 3M13.5 5.5h-7a4 4 0 000 8H10",
  more: "M2.5 4.5h11M2.5 11.5h11M6 2.5v4M10 9.5v4",
  shrink: "M6 2.5V6H2.5M13.5 6H10V2.5M10 13.5V10h3.5M2.5 10H6v3.5",
  screen: "M2 3h12v8H2zM8 11v3M5 14h6",
  theme: "M8 2a6 6 0 100 12A6 6 0 008 2v12M9.5 3v10M11 3.5v9M12.5 5v6",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A short piece of a chart's line, to stand beside its name. */
export function LineSample({ dash }: { dash?: string }) {
  return (
    <svg className="line-sample" viewBox="0 0 26 4" aria-hidden="true">
      <line x2="26" y1="2" y2="2" strokeDasharray={dash} />
    </svg>
  );
}
