import {
  clearOverlaps,
  findOverlaps,
  type Setup,
  positionOf,
  setBallPosition,
  copyWorld,
} from "../../physics/index.ts";
import { FloorPlan, type Area } from "../scene/gas/floor-plan.ts";
import { packing, placeGas } from "../scene/gas/places.ts";
import { seededRandom } from "../scene/gas/random.ts";

/** Nudging moves balls least, but a pile has pairs by the square of its size. */
const MOST_NUDGED = 30;
const TRIES_A_BALL = 2000;
const WIDENING = 1.05;
/** Balls that only touch are clear. */
const SHORT_OF_TOUCHING = 1 - 1e-12;

/** Nudged balls are taken to be this much larger: a row that touched both edges would be wedged. */
const ELBOW_ROOM = 1.001;

/** Pushes the starting balls apart by as little as will do; false, with none moved, if it cannot. */
function nudgeApart(setup: Setup): boolean {
  const swollen = { ...setup, radii: setup.radii.map((radius) => radius * ELBOW_ROOM) };
  const nudged = copyWorld(setup.start);
  if (!clearOverlaps(swollen, nudged)) return false;
  setup.start = nudged;
  return true;
}

/** Keeps each ball where it is if that is clear, or else looks ever further from there. */
function placeNearby(area: Area, radii: Float64Array, wanted: number[][]): number[] | null {
  const random = seededRandom(1);
  const plan = new FloorPlan(area, radii[0], radii.length);
  const places: number[] = [];
  for (const [index, radius] of radii.entries()) {
    const within = (reach: number, centre: number, side: number) => {
      const inside = Math.max(radius, Math.min(side - radius, centre));
      const least = Math.max(radius, inside - reach);
      return least + random() * (Math.min(side - radius, inside + reach) - least);
    };
    for (let tries = 0, reach = 0; places.length === 2 * index; tries++) {
      if (tries === TRIES_A_BALL) return null;
      const x = within(reach, wanted[index][0], area.width);
      const y = within(reach, wanted[index][1], area.height);
      reach = reach * WIDENING + radius / 10;
      if (!plan.isFree(x, y, radius * SHORT_OF_TOUCHING)) continue;
      plan.add(x, y, radius);
      places.push(x, y);
    }
  }
  return places;
}

/** Moves the starting balls clear within a box whose corner is the origin; false if they cannot fit. */
export function makeRoom(setup: Setup, width: number, height: number): boolean {
  const overlaps = findOverlaps(setup, setup.start, MOST_NUDGED + 1).length;
  if (overlaps === 0) return true;
  const area = { left: 0, bottom: 0, width, height };
  const largestFirst = [...setup.radii.keys()].sort((i, j) => setup.radii[j] - setup.radii[i]);
  const radii = Float64Array.from(largestFirst, (ball) => setup.radii[ball]);
  if (packing(area, radii) > 1 || 2 * radii[0] > Math.min(width, height)) return false;
  if (overlaps <= MOST_NUDGED && nudgeApart(setup)) return true;

  const wanted = largestFirst.map((i) => positionOf(setup.start, "ball", i));
  const places =
    placeNearby(area, radii, wanted) ?? placeGas({ area, obstacles: [] }, radii, seededRandom(1));
  if (!places) return false;
  largestFirst.forEach((ball, k) =>
    setBallPosition(setup.start, ball, places[2 * k], places[2 * k + 1]),
  );
  return true;
}
