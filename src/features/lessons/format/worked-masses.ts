import { isInnerId } from "../../../scene/kinds/index.ts";
import type { Setup, Vector } from "../../../../physics/index.ts";
import type { ImpactBody } from "../../../analysis/impacts/bodies.ts";
import { analyseImpact, type ImpactAnalysis } from "../../../analysis/impacts/analysis.ts";
import { addressOf, readImpacts } from "../../../run/impact-list.ts";
import type { Recording } from "../../../run/recording.ts";
import type { Capture } from "../../../run/replay.ts";
import type { Lab } from "../../../store/store.ts";
import { visibleAnalysis } from "../../../analysis/impacts/report/index.ts";

type Observer = Pick<Lab, "scene" | "setup" | "noise" | "hiddenBall" | "referenceFrame">;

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

/** What the readings of one impact give for a ball's mass. */
export function massesFromCapture(lab: Observer, capture: Capture, ball: number): number[] {
  const exact = analyseImpact(lab.setup, capture, lab.referenceFrame);
  return massesFromReadings(exact, visibleAnalysis(lab, exact), ball);
}

/** The ball's first impact with another body. */
export function firstHitOf(setup: Setup, { impacts }: Recording, ball: number) {
  const freeBox = (setup.box?.mass ?? Infinity) < Infinity;
  const first = readImpacts(impacts).findIndex(
    ({ a, b }) => (a === ball || b === ball) && (b < 0 ? freeBox : isInnerId(setup, b)),
  );
  return first < 0 ? null : addressOf(impacts, first);
}

/** What noisy readings of the run on show give, at that impact and at the inspected one. */
export async function workedMasses(lab: Lab, ball: number): Promise<number[]> {
  const { noise, recorded, inspection, setup, run } = lab;
  if (!noise || recorded?.run !== run) return [];
  const first = firstHitOf(setup, recorded.recording, ball);
  const captures = inspection?.run === run ? [inspection.capture] : [];
  const capture = first && (await lab.captureImpact(first));
  return captures.concat(capture ?? []).flatMap((each) => massesFromCapture(lab, each, ball));
}
