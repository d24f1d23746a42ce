import { inLab } from "../../run/snapshot.ts";
import type { RunState } from "../../run/run-state.ts";
import type { SpeedSurvey } from "../../run/speeds.ts";
import { readCrowd, type AtPlayhead } from "../visibility/readings.ts";
import { measurePressure, predictPressure, type GasConditions } from "./pressure.ts";

/** The gas at the playhead, as it is measured: its speeds, each gas's kT, and its pressure. */
export function readGas(
  lab: AtPlayhead & Pick<RunState, "run">,
  survey: SpeedSurvey,
  conditions: GasConditions,
) {
  const { scene, setup, present, recorded, run, time } = lab;
  const world = readCrowd(lab);
  const counts = scene.gas.map(({ count }) => count);
  const recording = recorded?.run === run ? recorded.recording : null;
  const pressure = recording && measurePressure(setup, conditions, recording, time);
  return {
    speeds: present.speeds ?? survey.of(world),
    mixture: counts.length > 1 ? survey.ofEachGas(world, counts) : [],
    pressure,
    predicted:
      pressure?.predicted ?? predictPressure(setup, conditions, inLab(present).totals.kinetic),
  };
}
