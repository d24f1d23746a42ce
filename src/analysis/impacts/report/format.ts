import type { AnyVector } from "../../../../physics/index.ts";
import { roundToFigures } from "../../../text/numbers.ts";
import type { ImpactAnalysis } from "../analysis.ts";

/** A value below this share of its scale in the impact is the engine's rounding, and reads 0. */
const ROUNDING = 1e-10;
/** A value that ends within this many figures, such as 0.140625, is written whole. */
const WHOLE_FIGURES = 6;

/** Decides how small a value counts as zero. An "exact" one never does. */
export type Dimension =
  "speed" | "momentum" | "angular momentum" | "energy" | "length" | "spin" | "pure" | "exact";

/** Sets a unit such as "kg·m/s" after a number, in TeX. */
export function unit(name: string): string {
  return `\\ \\mathrm{${name.replaceAll("·", "{\\cdot}")}}`;
}

/** The largest speed, the least mass and the arm of an impact in the plane. */
export function sizesOf({ speed, bodies, features, impulse }: ImpactAnalysis) {
  const mass = bodies.reduce((least, body) => Math.min(least, body.mass), Infinity);
  const { x, y } = impulse.a.after;
  const reach = Math.hypot(impulse.point[0] - x, impulse.point[1] - y) || features[0].radius || 1;
  return { speed, mass, reach };
}

/** Writes one impact's numbers, for the page and for TeX. */
export class ImpactFormat {
  private readonly figures: number;
  private readonly scales: Record<Dimension, number>;

  constructor({ speed, mass, reach }: ReturnType<typeof sizesOf>, moreDigits: boolean) {
    this.figures = moreDigits ? 8 : 4;
    this.scales = {
      speed,
      momentum: mass * speed,
      "angular momentum": mass * speed * reach,
      energy: mass * speed * speed,
      // A gap counts as closed well above the rounding of a speed.
      length: 1000 * reach,
      spin: speed / reach,
      pure: 1,
      exact: 0,
    };
  }

  /** Zero for what is only rounding. */
  clean(value: number, dimension: Dimension): number {
    return Math.abs(value) <= ROUNDING * this.scales[dimension] ? 0 : value;
  }

  text(value: number, dimension: Dimension = "exact"): string {
    return this.plain(value, dimension).replaceAll("-", "−");
  }

  tex(value: number, dimension: Dimension = "exact"): string {
    return this.plain(value, dimension).replace(/e(.+)/, "\\times 10^{$1}");
  }

  /** In brackets, unless it can stand bare in a sum or a product. */
  term(value: number, dimension: Dimension = "exact"): string {
    const tex = this.tex(value, dimension);
    return /^[\d.]+$/.test(tex) ? tex : `(${tex})`;
  }

  speed(value: number): string {
    return this.tex(value, "speed") + unit("m/s");
  }

  energy(value: number): string {
    return this.tex(value, "energy") + unit("J");
  }

  pair(vector: AnyVector, dimension: Dimension): string {
    // A part far beyond the last figure of the other says nothing, and reads 0.
    const least = 10 ** -(this.figures + 2) * Math.hypot(...vector);
    const parts = vector.map((part) => this.tex(Math.abs(part) < least ? 0 : part, dimension));
    return `(${parts.join(",\\ ")})`;
  }

  private plain(raw: number, dimension: Dimension): string {
    const value = this.clean(raw, dimension);
    const whole = roundToFigures(value, WHOLE_FIGURES);
    const ends = Math.abs(whole - value) <= ROUNDING * Math.abs(value);
    const shown = ends ? whole : roundToFigures(value, this.figures);
    const size = Math.abs(shown);
    const far = size > 0 && (size < 1e-4 || size >= 1e6);
    if (far) return shown.toExponential(ends ? undefined : this.figures - 1).replace("e+", "e");
    // A rounded value keeps its trailing zeros, so that only an exact one looks exact.
    return ends || size >= 10 ** this.figures ? String(shown) : shown.toPrecision(this.figures);
  }
}
