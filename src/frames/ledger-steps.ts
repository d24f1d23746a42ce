import {
  type Ledger,
  type Transfer,
  type Measures,
  type Vector,
  type Impact,
  addImpulse,
  type Setup,
} from "../../physics/index.ts";
import { vectorSeenBy, type Observer, type ReferenceFrame } from "./frame.ts";

/** One instant: `totals` as the observer sees them, and the lab's own ledger. */
export interface Entry {
  t: number;
  observer: Observer;
  totals: Measures;
  ledger: Ledger;
}

/** What one cause gives the bodies in a frame. `work` is what the frame adds to the lab's. */
interface Effect extends Transfer {
  work: number;
}

const CAUSES = ["walls", "gravity", "forces", "inertial"] as const;

export interface Sums extends Record<(typeof CAUSES)[number], Effect> {
  labWork: number;
  turningGravity: number;
}

function noEffect(): Effect {
  return { x: 0, y: 0, angular: 0, work: 0 };
}

export function noSums(): Sums {
  const [walls, gravity, forces, inertial] = CAUSES.map(noEffect);
  return { walls, gravity, forces, inertial, labWork: 0, turningGravity: 0 };
}

function addEffect(to: Effect, from: Effect, share: number): void {
  to.x += share * from.x;
  to.y += share * from.y;
  to.angular += share * from.angular;
  to.work += share * from.work;
}

export function addSums(to: Sums, from: Sums, share: number): void {
  for (const cause of CAUSES) addEffect(to[cause], from[cause], share);
  to.labWork += share * from.labWork;
  to.turningGravity += share * from.turningGravity;
}

function transferBetween(from: Transfer, to: Transfer): Transfer {
  return { x: to.x - from.x, y: to.y - from.y, angular: to.angular - from.angular };
}

/** A vector along the mean of two observers' axes. */
function alongAxes(a: Observer, b: Observer, vector: Vector): Vector {
  const [[ax, ay], [bx, by]] = [vectorSeenBy(a, vector), vectorSeenBy(b, vector)];
  return [(ax + bx) / 2, (ay + by) / 2];
}

/** An impulse in the lab, taken at the mean of two places and velocities of the frame. */
function effectOf({ x: jx, y: jy, angular }: Transfer, a: Observer, b = a): Effect {
  const mean = (part: keyof Observer) => (a[part] + b[part]) / 2;
  const [x, y] = alongAxes(a, b, [jx, jy]);
  const aboutFrame = angular - (mean("x") * jy - mean("y") * jx);
  const work = -(mean("vx") * jx + mean("vy") * jy + mean("spin") * aboutFrame);
  return { x, y, angular: aboutFrame, work };
}

/** An entry's totals about the frame's origin, along the lab's axes and without the turning. */
function unturned({ observer, totals }: Entry) {
  const back = { ...observer, angle: -observer.angle };
  const [sx, sy] = vectorSeenBy(back, [totals.momentX, totals.momentY]);
  const [qx, qy] = vectorSeenBy(back, [totals.px, totals.py]);
  const { x, y, vx, vy, spin } = observer;
  const carried = spin * totals.inertia;
  return {
    x,
    y,
    vx,
    vy,
    spin,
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
 * One step of a frame's ledger by the trapezoid rule. Each cause's impulse in the lab is taken at
 * the frame's mean place and velocity, and the inertial terms come from the frame's own change of
 * motion. As Δ(ab) = ā Δb + b̄ Δa exactly, a long step blurs the shares but not their sum.
 */
export function sumsBetween(before: Entry, after: Entry, [gx, gy]: Vector): Sums {
  const [a, b] = [unturned(before), unturned(after)];
  const mean = (part: Part) => (a[part] + b[part]) / 2;
  const change = (part: Part) => b[part] - a[part];
  const given = (cause: "walls" | "gravity" | "forces") =>
    transferBetween(before.ledger[cause], after.ledger[cause]);
  const seen = (impulse: Transfer) => effectOf(impulse, before.observer, after.observer);
  const weight = given("gravity");
  const gravity = seen(weight);

  const { mass } = after.totals;
  const [dvx, dvy] = [change("vx"), change("vy")];
  const [x, y] = alongAxes(before.observer, after.observer, [
    -mass * dvx - change("wx"),
    -mass * dvy - change("wy"),
  ]);
  const [fromX, fromY] = vectorSeenBy(before.observer, [mean("qx"), mean("qy")]);
  const [toX, toY] = vectorSeenBy(after.observer, [mean("qx"), mean("qy")]);

  // By parts, −∫ S × dV needs the frame's true change of place, which its mean velocity misses.
  // P is the momentum relative to the frame's origin, and P + M V that in the lab.
  const [px, py] = [mean("qx") + mean("wx"), mean("qy") + mean("wy")];
  const [labX, labY] = [px + mass * mean("vx"), py + mass * mean("vy")];
  const missed =
    change("y") * labX - change("x") * labY + change("sy") * mean("vx") - change("sx") * mean("vy");
  const angular = mean("sy") * dvx - mean("sx") * dvy + missed;
  // Likewise −∫ P·dV needs ∫ V·Mg dt, which is Mg·ΔX whatever the frame's path.
  const fallen =
    mass * (gx * change("x") + gy * change("y")) - (mean("vx") * weight.x + mean("vy") * weight.y);
  const work =
    change("centrifugal") -
    (px * dvx + py * dvy) +
    fallen -
    mean("spin") * angular -
    mean("angularMomentum") * change("spin");

  return {
    walls: seen(given("walls")),
    forces: seen(given("forces")),
    gravity,
    inertial: {
      x: x + (toX - fromX),
      y: y + (toY - fromY),
      angular: angular - change("carried"),
      work,
    },
    labWork: after.ledger.work - before.ledger.work,
    turningGravity: -mean("spin") * gravity.angular,
  };
}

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
