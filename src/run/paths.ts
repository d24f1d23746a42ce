import {
  type BodyId,
  type Impact,
  type Setup,
  type World,
  type Simulation,
} from "../../physics/index.ts";
import { LAB } from "../frames/frame.ts";
import { FrameTracker, touchesAtRim } from "../frames/tracker.ts";
import {
  bodiesAfterBalls,
  type BodyRef,
  idOf,
  isInner,
  motionOf,
  refOf,
  depthOf,
} from "../scene/kinds/index.ts";
import { startSimulation } from "./replay.ts";
import { type Forecast, sampleCount } from "./recording.ts";

const MOST_POINTS = 16_384;

/** Builds a body's path, as t, x, y triples, in bounded memory. */
export class PathWriter {
  private points: number[] = [];
  /** Each point's z, in space. */
  private depths: number[] = [];
  /** Whether each point is an impact. Those make the path's corners, so they are dropped last. */
  private corners: boolean[] = [];
  /** The least time between points, which rises from 0 as the path is thinned. */
  private spacing = 0;

  add(t: number, x: number, y: number, corner: boolean, z?: number): void {
    const gap = this.points.length > 0 ? t - this.points[this.points.length - 3] : Infinity;
    if (gap <= 0 && corner) this.corners[this.corners.length - 1] = true;
    if (gap <= (corner ? 0 : this.spacing)) return;
    this.points.push(t, x, y);
    if (z !== undefined) this.depths.push(z);
    this.corners.push(corner);
    if (this.corners.length >= MOST_POINTS) this.thin(t);
  }

  read(): Float64Array {
    return new Float64Array(this.points);
  }

  readDepths(): Pick<Forecast, "z"> {
    return this.depths.length > 0 ? { z: new Float64Array(this.depths) } : {};
  }

  private thin(now: number): void {
    const { points, corners, depths } = this;
    const keepCorners = corners.filter(Boolean).length < MOST_POINTS / 2;
    this.spacing = (4 * now) / MOST_POINTS;
    this.points = [];
    this.corners = [];
    this.depths = [];
    let last = -Infinity;
    corners.forEach((corner, i) => {
      const t = points[3 * i];
      if (t - last <= this.spacing && !(corner && keepCorners)) return;
      this.points.push(t, points[3 * i + 1], points[3 * i + 2]);
      if (depths.length > 0) this.depths.push(depths[i]);
      this.corners.push(corner);
      last = t;
    });
  }
}

/** Writes down the path of each tracked ball and die. */
export class ForecastWriter {
  private readonly setup: Setup;
  private readonly paths = new Map<BodyId, PathWriter>();

  constructor(setup: Setup, tracked: readonly BodyRef[]) {
    this.setup = setup;
    for (const body of tracked) {
      if (isInner(body)) this.paths.set(idOf(setup, body), new PathWriter());
    }
  }

  get empty(): boolean {
    return this.paths.size === 0;
  }

  follows({ a, b }: Impact): boolean {
    return this.paths.has(a) || this.paths.has(b);
  }

  add(t: number, world: World): void {
    this.paths.forEach((path, id) => {
      const body = refOf(this.setup, id);
      const { x, y } = motionOf(world, body);
      path.add(t, x, y, false, depthOf(world, body));
    });
  }

  addImpact(impact: Impact): void {
    if (!touchesAtRim(this.setup, impact)) return;
    this.addCorner(impact.a, impact, 1);
    this.addCorner(impact.b, impact, -1);
  }

  read(): Forecast[] {
    return [...this.paths].map(([body, path]) => ({
      body,
      points: path.read(),
      ...path.readDepths(),
    }));
  }

  /** A ball's centre is one radius from the contact, so no look at the whole world is needed. */
  private addCorner(id: BodyId, { t, x, y, z, nx, ny, nz = 0 }: Impact, side: 1 | -1): void {
    const path = this.paths.get(id);
    if (!path || id >= this.setup.radii.length) return;
    const reach = side * this.setup.radii[id];
    path.add(t, x + reach * nx, y + reach * ny, true, z === undefined ? z : z + reach * nz);
  }
}

/** Runs ahead of the recorder for the paths alone, which cost a fraction of what the charts need. */
export class PathPreview {
  private readonly simulation: Simulation;
  private readonly paths: ForecastWriter;
  private readonly tracker: FrameTracker;
  private readonly duration: number;
  private readonly samples: number;
  /** An impact's record gives no corner for a die, a block, a joined body or a bystander seen from a struck frame. */
  private readonly pauseAtImpact: boolean;
  private next = 1;

  constructor(setup: Setup, duration: number, tracked: readonly BodyRef[], frame = LAB) {
    this.simulation = startSimulation(setup);
    this.paths = new ForecastWriter(setup, tracked);
    this.duration = duration;
    this.samples = sampleCount(setup, duration);
    this.pauseAtImpact =
      bodiesAfterBalls(setup).length + setup.joints.length > 0 || frame.kind !== "lab";
    this.tracker = new FrameTracker(frame, setup, (impact) => this.paths.addImpact(impact));
    this.simulation.onImpact = (impact) => this.tracker.hear(impact);
    this.look();
  }

  get reached(): number {
    return this.simulation.time;
  }

  get complete(): boolean {
    return this.next > this.samples || this.simulation.stopped !== null;
  }

  /** Goes on to the next point, or as far towards it as `effort` allows. */
  work(effort: number): void {
    const { simulation, pauseAtImpact } = this;
    const due = (this.next / this.samples) * this.duration;
    const outcome = simulation.advanceTo(due, { effort, pauseAtImpact });
    if (outcome !== "exhausted") this.look();
    if (outcome === "arrived") this.next++;
  }

  read(): Forecast[] {
    return this.paths.read();
  }

  private look(): void {
    const { time } = this.simulation;
    this.paths.add(time, this.tracker.look(time, this.simulation.world()).world);
  }
}
