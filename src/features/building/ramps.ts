// How a ramp's ends meet other ramps and the walls.
import { cross, dot, type Vector } from "../../../physics/index.ts";
import { type Curve } from "../../scene/edits/curve.ts";
import {
  along,
  difference,
  directionOf,
  fromPolar,
  unitFrom,
} from "../../analysis/instruments/geometry.ts";
import { distance, keepInside, rotate } from "../../scene/edits/placement.ts";
import { RAMP } from "../../scene/kinds/ramp.ts";
import type { Scene } from "../../scene/scene.ts";
import { roundTo, toDegrees, toRadians } from "../../text/rounding.ts";
import { cheapest, middleOf, nearestOn, scaled, tangentAt, tidied, turnTo } from "./figures.ts";
import { wallsOf } from "./layout.ts";

export type End = "from" | "to";
const ENDS: End[] = ["from", "to"];
const OTHER_END = { from: "to", to: "from" } as const;

/** Two straight ramps that meet at more than this angle are meant to make a corner. */
const MOST_SMOOTHED = toRadians(15);
/** No ramp is turned or bent further than this to take a tangent. */
const MOST_TURNED = toRadians(100);
/** In radians: a bend of less than this comes only from floating point. */
const ROUNDING = 1e-14;
const MOST_BEND = toRadians(350);

/** The tangent at one end, pointing off the ramp. */
function leaving(ramp: Curve, end: End): Vector {
  return end === "to" ? tangentAt(ramp, 1) : scaled(tangentAt(ramp, 0), -1);
}

/** The tangent at `to` is half the bend anticlockwise of the chord, and at `from` clockwise. */
function bentBy({ bend }: Curve, end: End, turn: number): number {
  const bent = bend + 2 * (end === "to" ? turn : -turn);
  return Math.abs(bent) < ROUNDING ? 0 : bent;
}

interface Meeting {
  at: Vector;
  /** Radians through which the end's tangent must turn to leave no bump. 0 keeps a corner. */
  turn: (ramp: Curve) => number;
}

/** The end of another ramp within `magnet` metres of a point, or else a wall. */
function meetingAt(scene: Scene, index: number, end: End, point: Vector, magnet: number) {
  const ends = RAMP.listed(scene)
    .toSpliced(index, 1)
    .flatMap((other) =>
      ENDS.map((its): Meeting => {
        function turn(ramp: Curve) {
          const kink = turnTo(leaving(ramp, end), scaled(leaving(other, its), -1));
          const straight = ramp.bend === 0 && other.bend === 0;
          return Math.abs(kink) <= (straight ? MOST_SMOOTHED : MOST_TURNED) ? kink : 0;
        }
        return { at: other[its], turn };
      }),
    );
  const inside = keepInside(scene.box, point, [0, 0]);
  const walls = wallsOf(scene).map((wall): Meeting => {
    function turn(ramp: Curve) {
      const [own, way] = [leaving(ramp, end), unitFrom(wall.from, wall.to)];
      const kink = turnTo(own, scaled(way, Math.sign(dot(own, way))));
      return ramp.bend !== 0 && Math.abs(kink) <= 3 * MOST_SMOOTHED ? kink : 0;
    }
    return { at: tidied(nearestOn(wall, inside)), turn };
  });
  return (
    cheapest(ends, ({ at }) => distance(at, point), 1.5 * magnet) ??
    cheapest(walls, ({ at }) => distance(at, inside), magnet)
  );
}

/** A point at a whole multiple of 5° from `pivot`, if that is within `magnet` metres of this one. */
export function atRoundAngle(pivot: Vector, point: Vector, magnet: number): Vector {
  const way = difference(point, pivot);
  const places = [90, 5].map((step) =>
    along(pivot, fromPolar(Math.hypot(...way), roundTo(directionOf(way), step))),
  );
  return places.find((place, i) => distance(place, point) < magnet / (1 + i)) ?? point;
}

/** A ramp with one end dragged to a point. Where it meets another, it bends to take its tangent. */
export function withEnd(scene: Scene, index: number, end: End, point: Vector, magnet: number) {
  const { from, to, bend } = RAMP.listed(scene)[index];
  const kept = RAMP.listed(scene)[index][OTHER_END[end]];
  const meeting = meetingAt(scene, index, end, point, magnet);
  const ramp: Curve = { from, to, bend, [end]: meeting?.at ?? atRoundAngle(kept, point, magnet) };
  // Failing that, a curve keeps the tangent at its other end, if something lies along it there.
  const anchored = bend !== 0 && meetingAt(scene, index, OTHER_END[end], kept, magnet / 1e6);
  const own = meeting?.turn(ramp) ?? 0;
  const [smoothed, turn]: [End, number] =
    own || !anchored ? [end, own] : [OTHER_END[end], anchored.turn(ramp)];
  return { ...ramp, bend: bentBy(ramp, smoothed, turn) };
}

/** A whole ramp moved by `shift`. An end that comes near another's joins it, and the ramp turns. */
export function shifted(scene: Scene, index: number, shift: Vector, magnet: number): Curve {
  const { from, to, bend } = RAMP.listed(scene)[index];
  const ramp = { from: along(from, shift), to: along(to, shift), bend };
  const meetings = ENDS.flatMap((end) => {
    const meeting = meetingAt(scene, index, end, ramp[end], magnet);
    return meeting ? [{ end, ...meeting }] : [];
  });
  // An end that is beyond a wall comes first, so that the whole ramp is brought inside.
  const beyond = (end: End) => distance(keepInside(scene.box, ramp[end], [0, 0]), ramp[end]);
  const lowest = cheapest(meetings, ({ end }) => ramp[end][1] - 1e3 * beyond(end));
  if (!lowest) return ramp;
  const { end, at, turn } = lowest;
  const chord = rotate(difference(ramp[OTHER_END[end]], ramp[end]), turn(ramp));
  const other = tidied(along(at, chord));
  return { ...ramp, [end]: at, [OTHER_END[end]]: other };
}

/**
 * The bend that takes a ramp's middle level with a point. Where it is near, it is the one that meets
 * a neighbour or the floor smoothly, or else a multiple of 15°.
 */
export function bendThrough(scene: Scene, index: number, point: Vector, magnet: number): number {
  const { from, to } = RAMP.listed(scene)[index];
  const half = distance(from, to) / 2;
  // The middle of an arc lies half a chord × tan(bend / 4) to the chord's right.
  const sag = cross(difference(point, middleOf(from, to)), unitFrom(from, to));
  const ramp = { from, to, bend: 4 * Math.atan(sag / half) };
  const smooth = ENDS.flatMap((end) => {
    const turn = meetingAt(scene, index, end, ramp[end], magnet / 1e6)?.turn(ramp);
    return turn ? [bentBy(ramp, end, turn)] : [];
  });
  const roundBy = (degrees: number) => toRadians(roundTo(toDegrees(ramp.bend), degrees));
  const miss = (bend: number) => Math.abs(half * Math.tan(bend / 4) - sag);
  const near =
    cheapest([...smooth, roundBy(90)], miss, magnet) ?? cheapest([roundBy(15)], miss, magnet / 2);
  return Math.max(-MOST_BEND, Math.min(MOST_BEND, near ?? ramp.bend));
}
