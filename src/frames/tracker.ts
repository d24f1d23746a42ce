import { bodyCount } from "../scene/kinds/index.ts";
import type { Impact, ImpactListener, Setup, World, Measures } from "../../physics/index.ts";
import {
  AT_REST,
  impactSeenBy,
  observerOf,
  worldSeenBy,
  type Observer,
  type ReferenceFrame,
} from "./frame.ts";

/** Whether a ball in this impact has its centre one radius along the normal from the point given. */
export function touchesAtRim(setup: Setup, { b, duration }: Impact): boolean {
  return !duration && b < bodyCount(setup) + setup.ramps.length;
}

/** Where the frame stood at one time. */
type Pose = Pick<Observer, "x" | "y" | "angle"> & { t: number };

/** A soft impact is reported as it ends, so some of the way that the frame came is kept. */
const POSES_KEPT = 2048;

/**
 * Watches a run from a frame. The world cannot be read in the middle of an impact, so impacts wait
 * for the next look, and the frame is placed between the poses on either side of each.
 */
export class FrameTracker {
  private readonly frame: ReferenceFrame;
  private readonly setup: Setup;
  private readonly onImpact: ImpactListener;
  private readonly poses: Pose[] = [];
  private readonly waiting: Impact[] = [];

  constructor(frame: ReferenceFrame, setup: Setup, onImpact: ImpactListener) {
    this.frame = frame;
    this.setup = setup;
    this.onImpact = onImpact;
  }

  get waitingCount(): number {
    return this.waiting.length;
  }

  /** An impact that is not `wanted` still tells where a ball's frame turned a corner. */
  hear(impact: Impact, wanted = true): void {
    const { frame, poses } = this;
    if (frame.kind === "lab") return this.onImpact(impact);
    if (wanted) this.waiting.push({ ...impact });
    const { t, a, b, x, y, nx, ny } = impact;
    if (!touchesAtRim(this.setup, impact)) return;
    if (frame.kind !== "ball" || (a !== frame.index && b !== frame.index)) return;
    const reach = (a === frame.index ? 1 : -1) * this.setup.radii[frame.index];
    if (t > poses[poses.length - 1].t) {
      poses.push({ t, x: x + reach * nx, y: y + reach * ny, angle: 0 });
    }
  }

  look(t: number, lab: World): { observer: Observer; world: World } {
    const { frame, setup, poses } = this;
    const observer = observerOf(frame, setup, lab);
    if (frame.kind !== "lab") poses.push({ t, ...observer });
    for (const impact of this.waiting.splice(0)) {
      this.onImpact(impactSeenBy(this.poseAt(impact.t), impact));
    }
    if (poses.length > 2 * POSES_KEPT) poses.splice(0, poses.length - POSES_KEPT);
    return { observer, world: worldSeenBy(observer, setup, lab) };
  }

  private poseAt(t: number): Observer {
    const { poses } = this;
    const last = poses.findLastIndex((pose) => pose.t <= t);
    const from = poses[Math.max(0, last)];
    const to = poses[last + 1] ?? from;
    const share = to.t > from.t ? (t - from.t) / (to.t - from.t) : 0;
    const between = (part: keyof Pose) => from[part] + share * (to[part] - from[part]);
    return { ...AT_REST, x: between("x"), y: between("y"), angle: between("angle") };
  }
}

/** The frame that a recording is in, and how it has moved so far. */
export interface FrameRecord {
  reference: ReferenceFrame;
  accelerates: boolean;
  turns: boolean;
}

/** Below this share of the bodies' typical speed, a frame's change of motion is rounding. */
const ROUNDING = 1e-8;

/** Finds out whether a frame is inertial throughout a run. */
export class InertialCheck {
  private readonly reference: ReferenceFrame;
  private readonly size: number;
  private first: Observer | null = null;
  private speed = 0;
  private kick = 0;
  private spin = 0;

  /** `size` is a distance typical of the scene. */
  constructor(reference: ReferenceFrame, size: number) {
    this.reference = reference;
    this.size = size;
  }

  add(observer: Observer, { kinetic, mass }: Measures): void {
    const { vx, vy } = (this.first ??= observer);
    this.speed = Math.max(this.speed, Math.sqrt((2 * kinetic) / mass) || 0);
    this.kick = Math.max(this.kick, Math.hypot(observer.vx - vx, observer.vy - vy));
    this.spin = Math.max(this.spin, Math.abs(observer.spin));
  }

  read(): FrameRecord {
    const least = ROUNDING * this.speed;
    const { reference, kick, spin, size } = this;
    return { reference, accelerates: kick > least, turns: spin * size > least };
  }
}

/** Null for a frame that has been inertial so far. */
export function frameMotion({ accelerates, turns }: FrameRecord): string | null {
  if (turns) return accelerates ? "accelerating, turning" : "turning";
  return accelerates ? "accelerating" : null;
}
