/** A style that keeps a field wide enough for its number, however narrow its place would make it. */
export function roomFor(number: string): { minWidth: string } {
  // A digit is a little over 1ch wide in tabular figures, and a decimal point half of that.
  const digits = number.length - (number.includes(".") ? 0.5 : 0);
  return { minWidth: `max(var(--finger), 1.04 * ${digits}ch + var(--field-padding, 1rem))` };
}
