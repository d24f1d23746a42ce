// Where a dragged ball or block comes to rest: exactly against what is near, or in line with it.
import { cross, dot, type Vector } from "../../../physics/index.ts";
import { type Curve } from "../../scene/edits/curve.ts";
import { along, difference, unitFrom } from "../../analysis/instruments/geometry.ts";
import { distance } from "../../scene/edits/placement.ts";
import { sameBody, type BodyRef } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import {
  cheapest,
  gapAlong,
  gapToSide,
  leftOf,
  meanOf,
  nearestOn,
  outwardOf,
  scaled,
  separation,
  shareAt,
  sideOf,
  sidesOf,
  squared,
  tangentAt,
  turnTo,
  type Convex,
  type Gap,
} from "./figures.ts";
import {
  figureOf,
  posed,
  poseOf,
  shapeOf,
  solidsOf,
  tiesOf,
  upOf,
  wallsOf,
  type Pose,
} from "./layout.ts";

/** Contact worked out in floating point is right to this share of the distances in it. */
const ROUNDING = 1e-13;
const NEWTON_STEPS = 20;
/** How many of the nearest obstacles a body may come to rest against. */
const NEIGHBOURS = 6;
/** Two contacts whose normals' cross product is less than this make no nook. */
const LEAST_NOOK = 0.05;
/** Under gravity, a block lies only on a surface whose normal has this much of "up" in it. */
const LEAST_UPWARD = 0.2;

type Obstacle = (figure: Convex) => Gap;

/** A curve and the side of it, 1 for the left and −1 for the right, that a body is kept to. */
interface Surface {
  curve: Curve;
  side: number;
}

function normalOf({ curve, side }: Surface, point: Vector): Vector {
  return scaled(leftOf(tangentAt(curve, shareAt(curve, point))), side);
}

/** A body that is let go across a ramp is put on top of it. */
function surfaceOf(ramp: Curve, figure: Convex, up: Vector | null): Surface {
  const middle = meanOf(figure.corners);
  const own = { curve: ramp, side: sideOf(ramp, middle) };
  const beneath = up && dot(normalOf(own, middle), up) < -LEAST_UPWARD;
  const reach = figure.radius || Math.min(...sidesOf(figure.corners).map(distanceFrom(middle)));
  const across = distanceFrom(middle)(ramp) < 0.75 * reach;
  return beneath && across ? { curve: ramp, side: -own.side } : own;
}

const distanceFrom = (point: Vector) => (curve: Curve) => distance(nearestOn(curve, point), point);

function surroundings(scene: Scene, body: BodyRef, figure: Convex) {
  // Two bodies that share a pin pass through each other.
  const passed = tiesOf(scene, body).flatMap(({ joint, other }) =>
    joint.kind === "pin" && other.body ? [other.body] : [],
  );
  const others = solidsOf(scene)
    .filter((other) => ![body, ...passed].some((known) => sameBody(known, other)))
    .map((other) => figureOf(scene, other));
  const ramps = (scene.ramps ?? []).map((ramp) => surfaceOf(ramp, figure, upOf(scene)));
  const walls = wallsOf(scene);
  const obstacles: Obstacle[] = [
    ...walls.map((wall): Obstacle => {
      const line = { corners: [wall.from], radius: 0 };
      return (own) => gapAlong(own, line, leftOf(unitFrom(wall.from, wall.to)));
    }),
    ...ramps.map(
      ({ curve, side }): Obstacle =>
        (own) =>
          gapToSide(own, curve, side),
    ),
    ...others.map(
      (other): Obstacle =>
        (own) =>
          separation(own, other),
    ),
  ];
  const middle = meanOf(figure.corners);
  const faces = others
    .flatMap(({ corners }) => sidesOf(corners))
    .filter((face) => sideOf(face, middle) < 0);
  const surfaces: Surface[] = [
    ...walls.map((curve) => ({ curve, side: 1 })),
    ...ramps,
    ...faces.map((curve) => ({ curve, side: -1 })),
  ];
  return { others, obstacles, surfaces };
}

/** The angle at which a block has a side flat on the nearest surface that could bear it. */
function lyingAngle(figure: Convex, surfaces: Surface[], up: Vector | null, magnet: number) {
  const middle = meanOf(figure.corners);
  const bearing = surfaces.filter(
    (surface) =>
      Math.abs(shareAt(surface.curve, middle) - 0.5) <= 0.5 &&
      (!up || dot(normalOf(surface, middle), up) > LEAST_UPWARD),
  );
  const under = cheapest(bearing, ({ curve, side }) => gapToSide(figure, curve, side).gap, magnet);
  if (!under) return 0;
  const down = scaled(normalOf(under, middle), -1);
  const turns = sidesOf(figure.corners).map((side) => turnTo(outwardOf(side), down));
  return cheapest(turns, Math.abs) ?? 0;
}

/** Newton's method for the place, near `from`, at which one gap or two are 0. */
function touching(at: (place: Vector) => Convex, from: Vector, against: Obstacle[]): Vector | null {
  let place = from;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const gaps = against.map((obstacle) => obstacle(at(place)));
    const size = Math.hypot(...place) + Math.hypot(...at([0, 0]).corners[0]) + at(place).radius;
    if (gaps.every(({ gap }) => Math.abs(gap) <= 0.01 * ROUNDING * size)) return place;
    const [a, b] = gaps;
    if (!b) place = along(place, a.normal, -a.gap);
    else {
      const nook = cross(a.normal, b.normal);
      if (Math.abs(nook) < LEAST_NOOK) return null;
      place = along(along(place, leftOf(b.normal), a.gap / nook), leftOf(a.normal), -b.gap / nook);
    }
  }
  return against.every((obstacle) => Math.abs(obstacle(at(place)).gap) < 1e3 * ROUNDING)
    ? place
    : null;
}

/** Among more bodies than this, some line is always near. */
const MOST_LINED_UP = 24;

/**
 * The nearest pose to `wanted` that overlaps nothing and touches what is within `magnet` metres.
 * A block turns to lie flat and seeks lines and nooks, unless it is only to `settle`. Null if there is no room.
 */
export function restingPose(
  scene: Scene,
  body: BodyRef,
  wanted: Pose,
  magnet: number,
  settle = false,
): Pose | null {
  const shape = shapeOf(scene, body);
  const line = scene.track ? poseOf(scene, body).position[1] : null;
  const asked = posed(shape, wanted);
  const { others, obstacles, surfaces } = surroundings(scene, body, asked);
  const turn = settle || scene.track ? 0 : lyingAngle(asked, surfaces, upOf(scene), magnet);
  const turned = wanted.angle + turn;
  const angle = Math.abs(turned) < ROUNDING ? 0 : turned;
  const at = (position: Vector) => posed(shape, { position, angle });

  // Level or plumb with another body's centre, a hit is a central one.
  const centres = solidsOf(scene)
    .filter((other) => !sameBody(other, body))
    .map((other) => poseOf(scene, other).position);
  const linedUp = others.length <= MOST_LINED_UP && !settle;
  const [x, y] = linedUp ? squared(wanted.position, centres, magnet) : wanted.position;
  const target: Vector = [x, line ?? y];
  const reach = shape.radius + Math.max(...shape.corners.map((corner) => Math.hypot(...corner)));
  const gaps = obstacles
    .map((obstacle) => ({ obstacle, gap: obstacle(at(target)).gap }))
    .sort((a, b) => a.gap - b.gap);
  // Turning to lie flat can lift a block off the surface that it was brought to.
  const lifted = Math.abs(turn) * reach;
  if (gaps.length === 0 || gaps[0].gap > magnet + lifted) return { position: target, angle };

  const near = gaps.slice(0, NEIGHBOURS).filter(({ gap }) => gap < 2 * reach + magnet);
  const contacts = near.flatMap((a, i) => [
    [a.obstacle],
    ...near.slice(i + 1).map((b) => [a.obstacle, b.obstacle]),
  ]);
  const slack = ROUNDING * (reach + Math.hypot(...target));
  const places = contacts.flatMap((against) => {
    const place = touching(at, target, against);
    const onLine = place && (line === null || place[1] === line);
    const clear = onLine && obstacles.every((obstacle) => obstacle(at(place)).gap >= -slack);
    // A nook gets a head start, so that it does not need an exact pixel.
    const bonus = settle ? 0 : (against.length - 1) * magnet;
    return clear ? [{ place, cost: Math.hypot(...difference(place, target)) - bonus }] : [];
  });
  const best = cheapest(places, ({ cost }) => cost);
  return best ? { position: best.place, angle } : null;
}
