import type { Measures } from "../../physics/index.ts";
import type { Observer, ReferenceFrame } from "./frame.ts";

/** The frame that a recording is in, and how it has moved so far. */
export interface FrameRecord {
  reference: ReferenceFrame;
  accelerates: boolean;
  turns: boolean;
}

/** Below this share of the bodies' typical speed, a frame's change of motion is rounding. */
const ROUNDING = 1e-8;

/** Finds out whether a frame is inertial throughout a run. */
export class FrameSurvey {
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
