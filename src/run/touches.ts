import type { BodyId, ForceReading } from "../../physics/index.ts";
import { thin, TraceWriter, type Trace } from "./trace.ts";

/** One touch of a bumper, from its first push to its last. */
export interface TouchRecord {
  a: BodyId;
  b: BodyId;
  began: number;
  /** So far, if it has not ended. */
  duration: number;
  ended: boolean;
  /** The size of the force in N, against the time since the touch began. */
  force: Trace;
  peak: number;
  /** ∫ F dt, as the engine summed it. */
  area: number;
  /** The size of the change in momentum: less than `area` if the line of centres turns. */
  impulse: number;
  /** Whether `a` is first pushed mainly right or up (1), or left or down (−1). */
  way: 1 | -1;
}

export const MOST_TOUCHES = 300;
/** Enough for a chart's width. */
const BUCKETS = 400;

type OpenTouch = Omit<TouchRecord, "force"> & { place: number; writer: TraceWriter };

function finish(touch: OpenTouch): TouchRecord {
  const { a, b, began, duration, ended, peak, area, impulse, way } = touch;
  const force = thin(touch.writer.read(), BUCKETS);
  return { a, b, began, duration, ended, force, peak, area, impulse, way };
}

/** Writes down the force curves of a run's first touches, in the order in which they begin. */
export class TouchWriter {
  private readonly touches: TouchRecord[] = [];
  private readonly open = new Map<string, OpenTouch>();

  add({ t, a, b, force, nx, ny, area, impulse, last }: ForceReading): void {
    const pair = `${a} ${b}`;
    let touch = this.open.get(pair);
    if (!touch) {
      const place = this.touches.length;
      if (place >= MOST_TOUCHES) return;
      const writer = new TraceWriter();
      const way = (Math.abs(nx) >= Math.abs(ny) ? nx : ny) > 0 ? 1 : -1;
      const soFar = { duration: 0, ended: false, peak: 0, area, impulse };
      touch = { a, b, began: t, way, place, writer, ...soFar };
      this.open.set(pair, touch);
      this.touches.push(finish(touch));
    }
    touch.duration = t - touch.began;
    touch.peak = Math.max(touch.peak, force);
    touch.area = area;
    touch.impulse = impulse;
    touch.writer.add(touch.duration, force);
    if (!last) return;
    this.touches[touch.place] = finish({ ...touch, ended: true });
    this.open.delete(pair);
  }

  read(): TouchRecord[] {
    for (const touch of this.open.values()) this.touches[touch.place] = finish(touch);
    return [...this.touches];
  }
}
