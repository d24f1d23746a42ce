import { Candidates } from "../collision/candidates.ts";
import { separationBetween } from "../collision/overlaps.ts";
import { jointRows } from "../joints/rows.ts";
import { BodySet } from "../model/body-set.ts";
import type { ImpactListener } from "../model/impact.ts";
import type { Scales } from "../model/scales.ts";
import type { Explosion, Setup } from "../model/setup.ts";
import { EXPLOSION_GAP, EXPLOSION_RESIDUAL } from "../model/tolerances.ts";
import { partById } from "../model/shapes.ts";
import type { World } from "../model/world.ts";
import { ContactSolver } from "../solver/contact-solver.ts";
import { sortJoints } from "../solver/joint-rounds.ts";
import type { Handover } from "./engine.ts";

/**
 * Frees the explosion's balls from their clumps, and pushes those that touch apart along their
 * lines of centres. The pattern is the gentlest in which every touching pair parts at least as fast
 * as in a uniform swelling; its size is what adds the explosion's energy. Changes `state` in place,
 * and returns false, with nothing changed, if no two of the balls touch.
 */
export function explode(
  setup: Setup,
  scales: Scales,
  { energy, balls }: Explosion,
  state: Handover,
  onImpact: ImpactListener | null,
): boolean {
  const { world, ledger, time } = state;
  const chosen = balls && new Set(balls);
  const takesPart = (id: number) =>
    id >= 0 && id < setup.masses.length && (chosen?.has(id) ?? true);
  const stuck = world.stuck
    .map((group) => group.filter((ball) => !takesPart(ball)))
    .flatMap((left) => touchingPieces(setup, world, left))
    .filter((group) => group.length > 1);
  const freed = { ...world, stuck };
  const bodySet = BodySet.from(setup, freed);

  const widest = EXPLOSION_GAP * setup.radii.reduce((a, b) => Math.max(a, b), 0);
  const touching = new Candidates(bodySet, scales.size)
    .measureWithin(widest)
    .filter(({ first, second }) => takesPart(first.id) && takesPart(second.id))
    .filter(
      ({ gap, first, second }) => gap <= EXPLOSION_GAP * Math.min(first.radius, second.radius),
    );
  if (touching.length === 0) return false;

  for (const contact of touching) {
    contact.rateBefore = contact.rate();
    contact.shortfall = (contact.first.radius + contact.second.radius + contact.gap) / scales.size;
  }
  const rows = jointRows(bodySet);
  for (const row of rows) row.measure();
  const joints = sortJoints(
    rows.filter((row) => row.isClosed()),
    scales.stillSpeed,
  ).holding;
  for (const row of joints) row.shortfall = 0;
  new ContactSolver().solve([...touching, ...joints], EXPLOSION_RESIDUAL);
  // Joints, or fixed balls, may leave nothing that can move apart.
  if (touching.some((one) => one.rate() - one.rateBefore < one.shortfall / 2)) return false;

  // Scaled by α, the impulses add the energy α Σ λ φ̇⁻ + α² Σ λ Δφ̇ / 2.
  let [linear, quadratic] = [0, 0];
  for (const contact of touching) {
    linear += contact.impulse * contact.rateBefore;
    quadratic += contact.impulse * (contact.rate() - contact.rateBefore);
  }
  const root = Math.sqrt(linear * linear + 2 * quadratic * energy);
  const scale = linear > 0 ? (2 * energy) / (root + linear) : (root - linear) / quadratic;

  bodySet.readWorld(freed);
  for (const contact of touching) {
    const impulse = scale * contact.impulse;
    if (impulse <= 0) continue;
    contact.push(impulse);
    contact.book(ledger, impulse, 0);
    ledger.impactCount++;
    onImpact?.(contact.impact(time, impulse));
  }
  for (const row of joints) {
    row.push(scale * row.impulse);
    row.book(ledger, scale * row.impulse, 0);
  }
  bodySet.writeWorld(world);
  ledger.work += energy;
  return true;
}

/** What is left of a clump holds together only where its members touch. */
function touchingPieces(setup: Setup, world: World, group: number[]): number[][] {
  const reaches = new Map(group.map((id) => [id, partById(setup, id).reach]));
  const touch = (i: number, j: number) =>
    separationBetween(setup, world, i, j).gap <=
    EXPLOSION_GAP * Math.min(reaches.get(i)!, reaches.get(j)!);
  const left = new Set(group);
  const pieces: number[][] = [];
  for (const first of group) {
    if (!left.delete(first)) continue;
    const piece = [first];
    for (const ball of piece) {
      for (const other of left) if (touch(ball, other) && left.delete(other)) piece.push(other);
    }
    pieces.push(piece.sort((i, j) => i - j));
  }
  return pieces;
}
