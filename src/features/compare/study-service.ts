import type { ReferenceFrame } from "../../frames/frame.ts";
import { describeError } from "../../run/messages.ts";
import { loadScene } from "../../scene/load.ts";
import type { Scene } from "../../scene/scene.ts";
import { readRun, type Moment, type Work } from "./reading.ts";
import type { SweepReading, Separation } from "../../run/comparison.ts";
import { makeTwin, separate } from "./twin.ts";

export type Study =
  | { type: "sweep"; scenes: Scene[]; moment: Moment; frame: ReferenceFrame }
  | { type: "twin"; scenes: Scene[]; gap: number };

/** An order ends whatever was being studied before it. */
export interface StudyOrder {
  id: number;
  study: Study | null;
}

export type Finding =
  { reading: SweepReading } | { twin: Scene } | { separation: Separation } | { error: string };

/** `index` is the scene's place in the order. */
export type StudyReport = { id: number; index: number } & Finding;

/** Orders are read between slices. */
const SLICE_MS = 15;
const REPORT_MS = 400;

function* carryOut(study: Study, report: (index: number, finding: Finding) => void): Work<void> {
  for (const [index, input] of study.scenes.entries()) {
    try {
      const { scene, setup } = loadScene(input);
      if (study.type === "sweep") {
        report(index, {
          reading: yield* readRun(setup, scene.duration, study.moment, study.frame),
        });
        continue;
      }
      const twin = makeTwin(scene, setup, study.gap);
      if (index === 0) report(index, { twin: twin.scene });
      let due = performance.now() + REPORT_MS;
      const separation = yield* separate(setup, twin.setup, scene.duration, (soFar) => {
        if (performance.now() < due) return;
        due = performance.now() + REPORT_MS;
        report(index, { separation: soFar });
      });
      report(index, { separation });
    } catch (error) {
      report(index, { error: describeError(error) });
    }
  }
}

/** Returns the function that takes orders. */
export function serveStudies(send: (report: StudyReport) => void): (order: StudyOrder) => void {
  let turn: ReturnType<typeof setTimeout> | undefined;
  function slice(work: Work<void>): void {
    const deadline = performance.now() + SLICE_MS;
    while (performance.now() < deadline) if (work.next().done) return;
    turn = setTimeout(() => slice(work));
  }
  return ({ id, study }) => {
    clearTimeout(turn);
    if (study) slice(carryOut(study, (index, finding) => send({ id, index, ...finding })));
  };
}
