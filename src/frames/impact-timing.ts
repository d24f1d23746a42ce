import {
  type Impact,
  addImpulse,
  type Transfer,
  type Setup,
  type Vector,
} from "../../physics/index.ts";
import {
  addEffect,
  effectOf,
  noSums,
  transferBetween,
  type Entry,
  type Sums,
} from "./frame-sums.ts";
import type { Observer, ReferenceFrame } from "./frame.ts";

/** The change of the frame's velocity in an impact, where the walls are beyond moving. */
function kickOf(frame: ReferenceFrame, setup: Setup, totalMass: number, impact: Impact): Vector {
  const { a, b, impulse, nx, ny } = impact;
  let size = frame.kind === "centre of mass" ? impulse / totalMass : 0;
  if (frame.kind === "ball") {
    const side = Number(a === frame.index) - Number(b === frame.index);
    size = (side * impulse) / setup.masses[frame.index];
  }
  return [size * nx, size * ny];
}

/**
 * A crowd has many impacts between two entries, and `sumsBetween` takes them all at the frame's
 * mean motion. This is what to add so that each is taken at the motion that the frame then had.
 * Between its kicks the frame accelerates steadily.
 */
export function timingOfImpacts(
  frame: ReferenceFrame,
  setup: Setup,
  [before, after]: [Entry, Entry],
  impacts: readonly Impact[],
): Sums {
  const sums = noSums();
  if (setup.box?.mass !== Infinity) return sums;
  const [from, to] = [before.observer, after.observer];
  function retake(impulse: Transfer, observer: Observer): void {
    addEffect(sums.walls, effectOf(impulse, observer), 1);
    addEffect(sums.walls, effectOf(impulse, from, to), -1);
  }

  const span = after.t - before.t;
  const kicks = impacts.map((impact) => kickOf(frame, setup, after.totals.mass, impact));
  const ax = kicks.reduce((rest, kick) => rest - kick[0], to.vx - from.vx) / span;
  const ay = kicks.reduce((rest, kick) => rest - kick[1], to.vy - from.vy) / span;
  const steady = transferBetween(before.ledger.walls, after.ledger.walls);
  const now = { ...from };
  let time = before.t;
  impacts.forEach(({ t, b, impulse, nx, ny, x, y }, index) => {
    const dt = t - time;
    const [kickX, kickY] = kicks[index];
    time = t;
    now.x += (now.vx + (ax * dt) / 2) * dt;
    now.y += (now.vy + (ay * dt) / 2) * dt;
    now.angle += now.spin * dt;
    now.vx += ax * dt + kickX;
    now.vy += ay * dt + kickY;
    if (b >= 0) return;
    const given = { x: 0, y: 0, angular: 0 };
    addImpulse(given, impulse * nx, impulse * ny, x, y);
    addImpulse(steady, -impulse * nx, -impulse * ny, x, y);
    retake(given, { ...now, vx: now.vx - kickX / 2, vy: now.vy - kickY / 2 });
  });

  // The rest of the walls' impulse is the push of lasting contacts, all through the step.
  const middle = (part: keyof Observer) => (from[part] + to[part]) / 2;
  const velocity = { vx: (to.x - from.x) / span, vy: (to.y - from.y) / span };
  retake(steady, { ...from, x: middle("x"), y: middle("y"), angle: middle("angle"), ...velocity });
  // Each product that the walls' share gains is one that the inertial share had been given.
  addEffect(sums.inertial, sums.walls, -1);
  return sums;
}
