import type { Force, InputRange } from "../../../physics/index.ts";
import { boundsOf, isPolynomial } from "./bounds.ts";
import { asLaw } from "./terms.ts";
import { namesVelocity, nodesIn, type FormulaNode } from "./tree.ts";

/** The formulas for x, y and the torque, or in space for three parts of each; null if all are 0. */
export function forceOf(...formulas: FormulaNode[]): Force | null {
  if (formulas.every(({ term }) => term === 0)) return null;
  const nodes = formulas.flatMap(nodesIn);
  const laws = formulas.map(({ term }) => asLaw(term));
  const inSpace = laws.length === 6;
  const bounds = formulas.map(boundsOf);
  const ofTorque = bounds.splice(inSpace ? 3 : 2);
  const unresolved = (parts: typeof bounds, range: InputRange) =>
    parts.reduce((sum, part) => sum + part(range).unresolved, 0);
  return {
    x: laws[0],
    y: laws[1],
    torque: laws.at(-1)!,
    ...(inSpace && { solid: { z: laws[2], torqueX: laws[3], torqueY: laws[4] } }),
    switches: nodes.flatMap((node) => (node.kind === "call" && node.switch) || []),
    unresolved: formulas.every(isPolynomial)
      ? null
      : (range) => ({
          force: unresolved(bounds, range),
          torque: unresolved(ofTorque, range),
        }),
    dividesByVelocity: nodes.some(
      (node) => node.kind === "operation" && node.operator === "/" && namesVelocity(node.right),
    ),
  };
}
