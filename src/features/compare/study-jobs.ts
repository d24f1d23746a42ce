// The worker's side of a sweep or a twin. One scene's fault is told, and the others go on.
import type { ReferenceFrame } from "../../frames/frame.ts";
import type { Separation, Sweep, SweepReading } from "../../run/comparison.ts";
import type { JobContext, Work } from "../../run/jobs.ts";
import { loadScene } from "../../scene/load.ts";
import { describeError } from "../../scene/fields/scene-error.ts";
import type { Scene } from "../../scene/scene.ts";
import { readRun } from "./sweep.ts";
import { makeTwin, separate } from "./twin.ts";

/** `index` is the scene's place in the job's list. */
export type Finding = { index: number } & (
  { reading: SweepReading } | { twin: Scene } | { separation: Separation } | { error: string }
);

const REPORT_MS = 400;

export const STUDY_JOBS = {
  *sweep(
    { scenes, moment, frame }: { scenes: Scene[]; moment: Sweep["moment"]; frame: ReferenceFrame },
    { report }: JobContext<Finding>,
  ): Work {
    for (const [index, input] of scenes.entries()) {
      try {
        const { scene, setup } = loadScene(input);
        report({ index, reading: yield* readRun(setup, scene.duration, moment, frame) });
      } catch (error) {
        report({ index, error: describeError(error) });
      }
    }
  },

  /** The first scene is the present one, whose twin is reported too. */
  *twin(
    { scenes, gap }: { scenes: Scene[]; gap: number },
    { report, now }: JobContext<Finding>,
  ): Work {
    for (const [index, input] of scenes.entries()) {
      try {
        const { scene, setup } = loadScene(input);
        const twin = makeTwin(scene, setup, gap);
        if (index === 0) report({ index, twin: twin.scene });
        let due = now() + REPORT_MS;
        const separation = yield* separate(setup, twin.setup, scene.duration, (soFar) => {
          if (now() < due) return;
          due = now() + REPORT_MS;
          report({ index, separation: soFar });
        });
        report({ index, separation });
      } catch (error) {
        report({ index, error: describeError(error) });
      }
    }
  },
};
