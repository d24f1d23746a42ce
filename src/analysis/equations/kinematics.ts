import type { Setup } from "../../../physics/index.ts";
import { turns, type Kind, type BodyRef } from "../../scene/kinds/index.ts";
import { given, matrix, tex } from "./tex.ts";

interface Notation {
  /** Of the body's frame, on the sheet and on the stage. The world's is W. */
  letter: string;
  origin: string;
  /** The diagonal of its inertia matrix. */
  inertia: string;
  /** What its kinetic energy is a sum over, if it has parts. */
  summedOver?: string;
  /** The frames of its parts, and a sentence about them. */
  parts?: (setup: Setup, index: number) => { frame: string; text: string };
}

export const NOTATION: Record<Kind, Notation> = {
  ball: { letter: "C", origin: "the ball’s centre", inertia: "m, m, 0" },
  block: { letter: "A", origin: "the block’s position", inertia: "m, m, I" },
  box: { letter: "B", origin: "the box’s centre", inertia: "m, m, I" },
  die: {
    letter: "D",
    origin: "the die’s crossing",
    inertia: "m_k, m_k, 0",
    summedOver: "its tips’ frames",
    parts: ({ dice }, index) => ({
      frame: `g_{Dk} = ${rigid(tex`\alpha`, tex`a \cos\alpha`, tex`a \sin\alpha`)}`,
      text: tex`Tip $k$ is at $g_{Wk} = g_{WD}\,g_{Dk}$, with $\alpha = (k - 1)\,90^\circ$ and $${given("a", dice[index].arm, "m")}$.`,
    }),
  },
};

export function frameLetter({ kind }: BodyRef): string {
  return NOTATION[kind].letter;
}

function rigid(angle: string, x: string, y: string): string {
  return matrix(
    [tex`\cos${angle}`, tex`-\sin${angle}`, x],
    [tex`\sin${angle}`, tex`\cos${angle}`, y],
    ["0", "0", "1"],
  );
}

/** World → body. A ball's frame turns only if the setup's balls do. */
export function frameOf(body: BodyRef, setup?: Setup): string {
  const slides = matrix(["1", "0", "x"], ["0", "1", "y"], ["0", "0", "1"]);
  return `g_{W${frameLetter(body)}} = ${turns(body, setup) ? rigid(tex`\theta`, "x", "y") : slides}`;
}

export function seenFromBox(body: BodyRef): string {
  const own = frameLetter(body);
  return tex`g_{B${own}} = g_{WB}^{-1}\,g_{W${own}}`;
}

export function bodyVelocityOf(body: BodyRef, setup?: Setup): string {
  const g = `g_{W${frameLetter(body)}}`;
  const parts = !turns(body, setup)
    ? [tex`\dot{x}`, tex`\dot{y}`, "0"]
    : [
        tex`\dot{x} \cos\theta + \dot{y} \sin\theta`,
        tex`-\dot{x} \sin\theta + \dot{y} \cos\theta`,
        tex`\dot{\theta}`,
      ];
  return tex`V^b = \left(${g}^{-1}\,\dot{g}${g.slice(1)}\right)^\vee = ${matrix(...parts.map((part) => [part]))}`;
}
