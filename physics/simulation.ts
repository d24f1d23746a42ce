import { startLedger } from "./engines/bumper/bumpers.ts";
import { BumperEngine, type SavedBumper } from "./engines/bumper/engine.ts";
import {
  horizon,
  justAfter,
  type Advance,
  type Engine,
  type Handover,
  type Progress,
} from "./engines/engine.ts";
import { explode } from "./engines/explosion.ts";
import { RigidEngine, type SavedRigid } from "./engines/rigid/engine.ts";
import { springEnergy } from "./joints/joints.ts";
import type { ForceListener, ImpactListener, Load, Touch } from "./model/impact.ts";
import type { Ledger } from "./model/ledger.ts";
import { takeSample, type Sample, type SolidSample, takeSolidSample } from "./model/measures.ts";
import { measureScales, type Scales } from "./model/scales.ts";
import { isSolid, type Setup } from "./model/setup.ts";
import { LimitReached } from "./model/tolerances.ts";
import { copyCentres, copyWorld, solidStateOf, type World } from "./model/world.ts";

export interface Stop {
  t: number;
  reason: string;
}

/** What the engine for space saves: plain data that takes about so many bytes. */
interface SavedInSpace {
  kind: "solid";
  bytes: number;
}

type Saved = SavedRigid | SavedBumper | SavedInSpace;

type StartSolid = (setup: Setup, saved?: SavedInSpace) => Engine<SavedInSpace>;

let startSolid: StartSolid = () => {
  throw new Error("The engine for three dimensions has not been loaded.");
};

/** Importing `space.ts` calls this, so that a scene in the plane need not load that engine. */
export function provideSolidEngine(start: StartSolid): void {
  startSolid = start;
}

/** A run at one time, as plain data. A run that goes on from it has the same bits. */
export interface Keyframe {
  time: number;
  engine: Saved;
  explosionsDone: number;
  stopped: Stop | null;
  notes: string[];
}

export interface AdvanceOptions {
  /** Bounds the call's work; a unit is about one ball impact. Call again if it runs out. */
  effort?: number;
  /**
   * Ends the call just before the next impact or explosion that is later than `time`. A crowd's
   * impacts are not located, and do not end it.
   */
  pauseAtImpact?: boolean;
  /** Also ends it, as "impact", often enough through a bumper's touch to draw its curves. */
  pauseInTouch?: boolean;
}

export function keyframeBytes({ engine }: Keyframe): number {
  const bookkeeping = 600;
  if (engine.kind === "solid") return bookkeeping + engine.bytes;
  if (engine.kind === "bumper") {
    return (
      bookkeeping + engine.snapshot.balls.byteLength + 200 * engine.snapshot.compressions.length
    );
  }
  let bytes = bookkeeping + engine.flights.byteLength + engine.ids.byteLength;
  for (const { members, snapshot, calm } of engine.islands) {
    const { state, loadedKeys, losses } = snapshot;
    const numbers = members.length + 2 * loadedKeys.length + losses.length;
    bytes += bookkeeping + state.byteLength + 8 * numbers + (calm?.state.byteLength ?? 0);
  }
  if (engine.grains) {
    const { members, states, loads } = engine.grains;
    bytes += bookkeeping + members.byteLength + states.byteLength + loads.byteLength;
  }
  return bytes + engine.turns.byteLength;
}

/** The run of a scene: a pure function of it, however the calls to `advanceTo` are cut. */
export class Simulation {
  readonly setup: Setup;
  /** Set when the run has met a stated limit. The time then stays where it is. */
  stopped: Stop | null = null;
  /** Things that the user should be told about the run so far. */
  readonly notes: string[] = [];
  /** It is called in the middle of a step, so it must not advance this run or any other. */
  onImpact: ImpactListener | null = null;
  onForce: ForceListener | null = null;
  private readonly scales: Scales;
  private engine: Engine<Saved>;
  private explosionsDone = 0;
  private present: World | null = null;
  private first: { loads: Load[]; tensions: Float64Array } | null = null;
  private centres: Float64Array | null = null;

  constructor(setup: Setup, keyframe?: Keyframe) {
    this.setup = setup;
    this.scales = measureScales(setup);
    if (!keyframe) {
      const world = copyWorld(setup.start);
      this.engine = this.chooseEngine({ time: 0, world, ledger: startLedger(setup) });
      return;
    }
    const { engine } = keyframe;
    this.explosionsDone = keyframe.explosionsDone;
    this.stopped = keyframe.stopped;
    this.notes.push(...keyframe.notes);
    if (engine.kind === "solid") this.engine = startSolid(setup, engine);
    else if (engine.kind === "bumper") this.engine = new BumperEngine(setup, this.scales, engine);
    else this.engine = new RigidEngine(setup, this.scales, engine);
  }

  get time(): number {
    return this.engine.time;
  }

  /** Forwards only. The state at an impact's own instant is the one just before it. */
  advanceTo(target: number, options: AdvanceOptions = {}) {
    const { effort = Infinity, pauseAtImpact = false, pauseInTouch = false } = options;
    const { onImpact, onForce } = this;
    if (!Number.isFinite(target)) throw new RangeError(`The time must be finite, not ${target}.`);
    if (target < this.time) {
      throw new RangeError(`A run goes forwards only: it is at ${this.time} s, past ${target} s.`);
    }
    if (this.stopped) return "stopped";
    try {
      return this.run(target, { effort, pauseAtImpact, pauseInTouch, onImpact, onForce });
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      this.stopped = { t: this.time, reason: error.message };
      return "stopped";
    }
  }

  /** Reused between calls. */
  world(): World {
    this.present ??= copyWorld(this.setup.start);
    this.engine.readWorld(this.present);
    if (this.time === 0 && this.setup.joints.length > 0)
      this.present.tensions.set(this.firstForces().tensions);
    return this.present;
  }

  /** The balls' x0, y0, x1, y1, …, or in space x0, y0, z0, …; reused between calls. */
  positions(): Float64Array {
    const { dimensions, masses } = this.setup;
    const centres = (this.centres ??= new Float64Array(dimensions * masses.length));
    if (dimensions === 3) {
      const world = this.world();
      masses.forEach((_, ball) =>
        centres.set(solidStateOf(world, "ball", ball).position, 3 * ball),
      );
    } else if (this.engine.readPositions) this.engine.readPositions(centres);
    else if (centres.length > 0) copyCentres(this.world().balls, centres);
    return centres;
  }

  ledger(): Ledger {
    const { setup } = this;
    const ledger = this.engine.readLedger();
    if (setup.joints.some(({ stiffness }) => stiffness > 0)) {
      ledger.stored = springEnergy(setup, this.world());
    }
    return ledger;
  }

  /** The lasting forces of contacts and joints now. */
  loads(): Load[] {
    return this.time === 0 ? this.firstForces().loads : (this.engine.readLoads?.() ?? []);
  }

  /** The bumpers that are squashed now. */
  touches(): Touch[] {
    return this.engine instanceof BumperEngine ? this.engine.readTouches() : [];
  }

  sample(): Sample {
    return takeSample(this.setup, this.time, this.world(), this.ledger());
  }

  keyframe(): Keyframe {
    const { time, explosionsDone, stopped } = this;
    return { time, engine: this.engine.save(), explosionsDone, stopped, notes: [...this.notes] };
  }

  private run(target: number, advance: Advance): Progress {
    const { setup, scales } = this;
    const begun = this.time;
    for (;;) {
      const explosion = setup.explosions.at(this.explosionsDone);
      const due = explosion && explosion.time < horizon(target) ? explosion : null;
      // Short of an explosion, stop at its very time, so that no impact after it is taken first.
      const limit = explosion ? Math.min(target, explosion.time) : target;
      const progress = this.engine.advanceTo(limit, advance);
      if (progress !== "arrived") return progress;
      if (!due) {
        this.engine.time = target;
        return progress;
      }
      if (advance.pauseAtImpact && due.time > begun) return "impact";

      const state = this.handOver();
      this.explosionsDone++;
      if (explode(setup, scales, due, state, advance.onImpact))
        this.engine = this.chooseEngine(state);
      else this.notes.push(`The explosion at ${due.time} s did nothing: no balls were touching.`);
    }
  }

  /** Which contacts rest is found by the first step, so the forces at 0 are read from a run that has begun. */
  private firstForces() {
    if (this.first) return this.first;
    const begun = new Simulation(this.setup);
    begun.advanceTo(justAfter(0));
    const { engine } = begun;
    const world = copyWorld(this.setup.start);
    engine.readWorld(world);
    return (this.first = { loads: engine.readLoads?.() ?? [], tensions: world.tensions });
  }

  private handOver(): Handover {
    return { time: this.time, world: copyWorld(this.world()), ledger: this.ledger() };
  }

  private chooseEngine(state: Handover): Engine<Saved> {
    const { setup, scales } = this;
    if (isSolid(setup)) return startSolid(setup);
    if (setup.bumper) {
      const before = this.engine instanceof BumperEngine ? this.engine : undefined;
      return new BumperEngine(setup, scales, state, before);
    }
    return new RigidEngine(setup, scales, state);
  }
}

/** For a scene of either kind. */
export function sampleOf(simulation: Simulation): Sample | SolidSample {
  return isSolid(simulation.setup) ? solidSample(simulation) : simulation.sample();
}

/** What `Simulation.sample` is to the plane. */
export function solidSample(simulation: Simulation): SolidSample {
  return takeSolidSample(
    simulation.setup,
    simulation.time,
    simulation.world(),
    simulation.ledger(),
  );
}
