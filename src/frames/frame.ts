import {
  type Impact,
  cos,
  sin,
  measureAll,
  type Setup,
  type Vector,
  ballVx,
  ballVy,
  ballX,
  ballY,
  copyWorld,
  setBallPosition,
  setBallVelocity,
  setState,
  stateOf,
  type World,
  type Measures,
  type Load,
  toVector,
  isSolid,
} from "../../physics/index.ts";
import {
  bodiesAfterBalls,
  BOX,
  type Motion,
  motionOf,
  movableCount,
  bodyLabel,
  type Names,
} from "../scene/kinds/index.ts";

/** The frame of reference that a run is watched from. */
export type ReferenceFrame =
  { kind: "lab" | "centre of mass" | "box" } | { kind: "ball"; index: number };

export const LAB: ReferenceFrame = { kind: "lab" };

/** How a frame's origin and axes stand and move in the lab at one instant. */
export type Observer = Motion;

export const AT_REST: Observer = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };

export function sameFrame(a: ReferenceFrame, b: ReferenceFrame): boolean {
  return a.kind === "ball" && b.kind === "ball" ? a.index === b.index : a.kind === b.kind;
}

/** Whether the scene has what the frame rides on. A scene in space is seen only from the lab. */
export function hasFrame(setup: Setup, frame: ReferenceFrame): boolean {
  if (isSolid(setup)) return frame.kind === "lab";
  if (frame.kind === "ball") return frame.index < setup.masses.length;
  if (frame.kind === "box") return setup.box !== null;
  const massive = movableCount(setup) > 0;
  return frame.kind === "lab" || massive || (setup.box?.mass ?? Infinity) < Infinity;
}

/** A frame that the scene lacks is taken to be the lab. Only the box's frame turns. */
export function observerOf(frame: ReferenceFrame, setup: Setup, world: World): Observer {
  if (frame.kind === "lab" || !hasFrame(setup, frame)) return AT_REST;
  if (frame.kind === "ball") return { ...motionOf(world, frame), angle: 0, spin: 0 };
  if (frame.kind === "box") return motionOf(world, BOX);
  const { mass, px, py, momentX, momentY } = measureAll(setup, world);
  return { ...AT_REST, x: momentX / mass, y: momentY / mass, vx: px / mass, vy: py / mass };
}

/** The lab as the observer sees it, which is the observer that undoes this one. */
export function inverse(observer: Observer): Observer {
  return motionSeenBy(observer, AT_REST);
}

/** A direction or an impulse, along the observer's axes. */
export function vectorSeenBy({ angle }: Observer, [x, y]: Vector): Vector {
  const c = cos(angle);
  const s = sin(angle);
  return [c * x + s * y, c * y - s * x];
}

export function pointSeenBy(observer: Observer, [x, y]: Vector): Vector {
  return vectorSeenBy(observer, [x - observer.x, y - observer.y]);
}

/** r′ = Rᵀ(r − X) and v′ = Rᵀ(v − V − Ω × (r − X)). */
export function motionSeenBy(observer: Observer, motion: Motion): Motion {
  const dx = motion.x - observer.x;
  const dy = motion.y - observer.y;
  const [x, y] = vectorSeenBy(observer, [dx, dy]);
  const [vx, vy] = vectorSeenBy(observer, [
    motion.vx - observer.vx + observer.spin * dy,
    motion.vy - observer.vy - observer.spin * dx,
  ]);
  return { x, y, angle: motion.angle - observer.angle, vx, vy, spin: motion.spin - observer.spin };
}

/** As `motionSeenBy` for every body, without an object for each of 100,000 balls. */
export function worldSeenBy(observer: Observer, setup: Setup, world: World): World {
  if (observer === AT_REST) return world;
  const seen = copyWorld(world);
  const c = cos(observer.angle);
  const s = sin(observer.angle);
  for (let ball = 0; ball < setup.masses.length; ball++) {
    const dx = ballX(world, ball) - observer.x;
    const dy = ballY(world, ball) - observer.y;
    const ux = ballVx(world, ball) - observer.vx + observer.spin * dy;
    const uy = ballVy(world, ball) - observer.vy - observer.spin * dx;
    setBallPosition(seen, ball, c * dx + s * dy, c * dy - s * dx);
    setBallVelocity(seen, ball, c * ux + s * uy, c * uy - s * ux);
  }
  const turns = setup.ballsTurn && (observer.angle !== 0 || observer.spin !== 0);
  for (let ball = 0; turns && ball < setup.masses.length; ball++) {
    const { angle, spin } = stateOf(world, "ball", ball);
    setState(seen, "ball", ball, { angle: angle - observer.angle, spin: spin - observer.spin });
  }
  const others = bodiesAfterBalls(setup);
  for (const { kind, index } of setup.box ? [...others, BOX] : others) {
    setState(seen, kind, index, motionSeenBy(observer, stateOf(world, kind, index)));
  }
  return seen;
}

/** A lab-frame world as it is seen from a frame. In the lab it is the very same object. */
export function seenFrom(frame: ReferenceFrame, setup: Setup, world: World): World {
  return worldSeenBy(observerOf(frame, setup, world), setup, world);
}

/** The scene with gravity along the observer's axes, for measuring a world that it sees. */
export function setupSeenBy(observer: Observer, setup: Setup): Setup {
  return observer.angle === 0
    ? setup
    : { ...setup, gravity: vectorSeenBy(observer, toVector(setup.gravity)) };
}

/** The scene as it starts in a frame. In the box's own frame the box is a fixed one. */
export function startSeenFrom(frame: ReferenceFrame, setup: Setup): Setup {
  const observer = observerOf(frame, setup, setup.start);
  if (observer === AT_REST) return setup;
  const held = frame.kind === "box" && setup.box;
  return {
    ...setupSeenBy(observer, setup),
    start: worldSeenBy(observer, setup, setup.start),
    box: held ? { ...held, mass: Infinity, inertia: Infinity } : setup.box,
  };
}

export function impactSeenBy(observer: Observer, impact: Impact): Impact {
  const [x, y] = pointSeenBy(observer, [impact.x, impact.y]);
  const [nx, ny] = vectorSeenBy(observer, [impact.nx, impact.ny]);
  return { ...impact, x, y, nx, ny };
}

export function loadSeenBy(observer: Observer, load: Load): Load {
  const [x, y] = pointSeenBy(observer, [load.x, load.y]);
  const [bx, by] = pointSeenBy(observer, [load.bx ?? load.x, load.by ?? load.y]);
  const [fx, fy] = vectorSeenBy(observer, [load.fx, load.fy]);
  return { ...load, x, y, bx, by, fx, fy };
}

/** L − r × P: angular momentum about a point r, from that about the origin. */
export function angularMomentumAbout(
  [x, y]: Vector,
  { angularMomentum, px, py }: Pick<Measures, "angularMomentum" | "px" | "py">,
): number {
  return angularMomentum - (x * py - y * px);
}

/** As the menu lists it. */
export function frameName(frame: ReferenceFrame, names?: Names): string {
  if (frame.kind === "ball") return bodyLabel(frame, names);
  return { lab: "Lab", "centre of mass": "Centre of mass", box: "Box" }[frame.kind];
}

export function frameTitle(frame: ReferenceFrame, names?: Names): string {
  if (frame.kind === "centre of mass") return "Centre-of-mass frame";
  return frame.kind === "lab" ? "Lab frame" : `${frameName(frame, names)}’s frame`;
}
