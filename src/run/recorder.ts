import {
  type Impact,
  measureAll,
  type Measures,
  type Setup,
  justAfter,
  type Simulation,
  rosterOf,
  hasLength,
  isSolid,
} from "../../physics/index.ts";
import { type BodyRef, movableCount } from "../scene/kinds/index.ts";
import { FrameLedger } from "./frame-ledger.ts";
import { LAB, setupSeenBy, startSeenFrom } from "../frames/frame.ts";
import { FrameTracker, InertialCheck } from "../frames/tracker.ts";
import {
  BODY_CHANNELS,
  TOTAL_CHANNELS,
  type BodyChannel,
  type Balance,
  type LoadedBody,
  readLoaded,
  type TotalChannel,
  PLANE_BODY,
  PLANE_TOTALS,
} from "./channels.ts";
import { ChamberWriter, findCylinder } from "./cylinder.ts";
import { ChannelWriter, TraceWriter } from "./trace.ts";
import { DatumFinder } from "./datum.ts";
import { showsLoads } from "./loads.ts";
import { ForecastWriter } from "./paths.ts";
import { ImpactListWriter, MOST_LISTED } from "./impact-list.ts";
import { type Recording, SMALL_SCENE, sampleCount, sceneSize } from "./recording.ts";
import { startSimulation } from "./replay.ts";
import { TouchWriter } from "./touches.ts";

/** So many impacts of a small scene get a sample on each side, which makes their steps vertical. */
const MOST_PAUSES = 3000;

/** Runs a scene from its start, a little at a time, and writes down what the charts need. */
export class Recorder {
  readonly simulation: Simulation;
  private readonly setup: Setup;
  private readonly start: Measures;
  private readonly datum: DatumFinder;
  private readonly size: number;
  /** How many even samples a span of the run gets, besides those at its impacts. */
  private readonly countSamples: typeof sampleCount;
  private readonly totals: ChannelWriter<TotalChannel, Balance>;
  private readonly bodies: { body: BodyRef; writer: ChannelWriter<BodyChannel, LoadedBody> }[];
  private readonly tensions: { joint: number; writer: TraceWriter }[];
  private readonly chambers: ChamberWriter | null;
  private readonly paths: ForecastWriter;
  private readonly impacts = new ImpactListWriter();
  private readonly touches = new TouchWriter();
  private readonly tracker: FrameTracker;
  private readonly inertialCheck: InertialCheck;
  /** Null in the lab, whose ledger the engine keeps. */
  private readonly frameLedger: FrameLedger | null;
  private pausesLeft: number;
  /** The samples still to come are evenly spaced over this span. */
  private grid = { from: 0, to: 0, count: 0, next: 1 };
  /** An instant to visit before the next sample, and whether an impact is known to precede it. */
  private otherSide: { t: number; certain: boolean } | null = null;
  private latest = { t: 0, impactCount: 0, work: 0 };

  constructor(
    setup: Setup,
    duration: number,
    tracked: readonly BodyRef[],
    frame = LAB,
    countSamples = sampleCount,
  ) {
    this.countSamples = countSamples;
    this.setup = setup;
    this.simulation = startSimulation(setup);
    this.simulation.onImpact = (impact) => this.noteImpact(impact);
    this.simulation.onForce = (reading) => this.touches.add(reading);
    this.tracker = new FrameTracker(frame, setup, (impact) => {
      this.impacts.add(impact);
      this.paths.addImpact(impact);
    });
    const seen = startSeenFrom(frame, setup);
    this.start = measureAll({ ...seen, box: setup.box }, seen.start);
    this.datum = new DatumFinder(setup, frame);
    this.size = sceneSize(seen);
    this.inertialCheck = new InertialCheck(frame, this.size);
    this.frameLedger = frame.kind === "lab" ? null : new FrameLedger(frame, setup);
    this.pausesLeft = movableCount(setup) <= SMALL_SCENE ? MOST_PAUSES : 0;
    const [ofAll, ofBody] = isSolid(setup)
      ? [TOTAL_CHANNELS, BODY_CHANNELS]
      : [PLANE_TOTALS, PLANE_BODY];
    this.totals = new ChannelWriter(TOTAL_CHANNELS, ofAll);
    this.bodies = tracked.map((body) => ({
      body,
      writer: new ChannelWriter(BODY_CHANNELS, ofBody),
    }));
    this.tensions = setup.joints
      .flatMap(({ kind }, joint) => (hasLength(kind) ? { joint, writer: new TraceWriter() } : []))
      .slice(0, SMALL_SCENE);
    const cylinder = findCylinder(setup);
    this.chambers = cylinder && new ChamberWriter(setup, cylinder);
    this.paths = new ForecastWriter(setup, tracked);
    this.sample();
    this.extendTo(duration);
  }

  get duration(): number {
    return this.grid.to;
  }

  get complete(): boolean {
    return this.latest.t >= this.grid.to || this.simulation.stopped !== null;
  }

  private get pauses(): boolean {
    return this.pausesLeft > 0 || Boolean(this.frameLedger?.needsEveryPause);
  }

  /** Moves the end of the run later, keeping all that has been recorded. */
  extendTo(duration: number): void {
    const from = this.simulation.time;
    const count = Math.max(
      this.frameLedger?.fewestSamples ?? 0,
      this.countSamples(this.setup, duration - from),
    );
    this.grid = { from, to: duration, count, next: 1 };
    if (this.latest.t === from) this.lookJustAfter(false);
  }

  /** Goes on to the next sample, or as far towards it as `effort` allows. */
  work(effort: number): void {
    const { simulation, grid, otherSide, pauses } = this;
    if (otherSide) {
      const outcome = simulation.advanceTo(otherSide.t, { effort });
      if (outcome === "exhausted") return;
      this.otherSide = null;
      if (outcome === "stopped") this.sample();
      else if (otherSide.certain || this.ledgerChanged()) this.notePause();
      return;
    }
    const share = grid.next / grid.count;
    const due = share >= 1 ? grid.to : grid.from + share * (grid.to - grid.from);
    const options = { effort, pauseAtImpact: pauses, pauseInTouch: pauses };
    const outcome = simulation.advanceTo(Math.max(due, simulation.time), options);
    if (outcome === "exhausted") {
      if (this.frameLedger?.needsEntry) this.frameLedger.enter(simulation, pauses);
      return;
    }
    if (outcome === "impact") this.notePause();
    else this.sample();
    if (outcome === "arrived") grid.next++;
    this.lookJustAfter(outcome === "impact");
    if (outcome === "impact") this.pausesLeft--;
  }

  read(): Recording {
    const { setup, simulation, start } = this;
    // A long run's samples are far apart, and its traces must not trail its list of impacts.
    if (simulation.time > this.latest.t) this.sample();
    return {
      frame: this.inertialCheck.read(),
      duration: this.grid.to,
      reached: this.latest.t,
      complete: this.complete,
      stopped: simulation.stopped,
      notes: [...simulation.notes],
      totals: this.totals.read(),
      bodies: this.bodies.map(({ body, writer }) => ({ body, traces: writer.read() })),
      tensions: this.tensions.map(({ joint, writer }) => ({ joint, trace: writer.read() })),
      chambers: this.chambers?.read() ?? [],
      forecast: this.paths.read(),
      thinned:
        this.totals.thinned ||
        [...this.bodies, ...this.tensions].some(({ writer }) => writer.thinned),
      impacts: this.impacts.read(),
      touches: this.touches.read(),
      impactCount: simulation.ledger().impactCount,
      roster: rosterOf(setup),
      bodyCount: movableCount(setup),
      mass: start.mass,
      weight: start.mass * Math.hypot(...setup.gravity),
      size: this.size,
      datum: this.datum.read(start.mass),
    };
  }

  /** An impact may fall on the very instant of a sample, where the engine does not pause for it. */
  private lookJustAfter(certain: boolean): void {
    const t = justAfter(this.simulation.time);
    if (this.pauses && t < this.grid.to) this.otherSide = { t, certain };
  }

  private ledgerChanged(): boolean {
    const { impactCount, work } = this.simulation.ledger();
    const exploded = this.setup.explosions.length > 0 && work !== this.latest.work;
    return exploded || impactCount !== this.latest.impactCount;
  }

  /** Once the traces have had their share of pauses, only a frame's ledger is told of one. */
  private notePause(): void {
    if (this.pausesLeft > 0 || !this.frameLedger) this.sample();
    else this.frameLedger.enter(this.simulation, this.pauses);
  }

  private sample(): void {
    const { simulation, start, frameLedger } = this;
    const t = simulation.time;
    const lab = simulation.world();
    const { observer, world } = this.tracker.look(t, lab);
    const setup = setupSeenBy(observer, this.setup);
    const totals = measureAll(setup, world);
    const ledger = simulation.ledger();
    this.latest = { t, impactCount: ledger.impactCount, work: ledger.work };
    const reading: Balance = { world, totals, start, ledger };
    if (frameLedger) {
      frameLedger.enter(simulation, this.pauses);
      reading.ledger = frameLedger.ledger(ledger);
      reading.inertial = frameLedger.inertial;
      reading.lab = { totals: measureAll(this.setup, lab) };
      this.inertialCheck.add(observer, reading.lab.totals);
    }
    this.totals.add(t, reading);
    // Only the sizes of the forces are kept, and those are the same in every frame.
    const loads = this.bodies.length > 0 && showsLoads(this.setup) ? simulation.loads() : [];
    for (const { body, writer } of this.bodies)
      writer.add(t, readLoaded(setup, world, loads, body));
    for (const { joint, writer } of this.tensions) writer.add(t, lab.tensions[joint]);
    this.chambers?.add(t, lab);
    this.paths.add(t, world);
    this.datum.add(setup, world, t);
  }

  private noteImpact(impact: Impact): void {
    this.chambers?.hear(impact);
    const listed = !this.impacts.full && this.tracker.waitingCount < MOST_LISTED;
    this.tracker.hear(impact, listed || this.paths.follows(impact));
    this.frameLedger?.hear(impact);
    if (this.frameLedger || this.chambers) return;
    if (this.impacts.full && this.paths.empty) this.simulation.onImpact = null;
  }
}
