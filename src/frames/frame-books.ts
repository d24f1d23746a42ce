import { copyLedger, createLedger, type Ledger, type Transfer } from "../../physics/ledger.ts";
import type { Measures } from "../../physics/measures.ts";
import type { Setup, Vector } from "../../physics/setup.ts";
import { boxMayTurn } from "../editing/framing.ts";
import { vectorSeenBy, type Observer, type ReferenceFrame } from "./frame.ts";

/** What a frame's own acceleration and turning have given the bodies, as that frame sees it. */
export interface Inertial extends Transfer {
  work: number;
  /** The change of potential energy that comes of gravity swinging round a turning frame. */
  turningGravity: number;
}

/** One sample: `totals` as the observer sees them, and the lab's own ledger. */
export interface Entry {
  observer: Observer;
  totals: Measures;
  ledger: Ledger;
}

/** Still short of the number at which traces are thinned. */
const FINE_SAMPLES = 4000;

/** The sums are exact for a frame that flies straight or falls; a swerving one needs short steps. */
export function samplesForBooks({ kind }: ReferenceFrame, setup: Setup): number {
  const forced = setup.ballForces.size > 0 || [setup.box, ...setup.dice].some((of) => of?.force);
  const swerves = forced || setup.stick || (kind === "box" && boxMayTurn(setup));
  return kind !== "lab" && swerves ? FINE_SAMPLES : 0;
}

/** An entry's totals about the frame's origin, along the lab's axes and without the turning. */
function unturned({ observer, totals }: Entry) {
  const back = { ...observer, angle: -observer.angle };
  const [sx, sy] = vectorSeenBy(back, [totals.momentX, totals.momentY]);
  const [qx, qy] = vectorSeenBy(back, [totals.px, totals.py]);
  const { spin } = observer;
  const carried = spin * totals.inertia;
  return {
    ...observer,
    // S = Σ m r′, Q = Σ m v′, and Ω × S, which is what the turning takes from the momentum.
    sx,
    sy,
    qx,
    qy,
    wx: -spin * sy,
    wy: spin * sx,
    carried,
    angularMomentum: totals.angularMomentum + carried,
    centrifugal: (spin * carried) / 2,
  };
}

type Part = keyof ReturnType<typeof unturned>;

/**
 * Keeps the ledger as a moving frame would. Between two samples, each cause's impulse in the lab
 * is taken at the frame's mean place and velocity, and the inertial terms come from the frame's own
 * change of motion. As Δ(ab) = ā Δb + b̄ Δa exactly, long steps blur the shares more than the sum.
 * docs/frames.md has the equations.
 */
export class FrameBooks {
  readonly inertial: Inertial = { x: 0, y: 0, angular: 0, work: 0, turningGravity: 0 };
  private readonly own = createLedger();
  private last: Entry | null = null;

  /** Returns the frame's ledger up to this entry. */
  add(entry: Entry): Ledger {
    const ledger = copyLedger(entry.ledger);
    if (this.last) this.step(this.last, entry);
    this.last = { ...entry, ledger };
    const { work, walls, gravity, forces } = this.own;
    return copyLedger({ ...ledger, work, walls, gravity, forces });
  }

  private step(before: Entry, after: Entry): void {
    const { own, inertial } = this;
    const [a, b] = [unturned(before), unturned(after)];
    const mean = (part: Part) => (a[part] + b[part]) / 2;
    const change = (part: Part) => b[part] - a[part];
    function give(to: Transfer, impulse: Vector): void {
      for (const { observer } of [before, after]) {
        const [x, y] = vectorSeenBy(observer, impulse);
        to.x += x / 2;
        to.y += y / 2;
      }
    }

    own.work += after.ledger.work - before.ledger.work;
    for (const cause of ["walls", "gravity", "forces"] as const) {
      const [from, to] = [before.ledger[cause], after.ledger[cause]];
      const [jx, jy] = [to.x - from.x, to.y - from.y];
      const angular = to.angular - from.angular - (mean("x") * jy - mean("y") * jx);
      give(own[cause], [jx, jy]);
      own[cause].angular += angular;
      if (cause === "gravity") inertial.turningGravity -= mean("spin") * angular;
      else own.work -= mean("vx") * jx + mean("vy") * jy + mean("spin") * angular;
    }

    const { mass } = after.totals;
    const [dvx, dvy] = [change("vx"), change("vy")];
    give(inertial, [-mass * dvx - change("wx"), -mass * dvy - change("wy")]);
    const momentum: Vector = [mean("qx"), mean("qy")];
    const [fromX, fromY] = vectorSeenBy(before.observer, momentum);
    const [toX, toY] = vectorSeenBy(after.observer, momentum);
    inertial.x += toX - fromX;
    inertial.y += toY - fromY;

    const angular = mean("sy") * dvx - mean("sx") * dvy;
    inertial.angular += angular - change("carried");
    inertial.work +=
      change("centrifugal") -
      (mean("qx") + mean("wx")) * dvx -
      (mean("qy") + mean("wy")) * dvy -
      mean("spin") * angular -
      mean("angularMomentum") * change("spin");
  }
}
