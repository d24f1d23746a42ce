import type { BodyRef } from "../../scene/kinds/index.ts";
import { matrix, tex } from "./notation.ts";

/** The letter of a body's frame, on the sheet and on the stage. The world's is W. */
export function frameLetter({ kind }: BodyRef): string {
  return { box: "B", die: "D", ball: "C" }[kind];
}

function rigid(angle: string, x: string, y: string): string {
  return matrix(
    [tex`\cos${angle}`, tex`-\sin${angle}`, x],
    [tex`\sin${angle}`, tex`\cos${angle}`, y],
    ["0", "0", "1"],
  );
}

/** World → body. A ball's frame does not turn. */
export function frameOf(body: BodyRef): string {
  const slides = matrix(["1", "0", "x"], ["0", "1", "y"], ["0", "0", "1"]);
  return `g_{W${frameLetter(body)}} = ${body.kind === "ball" ? slides : rigid(tex`\theta`, "x", "y")}`;
}

/** Die centre → tip k, where α is k − 1 quarter turns. */
export const TIP_FRAME = `g_{Dk} = ${rigid(tex`\alpha`, tex`a \cos\alpha`, tex`a \sin\alpha`)}`;

export function seenFromBox(body: BodyRef): string {
  const own = frameLetter(body);
  return tex`g_{B${own}} = g_{WB}^{-1}\,g_{W${own}}`;
}

export function bodyVelocityOf(body: BodyRef): string {
  const g = `g_{W${frameLetter(body)}}`;
  const parts =
    body.kind === "ball"
      ? [tex`\dot{x}`, tex`\dot{y}`, "0"]
      : [
          tex`\dot{x} \cos\theta + \dot{y} \sin\theta`,
          tex`-\dot{x} \sin\theta + \dot{y} \cos\theta`,
          tex`\dot{\theta}`,
        ];
  return tex`V^b = \left(${g}^{-1}\,\dot{g}${g.slice(1)}\right)^\vee = ${matrix(...parts.map((part) => [part]))}`;
}
