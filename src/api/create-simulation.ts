import "../../physics/space.ts";
import {
  type Sample,
  type Setup,
  Simulation as Engine,
  rosterOf,
  sampleOf,
  type SolidSample,
} from "../../physics/index.ts";
import { impactRecord, type ImpactRecord } from "../features/export/impact-record.ts";
import { loadScene } from "../scene/load.ts";
import { sceneNotes } from "../scene/notes.ts";
import { quote } from "../scene/fields/scene-error.ts";
import type { SceneInput } from "../scene/scene.ts";
import { checkOptions, refuseExtra } from "./arguments.ts";

export type { ImpactRecord, Sample, SolidSample };

export interface SimulationOptions {
  /** Called for each impact, in time order, during `advanceTo`. */
  onImpact?: (impact: ImpactRecord) => void;
}

/** In three dimensions its samples are `SolidSample`s. */
export interface Simulation<Sampled = Sample> {
  /** Seconds since the start. */
  readonly time: number;
  /** Null, unless the run has met a stated limit; `time` then stays where it did. */
  readonly stopped: { t: number; reason: string } | null;
  /** What in the scene, or in the run so far, has no effect or not the one likely meant. */
  readonly notes: readonly string[];
  /** Forwards only; it may pass the scene's `duration`. */
  advanceTo(time: number): void;
  /** Every body's state, and the totals. */
  sample(): Sampled;
  /** x0, y0, x1, y1, … of the balls, or in space x0, y0, z0, …. The array is reused between calls. */
  positions(): Float64Array;
}

/** Work between deliveries of impacts, so that few wait in memory. */
const BATCH_EFFORT = 10_000;

/** Kept apart from `createSimulation`, so that no closure holds on to the scene. */
function facade(
  setup: Setup,
  notes: string[],
  { onImpact }: SimulationOptions,
): Simulation<Sample | SolidSample> {
  const engine = new Engine(setup);
  // The callback runs between the engine's calls, so that it may throw or read the state safely.
  let waiting: ImpactRecord[] = [];
  let delivered = 0;
  if (onImpact) engine.onImpact = (impact) => waiting.push(impactRecord(impact, rosterOf(setup)));

  function advanceReporting(time: number, report: (impact: ImpactRecord) => void): void {
    let outcome;
    do {
      outcome = engine.advanceTo(time, { effort: BATCH_EFFORT });
      while (delivered < waiting.length) report(waiting[delivered++]);
      [waiting, delivered] = [[], 0];
    } while (outcome === "exhausted" && engine.time <= time);
  }

  // Frozen, so that `simulation.onImpact = …` throws instead of doing nothing.
  return Object.freeze<Simulation<Sample | SolidSample>>({
    get time() {
      return engine.time;
    },
    get stopped() {
      return engine.stopped;
    },
    get notes() {
      return [...notes, ...engine.notes];
    },
    advanceTo(time, ...extra: unknown[]) {
      refuseExtra("advanceTo takes only a time", extra);
      if (!Number.isFinite(time)) {
        throw new RangeError(`advanceTo needs a finite number of seconds, not ${quote(time)}.`);
      }
      if (onImpact) advanceReporting(time, onImpact);
      else engine.advanceTo(time);
    },
    sample(...extra: unknown[]) {
      refuseExtra("sample takes no arguments: it reads the time that advanceTo reached", extra);
      return sampleOf(engine);
    },
    positions(...extra: unknown[]) {
      refuseExtra("positions takes no arguments: it reads the time that advanceTo reached", extra);
      return engine.positions();
    },
  });
}

/** Throws a SceneError, which names the field and the cause, if the scene is invalid. */
export function createSimulation(
  scene: SceneInput & { dimensions: 3 },
  options?: SimulationOptions,
): Simulation<SolidSample>;
export function createSimulation(scene: SceneInput, options?: SimulationOptions): Simulation;
export function createSimulation(
  input: SceneInput,
  options: SimulationOptions = {},
  ...extra: unknown[]
): Simulation<Sample | SolidSample> {
  refuseExtra("createSimulation takes only a scene and options", extra);
  checkOptions(options);
  const { scene, setup } = loadScene(input);
  return facade(setup, sceneNotes(scene, setup), options);
}
