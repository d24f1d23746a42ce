import {
  type Impact,
  copyLedger,
  type Ledger,
  type Transfer,
  measureAll,
  type Setup,
  justAfter,
  type Simulation,
  hasApparatus,
  toVector,
} from "../../physics/index.ts";
import { ALL_KINDS, KINDS, movableCount } from "../scene/kinds/index.ts";
import { boxMayTurn } from "../scene/edits/framing.ts";
import { SMALL_SCENE } from "./recording.ts";
import { startSimulation } from "./replay.ts";
import {
  addSums,
  noSums,
  sumsBetween,
  type Entry,
  timingOfImpacts,
} from "../frames/ledger-steps.ts";
import { observerOf, setupSeenBy, worldSeenBy, type ReferenceFrame } from "../frames/frame.ts";

/** What a frame's own acceleration and turning have given the bodies, as that frame sees it. */
export interface Inertial extends Transfer {
  work: number;
  /** The change of potential energy that comes of gravity swinging round a turning frame. */
  turningGravity: number;
}

/** Still short of the number at which traces are thinned. */
const FINE_SAMPLES = 4000;
/** So many impacts are kept between two entries before another is asked for. */
const MOST_HEARD = 10_000;

/** Whether the frame's path between two instants cannot be told from the impacts between them. */
function swerves({ kind }: ReferenceFrame, setup: Setup): boolean {
  const forced = ALL_KINDS.some((bodyKind) => KINDS[bodyKind].anyForced(setup));
  const joins = setup.stick || setup.start.stuck.length > 0;
  const freeBox = kind === "box" && boxMayTurn(setup) && setup.box?.mass !== Infinity;
  return forced || joins || freeBox || Boolean(setup.bumper) || hasApparatus(setup);
}

/** Keeps the ledger as a moving frame would. docs/physics.md has the equations. */
export class FrameLedger {
  /** Whether an entry is needed at every impact and through every touch, however many there are. */
  readonly needsEveryPause: boolean;
  readonly fewestSamples: number;
  private readonly frame: ReferenceFrame;
  private readonly setup: Setup;
  private readonly sums = noSums();
  private readonly heard: Impact[] = [];
  private last: Entry | null = null;
  /** The same run, which trails behind to give the state half way between two entries. */
  private trailing: Simulation | null = null;

  constructor(frame: ReferenceFrame, setup: Setup) {
    this.frame = frame;
    this.setup = setup;
    this.needsEveryPause = swerves(frame, setup);
    const curves = this.needsEveryPause || (frame.kind === "box" && boxMayTurn(setup));
    this.fewestSamples = curves && movableCount(setup) <= SMALL_SCENE ? FINE_SAMPLES : 0;
  }

  get needsEntry(): boolean {
    return this.heard.length >= MOST_HEARD;
  }

  get inertial(): Inertial {
    const { inertial, turningGravity } = this.sums;
    return { ...inertial, turningGravity };
  }

  /** The lab's ledger with this frame's work and impulses, up to the last entry. */
  ledger(lab: Ledger): Ledger {
    const { walls, gravity, forces, labWork } = this.sums;
    return copyLedger({ ...lab, work: labWork + walls.work + forces.work, walls, gravity, forces });
  }

  hear(impact: Impact): void {
    const { frame } = this;
    const ridden = frame.kind === "ball" && (impact.a === frame.index || impact.b === frame.index);
    if (!this.needsEveryPause && (ridden || impact.b < 0)) this.heard.push({ ...impact });
  }

  /** Adds the run up to its present time. It is `smooth` if it has paused at every impact. */
  enter(simulation: Simulation, smooth: boolean): void {
    const { frame, setup, sums, last: before } = this;
    const after = (this.last = this.entryOf(simulation));
    const heard = this.heard.splice(0);
    if (!before) return;
    const whole = sumsBetween(before, after, toVector(setup.gravity));
    addSums(sums, whole, 1);
    if (after.t <= justAfter(before.t)) return;
    if (!smooth) return addSums(sums, timingOfImpacts(frame, setup, [before, after], heard), 1);

    // Halving a step leaves a quarter of its error, so 4/3 of the difference removes it all.
    this.trailing ??= startSimulation(setup);
    this.trailing.advanceTo((before.t + after.t) / 2);
    const middle = this.entryOf(this.trailing);
    addSums(sums, sumsBetween(before, middle, toVector(setup.gravity)), 4 / 3);
    addSums(sums, sumsBetween(middle, after, toVector(setup.gravity)), 4 / 3);
    addSums(sums, whole, -4 / 3);
  }

  private entryOf(simulation: Simulation): Entry {
    const { frame, setup } = this;
    const lab = simulation.world();
    const observer = observerOf(frame, setup, lab);
    const totals = measureAll(setupSeenBy(observer, setup), worldSeenBy(observer, setup, lab));
    return { t: simulation.time, observer, totals, ledger: copyLedger(simulation.ledger()) };
  }
}
