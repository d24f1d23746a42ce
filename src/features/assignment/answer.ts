import { isInnerId } from "../../scene/kinds/index.ts";
import type { Vector } from "../../../physics/index.ts";
import type { ImpactBody } from "../../analysis/impacts/bodies.ts";
import { analyseImpact, type ImpactAnalysis } from "../../analysis/impacts/analysis.ts";
import { addressOf, readImpacts } from "../../run/impact-list.ts";
import { readTyped, roundToFigures } from "../../text/numbers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Lab } from "../../store/store.ts";
import { visibleAnalysis } from "../../analysis/impacts/report/index.ts";
import type { Mystery } from "../../assignment/assignment.ts";

/** Lets an answer at the very edge, such as 1.05 for 1 within 5%, count despite rounding. */
const EDGE = 1 + 1e-9;
/** An axis is worth working along if it has this share of the change in velocity. */
const USABLE = 0.3;

/**
 * The masses that momentum gives for a ball from an impact's readings: m = −Δp / Δv, where Δp is
 * the known bodies'. A student may work along either axis or from the sizes, and may take the
 * velocities before the impact from the set-up, where they are exact.
 */
function massesFromReadings(exact: ImpactAnalysis, read: ImpactAnalysis, ball: number): number[] {
  const place = exact.bodies.findIndex(({ id, kind }) => kind === "ball" && id === ball);
  const againstWall = exact.impulses.some(({ b }) => b.kind === "wall");
  if (place < 0 || againstWall) return [];
  return [read, exact].flatMap(({ bodies: entering }) => {
    const change = ({ after }: ImpactBody, at: number): Vector => {
      const { before } = entering[at];
      return [after.vx - before.vx, after.vy - before.vy];
    };
    const kick = change(read.bodies[place], place);
    const given = [0, 1].map((axis) =>
      read.bodies.reduce(
        (sum, body, at) => (at === place ? sum : sum - body.mass * change(body, at)[axis]),
        0,
      ),
    );
    const size = Math.hypot(...kick);
    const axes = [0, 1].filter((axis) => Math.abs(kick[axis]) >= USABLE * size);
    return [Math.hypot(...given) / size, ...axes.map((axis) => given[axis] / kick[axis])];
  });
}

/** What noisy readings give for the ball's first impact with a body, and for the inspected one. */
export async function workedMasses(lab: Lab, ball: number): Promise<number[]> {
  const { noise, recorded, inspection, setup, referenceFrame, run } = lab;
  if (!noise || recorded?.run !== run) return [];
  const { impacts } = recorded.recording;
  const freeBox = (setup.box?.mass ?? Infinity) < Infinity;
  const first = readImpacts(impacts).findIndex(
    ({ a, b }) => (a === ball || b === ball) && (b < 0 ? freeBox : isInnerId(setup, b)),
  );
  const captures = inspection?.run === run ? [inspection.capture] : [];
  const capture = first < 0 ? null : await lab.captureImpact(addressOf(impacts, first));
  return captures.concat(capture ?? []).flatMap((each) => {
    const exact = analyseImpact(setup, each, referenceFrame);
    return massesFromReadings(exact, visibleAnalysis(lab, exact), ball);
  });
}

interface Marking {
  /** What the student's noisy readings give. An answer near one of these is rightly worked. */
  worked?: number[];
  locale?: string;
}

/** Says neither the mass nor which way an answer is off, so that guessing gets nowhere fast. */
export function checkAnswer(
  text: string,
  { ball, tolerance }: Mystery,
  scene: Scene,
  { worked = [], locale }: Marking = {},
) {
  const answer = readTyped(text, { unit: "kg", locale });
  if (typeof answer === "string") return { right: false, message: answer };
  if (answer <= 0) return { right: false, message: "Type a mass above 0 kg." };
  const isNear = (mass: number) => Math.abs(answer - mass) <= EDGE * tolerance * mass;
  const within = `within ${roundToFigures(100 * tolerance, 3)}%`;
  if (isNear(scene.balls[ball].mass)) {
    return { right: true, message: `${answer} kg is right, ${within}.` };
  }
  if (worked.some(isNear)) {
    return { right: true, message: `${answer} kg is right, given the noise.` };
  }
  return { right: false, message: `${answer} kg is not ${within}. Try again.` };
}
