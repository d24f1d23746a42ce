import type { Measures, Vector } from "../../../physics/index.ts";

/** Null where there is no mass. */
export function centreOf({ mass, momentX, momentY }: Measures): Vector | null {
  return mass > 0 ? [momentX / mass, momentY / mass] : null;
}
