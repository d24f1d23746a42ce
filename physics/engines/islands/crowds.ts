// Cutting a crowd's step for each ball that falls into it would cost far more than stepping those
// balls. So its island holds every ball that is set to meet it, or to meet one that is, before its
// next review. In a thin gas such chains soon end, and in a dense shower they may be cut short.
import {
  BOUND,
  enclose,
  setBound,
  visitPairs,
  type Rectangle,
} from "../../collision/broad-phase.ts";
import { norm } from "../../math/functions.ts";
import type { Body } from "../../model/body.ts";
import { KEPT_TOGETHER, REVIEW_STEPS } from "../../model/tolerances.ts";
import type { Flights } from "../ballistic/flights.ts";
import type { Island } from "./island.ts";

/**
 * Around a few collapsing balls, chains grow link by link until they hold this many for each. Around
 * more they are followed to their ends, since each ball left out would have a large island built again.
 */
const HELD_FOR_EACH = 16;
const FEW_COLLAPSING = 12;
/** × a ball's radius. */
const COMPANY_REACH = 60;

/** A ball, or the circle around a body, going straight on. */
export type Runner = Pick<Body, "x" | "y" | "vx" | "vy" | "size" | "collapsing">;

function within(
  { left, bottom, right, top }: Rectangle,
  roomFor: (width: number, height: number) => number,
): (runner: Runner) => boolean {
  const room = roomFor(right - left, top - bottom);
  return ({ x, y }) => x > left - room && x < right + room && y > bottom - room && y < top + room;
}

export class Approach {
  private readonly time: number;
  /** How far a falling ball drops from its straight line in that time. */
  private readonly drop: number;

  constructor({ stepper, bodySet }: Island) {
    this.time = REVIEW_STEPS * stepper.wholeStep();
    this.drop = (norm(...bodySet.setup.gravity) * this.time * this.time) / 2;
  }

  /** Tests for a runner that is within their own length of these. */
  around(runners: Runner[]): (runner: Runner) => boolean {
    return within(enclose(this.sweep(runners)), Math.max);
  }

  /** The same within a quarter of their thickness, so that a layer on the floor takes no pegs high above it. */
  beside(runners: Runner[]): (runner: Runner) => boolean {
    return within(enclose(this.sweep(runners)), (width, height) => Math.min(width, height) / 4);
  }

  /** By runner: whether a short enough chain of meetings leads from it to one that is collapsing. */
  reaches(runners: Runner[]): boolean[] {
    const reached = Array.from(runners, ({ collapsing }) => collapsing);
    const links: number[][] = Array.from(runners, () => []);
    visitPairs(this.sweep(runners), { broadPhase: "grid", leafSize: 0 }, (i, j) => {
      if ((reached[i] && reached[j]) || !this.meet(runners[i], runners[j])) return;
      links[i].push(j);
      links[j].push(i);
    });
    const found = [...reached.keys()].filter((k) => reached[k]);
    const most = found.length > FEW_COLLAPSING ? Infinity : HELD_FOR_EACH * found.length;
    // Whole layers, so that the order in which the links were found does not matter.
    for (let next = 0; next < found.length && found.length < most;) {
      for (const layerEnds = found.length; next < layerEnds; next++) {
        for (const other of links[found[next]]) {
          if (!reached[other]) found.push(other);
          reached[other] = true;
        }
      }
    }
    return reached;
  }

  private sweep(runners: Runner[]): Float64Array {
    const bounds = new Float64Array(BOUND * runners.length);
    const half = this.time / 2;
    runners.forEach(({ x, y, vx, vy, size }, k) => {
      const reach = (1 + KEPT_TOGETHER) * size + this.drop / 2 + norm(vx, vy) * half;
      setBound(bounds, k, x + vx * half, y + vy * half, reach);
    });
    return bounds;
  }

  private meet(one: Runner, other: Runner): boolean {
    const dx = one.x - other.x;
    const dy = one.y - other.y;
    const ux = one.vx - other.vx;
    const uy = one.vy - other.vy;
    const approach = -(dx * ux + dy * uy);
    const nearest = approach > 0 ? Math.min(this.time, approach / (ux * ux + uy * uy)) : 0;
    const gap = norm(dx + ux * nearest, dy + uy * nearest) - (one.size + other.size);
    return gap <= KEPT_TOGETHER * Math.min(one.size, other.size) + this.drop;
  }
}

/**
 * The free balls near an island's first, if it has enough balls of its own to collapse at any length.
 * `earlier` is the company that its balls have had, which may since have come to rest around them.
 */
export function companyOf({ bodySet }: Island, flights: Flights, earlier: number): number {
  const { movableParts } = bodySet;
  if (movableParts.length < 3) return 0;
  const { x, y, size } = movableParts[0].body;
  let count = 0;
  for (let ball = 0; ball < flights.ballCount; ball++) {
    if (!flights.isFree(ball)) continue;
    const dx = flights.position(ball, 0, flights.now) - x;
    const dy = flights.position(ball, 1, flights.now) - y;
    if (norm(dx, dy) < COMPANY_REACH * size) count++;
  }
  return Math.max(count, earlier);
}

/** The bodies of an island that could be in a crowd. A free box is around them all. */
export function runnersOf({ bodySet: { bodies, box } }: Island): Body[] {
  return bodies.filter((body) => body.inverseMass > 0 && body !== box);
}
