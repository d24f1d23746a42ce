import { ContactSolver } from "./contact/solver.ts";
import type { Handover } from "./engine.ts";
import type { ImpactListener } from "./impact.ts";
import { norm } from "./math.ts";
import type { Scales } from "./scales.ts";
import type { Explosion, Setup } from "./setup.ts";
import { Candidates } from "./stepped/candidates.ts";
import { clumpsOf } from "./stepped/clump.ts";
import { Rig } from "./stepped/rig.ts";
import { EXPLOSION_GAP } from "./tolerances.ts";
import { BALL_STRIDE, type World } from "./world.ts";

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
    .flatMap((group) =>
      touchingPieces(
        setup,
        world,
        group.filter((ball) => !takesPart(ball)),
      ),
    )
    .filter((group) => group.length > 1);
  const freed = { ...world, stuck };
  const rig = new Rig(setup, clumpsOf(setup, freed));
  rig.readWorld(freed);

  const widest = EXPLOSION_GAP * setup.radii.reduce((a, b) => Math.max(a, b), 0);
  const touching = new Candidates(rig, scales.size)
    .measureWithin(widest)
    .filter(({ disc, obstacle }) => takesPart(disc.id) && takesPart(obstacle.id))
    .filter(
      ({ gap, disc, obstacle }) => gap <= EXPLOSION_GAP * Math.min(disc.radius, obstacle.radius),
    );
  if (touching.length === 0) return false;

  for (const contact of touching) {
    contact.rateBefore = contact.rate();
    contact.shortfall = (contact.disc.radius + contact.obstacle.radius + contact.gap) / scales.size;
  }
  new ContactSolver().solve(touching, 1e-14);

  // Scaled by α, the impulses add the energy α Σ λ φ̇⁻ + α² Σ λ Δφ̇ / 2.
  let [linear, quadratic] = [0, 0];
  for (const contact of touching) {
    linear += contact.impulse * contact.rateBefore;
    quadratic += contact.impulse * (contact.rate() - contact.rateBefore);
  }
  const root = Math.sqrt(linear * linear + 2 * quadratic * energy);
  const scale = linear > 0 ? (2 * energy) / (root + linear) : (root - linear) / quadratic;

  rig.readWorld(freed);
  for (const contact of touching) {
    const impulse = scale * contact.impulse;
    if (impulse <= 0) continue;
    contact.push(impulse);
    ledger.impactCount++;
    onImpact?.(contact.impact(time, impulse));
  }
  rig.writeWorld(world);
  ledger.work += energy;
  return true;
}

/** What is left of a clump holds together only where its balls touch. */
function touchingPieces({ radii }: Setup, { balls }: World, group: number[]): number[][] {
  const touch = (i: number, j: number) => {
    const [a, b] = [BALL_STRIDE * i, BALL_STRIDE * j];
    const gap = norm(balls[a] - balls[b], balls[a + 1] - balls[b + 1]) - radii[i] - radii[j];
    return gap <= EXPLOSION_GAP * Math.min(radii[i], radii[j]);
  };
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
