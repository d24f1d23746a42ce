/** The power of ten nearest to what one pixel of a drag is worth. */
export function dragStep(perPixel: number): number {
  return Number(`1e${Math.round(Math.log10(perPixel))}`);
}

/** The very number that typing its digits would give: 1.23, not 123 × 0.01, and never −0. */
export function roundTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(14)) + 0;
}

/** The largest of 1, 2 and 5 times a power of ten that is at most `value`. */
export function niceBelow(value: number): number {
  const exponent = Math.floor(Math.log10(value));
  const candidates = [5, 2].map((lead) => Number(`${lead}e${exponent}`));
  return candidates.find((candidate) => candidate <= value) ?? Number(`1e${exponent}`);
}

export function toDegrees(radians: number): number {
  return (radians * 180) / Math.PI;
}

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** The units in which a body's turning is read. */
export function angleUnits(radians: boolean) {
  return radians
    ? { angle: "rad", spin: "rad/s", perRadian: 1 }
    : { angle: "degrees", spin: "°/s", perRadian: toDegrees(1) };
}
