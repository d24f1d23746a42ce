import { everyPart } from "../../model/body-set.ts";
import { wallId, type BodyId } from "../../model/impact.ts";
import { hasFriction, isLossy, movableRange, type Setup } from "../../model/setup.ts";
import { isFixed, type Shape } from "../../model/shapes.ts";
import {
  GRAIN_HOLLOW_RADIUS,
  GRAIN_MASS_RATIO,
  GRAIN_RADIUS_RATIO,
} from "../../model/tolerances.ts";
import type { World } from "../../model/world.ts";
import type { FixedPart } from "../ballistic/scenery.ts";

const NO_TIES: readonly BodyId[] = [];

/**
 * Whether all that can move are grains: smooth balls of about one size and mass, on which only
 * gravity acts. Nothing fixed may move towards anything else that is fixed, since it could crush them.
 */
export function isGranular(setup: Setup, fixedParts: readonly FixedPart[]): boolean {
  const { masses, radii, ballTraits, ballForces, dice, blocks, joints, box } = setup;
  const hasMore =
    ballForces.size + dice.length + joints.length > 0 ||
    [...blocks, ...(box ? [box] : [])].some(({ mass }) => mass < Infinity) ||
    [...ballTraits.values()].some(({ sticky }) => sticky);
  const rubs = hasFriction(setup) || setup.tableFriction > 0 || setup.stick;
  const isExact = setup.method === "exact" && setup.integrator === "rk4" && setup.step === null;
  if (hasMore || rubs || !isExact || !isLossy(setup)) return false;

  const hasScenery = masses.includes(Infinity) || blocks.length + setup.ramps.length > 0;
  if (hasScenery && fixedParts.some(({ moves }) => moves)) return false;
  const [smallest, largest] = movableRange(setup, radii);
  const [lightest, heaviest] = movableRange(setup, masses);
  const isTight = ({ curvature }: Shape) => -curvature * GRAIN_HOLLOW_RADIUS * largest > 1;
  if (fixedParts.some(({ part }) => part.shapes.some(isTight))) return false;
  return largest / smallest <= GRAIN_RADIUS_RATIO && heaviest / lightest <= GRAIN_MASS_RATIO;
}

/** What the scene itself says about which parts must be stepped, and which of them together. */
export class Ties {
  /** The methods that are offered for comparison step the whole scene as one island. */
  readonly asOne: boolean;
  private readonly setup: Setup;
  /** By each part that has a joint: the parts at its joints' other ends. */
  private readonly tied = new Map<BodyId, BodyId[]>();

  constructor(setup: Setup) {
    this.setup = setup;
    this.asOne = setup.method !== "exact" || setup.integrator !== "rk4";
    for (const { a, b } of setup.joints) {
      this.tied.set(a, b === null ? [...this.of(a)] : [...this.of(a), b]);
      if (b !== null) this.tied.set(b, [...this.of(b), a]);
    }
  }

  of(id: BodyId): readonly BodyId[] {
    return this.tied.get(id) ?? NO_TIES;
  }

  isFixed(id: BodyId): boolean {
    return id < 0 ? this.setup.box!.mass === Infinity : isFixed(this.setup, id);
  }

  /** Whether it is a ball on which, left alone, only gravity acts. */
  canFly(id: BodyId): boolean {
    const { masses, ballForces, tableFriction } = this.setup;
    const unforced = tableFriction === 0 && !ballForces.has(id) && !this.tied.has(id);
    return id >= 0 && id < masses.length && masses[id] < Infinity && unforced && !this.asOne;
  }

  /** The members of each island at the start, before any are found to be near each other. */
  firstIslands({ stuck }: World): BodyId[][] {
    const parts = everyPart(this.setup);
    if (this.asOne) return parts.length > 0 ? [parts] : [];
    const clumps = new Map(stuck.flatMap((group) => group.map((id) => [id, group] as const)));
    const left = new Set(
      parts.filter((id) => !this.isFixed(id) && (clumps.has(id) || !this.canFly(id))),
    );
    const islands: BodyId[][] = [];
    for (const first of left) {
      const members = new Set([first]);
      for (const id of members) {
        if (!left.delete(id)) continue;
        for (const other of [...this.of(id), ...(clumps.get(id) ?? [])]) members.add(other);
      }
      if (this.setup.box?.mass === Infinity) members.add(wallId(0));
      islands.push([...members].sort((a, b) => a - b));
    }
    // A joint between two fixed things moves nothing, but it has a tension and may be torn.
    const held = this.setup.joints
      .map(({ a, b }) => (b === null ? [a] : [a, b]))
      .filter((ends) => ends.every((id) => this.isFixed(id)));
    if (held.length > 0) islands.push([...new Set(held.flat())].sort((a, b) => a - b));
    return islands;
  }
}
