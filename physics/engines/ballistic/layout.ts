// Which broad phase a scene's calendar uses, in which frame, and within which bounds.
import type { Rectangle } from "../../collision/broad-phase.ts";
import { cos, norm, sin, type Vector } from "../../math/functions.ts";
import type { Setup } from "../../model/setup.ts";
import { stateOf } from "../../model/world.ts";
import { CellGrid, type Enclosure } from "./cell-grid.ts";
import { DriftFrame } from "./drift-frame.ts";
import type { Flights } from "./flights.ts";
import { AllPairs, PaddedTree, type Neighbourhood } from "./neighbourhood.ts";
import { EventPredictor, Walls } from "./predictor.ts";

/** Up to this many balls, `auto` tests all pairs. */
const FEW_BALLS = 16;

export function createPredictor(flights: Flights): EventPredictor {
  const { setup } = flights;
  const frame = new DriftFrame(flights, staysInPlace(setup));
  const neighbourhood = chooseBroadPhase(setup, flights, frame);
  return new EventPredictor(flights, frame, neighbourhood, new Walls(flights, wallsOf(setup)));
}

/** The inside of a box that stands still and square. */
export function wallsOf({ box, start }: Setup): Rectangle | null {
  if (!box || box.mass < Infinity || start.box.slice(2).some((value) => value !== 0)) return null;
  const [x, y] = start.box;
  const [width, height] = box.size;
  return { left: x - width / 2, right: x + width / 2, bottom: y - height / 2, top: y + height / 2 };
}

function enclosureOf({ box, start }: Setup): Enclosure | null {
  const { x, y, angle, vx, vy, spin } = stateOf(start, "box");
  if (box?.mass !== Infinity || vx !== 0 || vy !== 0) return null;
  const [halfWidth, halfHeight] = [box.size[0] / 2, box.size[1] / 2];
  const around = (across: number, up: number): Rectangle => ({
    left: x - across,
    right: x + across,
    bottom: y - up,
    top: y + up,
  });
  if (spin !== 0) {
    const toCorner = norm(halfWidth, halfHeight);
    return {
      bounds: around(toCorner, toCorner),
      clearAt(level, margin) {
        const radius = Math.max(0, Math.min(halfWidth, halfHeight) - margin);
        const half = Math.sqrt(Math.max(0, radius * radius - (level - y) * (level - y)));
        return [x - half, x + half];
      },
    };
  }
  const [c, s] = [cos(angle), sin(angle)];
  return {
    bounds: around(
      Math.abs(c) * halfWidth + Math.abs(s) * halfHeight,
      Math.abs(s) * halfWidth + Math.abs(c) * halfHeight,
    ),
    clearAt(level, margin) {
      const along = withinBand(c, s * (level - y), halfWidth - margin);
      const across = withinBand(-s, c * (level - y), halfHeight - margin);
      return [x + Math.max(along[0], across[0]), x + Math.min(along[1], across[1])];
    },
  };
}

/** The least and the greatest u for which |slope × u + offset| < half. */
function withinBand(slope: number, offset: number, half: number): Vector {
  const shift = slope < 0 ? offset : -offset;
  return [(shift - half) / Math.abs(slope), (shift + half) / Math.abs(slope)];
}

/** Whether something keeps the balls from drifting and falling away together. */
function staysInPlace(setup: Setup): boolean {
  const { box, gravity, masses, blocks, ramps, joints, tableFriction, start } = setup;
  const { vx, vy } = stateOf(start, "box");
  const held = box?.force || joints.length + ramps.length > 0 || tableFriction > 0;
  if (held || masses.includes(Infinity) || blocks.some(({ mass }) => mass === Infinity))
    return true;
  return box?.mass === Infinity && (norm(vx, vy) === 0 || norm(...gravity) > 0);
}

function chooseBroadPhase(setup: Setup, flights: Flights, frame: DriftFrame): Neighbourhood {
  const { broadPhase } = setup;
  const enclosure = enclosureOf(setup);
  if (broadPhase === "quadtree")
    return new PaddedTree(flights, frame, enclosure?.bounds ?? null, setup.leafSize);
  const few = broadPhase === "auto" && flights.count <= FEW_BALLS;
  if (few || broadPhase === "all-pairs") return new AllPairs(flights, frame);
  return new CellGrid(flights, frame, enclosure);
}
