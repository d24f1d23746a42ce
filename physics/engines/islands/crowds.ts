// Cutting a crowd's step for each ball that falls into it would cost far more than stepping those
// balls. So its island holds every ball that is set to meet it, or to meet one that is, before its
// next review. In a thin gas such chains soon end, and in a dense shower they are cut short.
import { BOUND, enclose, setBound, visitPairs } from "../../collision/broad-phase.ts";
import { norm } from "../../math/functions.ts";
import type { Body } from "../../model/body.ts";
import { KEPT_TOGETHER, REVIEW_STEPS } from "../../model/tolerances.ts";
import type { Island } from "./island.ts";

/** Chains grow link by link, until they hold this many balls for each that is collapsing. */
const HELD_FOR_EACH = 16;

/** A ball, or the circle around a body, going straight on. */
export type Runner = Pick<Body, "x" | "y" | "vx" | "vy" | "size" | "collapsing">;

export class Approach {
  private readonly time: number;
  /** How far a falling ball drops from its straight line in that time. */
  private readonly drop: number;

  constructor({ stepper, bodySet }: Island) {
    this.time = REVIEW_STEPS * stepper.wholeStep();
    this.drop = (norm(...bodySet.setup.gravity) * this.time * this.time) / 2;
  }

  /** Tests for a runner that is within so many of their widths of these. */
  around(runners: Runner[], widths = 1): (runner: Runner) => boolean {
    const { left, bottom, right, top } = enclose(this.sweep(runners));
    const room = widths * Math.max(right - left, top - bottom);
    return ({ x, y }) => x > left - room && x < right + room && y > bottom - room && y < top + room;
  }

  /** By runner: whether a short enough chain of meetings leads from it to one that is collapsing. */
  reaches(runners: Runner[]): boolean[] {
    const reached = runners.map(({ collapsing }) => collapsing);
    let meetings: [number, number][] = [];
    visitPairs(this.sweep(runners), { broadPhase: "grid", leafSize: 0 }, (i, j) => {
      if (!(reached[i] && reached[j]) && this.meet(runners[i], runners[j])) meetings.push([i, j]);
    });
    let count = reached.filter(Boolean).length;
    for (const most = HELD_FOR_EACH * count; count < most;) {
      const links = meetings.filter(([i, j]) => reached[i] !== reached[j]);
      if (links.length === 0) break;
      for (const [i, j] of links) {
        if (!(reached[i] && reached[j])) count++;
        reached[i] = reached[j] = true;
      }
      meetings = meetings.filter(([i, j]) => !(reached[i] && reached[j]));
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
    const [dx, dy] = [one.x - other.x, one.y - other.y];
    const [ux, uy] = [one.vx - other.vx, one.vy - other.vy];
    const approach = -(dx * ux + dy * uy);
    const nearest = approach > 0 ? Math.min(this.time, approach / (ux * ux + uy * uy)) : 0;
    const gap = norm(dx + ux * nearest, dy + uy * nearest) - (one.size + other.size);
    return gap <= KEPT_TOGETHER * Math.min(one.size, other.size) + this.drop;
  }
}

/** The bodies of an island that could be in a crowd. A free box is around them all. */
export function runnersOf({ bodySet: { bodies, box } }: Island): Body[] {
  return bodies.filter((body) => body.inverseMass > 0 && body !== box);
}
