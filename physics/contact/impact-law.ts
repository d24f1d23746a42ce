import type { Constraint } from "./constraint.ts";

/**
 * The one impact law: λ = −(1 + e) φ̇ / (∇φᵀ M⁻¹ ∇φ), which turns φ̇ into −e φ̇.
 * For two balls the denominator is 1/m₁ + 1/m₂, and this is the textbook pair of formulas.
 */
export function impactImpulse(contact: Constraint, restitution: number): number {
  return (-(1 + restitution) * contact.rate()) / contact.mobility();
}
