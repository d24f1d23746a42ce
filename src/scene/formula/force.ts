import type { Force } from "../../../physics/index.ts";
import { boundsOf, isPolynomial } from "./bounds.ts";
import { asLaw } from "./terms.ts";
import { namesVelocity, nodesIn, type FormulaNode } from "./tree.ts";

/** Three formulas as the engine takes them; null if all are 0. */
export function forceOf(x: FormulaNode, y: FormulaNode, torque: FormulaNode): Force | null {
  const formulas = [x, y, torque];
  if (formulas.every(({ term }) => term === 0)) return null;
  const nodes = formulas.flatMap(nodesIn);
  const [inX, inY, inTorque] = formulas.map(boundsOf);
  return {
    x: asLaw(x.term),
    y: asLaw(y.term),
    torque: asLaw(torque.term),
    switches: nodes.flatMap((node) => (node.kind === "call" && node.switch) || []),
    unresolved: formulas.every(isPolynomial)
      ? null
      : (range) => ({
          force: inX(range).unresolved + inY(range).unresolved,
          torque: inTorque(range).unresolved,
        }),
    dividesByVelocity: nodes.some(
      (node) => node.kind === "operation" && node.operator === "/" && namesVelocity(node.right),
    ),
  };
}
