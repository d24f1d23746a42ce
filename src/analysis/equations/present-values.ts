import { turns, type Motion, type BodyRef, massDistribution } from "../../scene/kinds/index.ts";
import type { Setup } from "../../../physics/index.ts";
import { toDegrees } from "../../text/rounding.ts";
import { tex } from "./tex.ts";

export interface Value {
  /** In TeX. */
  symbol: string;
  value: number;
  unit: string;
}

/** K and U as the sheet defines them, with U zero at the world's origin. */
function energies(setup: Setup, body: BodyRef, { x, y, angle, vx, vy, spin }: Motion): Value[] {
  const { mass, inertia, centre } = massDistribution(setup, body);
  if (mass === Infinity) return [];
  const [cx, cy] = centre ?? [0, 0];
  const rx = cx * Math.cos(angle) - cy * Math.sin(angle);
  const ry = cx * Math.sin(angle) + cy * Math.cos(angle);
  const turning = ((inertia ?? 0) * spin * spin) / 2;
  const kinetic = (mass * (vx * vx + vy * vy)) / 2 + turning + mass * spin * (rx * vy - ry * vx);
  const potential = -mass * (setup.gravity[0] * (x + rx) + setup.gravity[1] * (y + ry));
  return [
    { symbol: "K", value: kinetic, unit: " J" },
    { symbol: "U", value: potential, unit: " J" },
    { symbol: "K - U", value: kinetic - potential, unit: " J" },
  ];
}

/** The numbers that a section's symbols have for a body's `motion` in the lab frame. */
export function presentValues(
  setup: Setup,
  body: BodyRef,
  motion: Motion,
  section: string,
): Value[] {
  const { x, y, angle, vx, vy, spin } = motion;
  const count = turns(body) ? 3 : 2;
  if (section === "Lagrangian") return energies(setup, body, motion);
  if (section === "Frames") {
    return [
      { symbol: "x", value: x, unit: " m" },
      { symbol: "y", value: y, unit: " m" },
      { symbol: tex`\theta`, value: toDegrees(angle), unit: "°" },
    ].slice(0, count);
  }
  if (section !== "Body velocity") return [];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [
    { symbol: "V^b_x", value: vx * cos + vy * sin, unit: " m/s" },
    { symbol: "V^b_y", value: vy * cos - vx * sin, unit: " m/s" },
    { symbol: tex`\dot{\theta}`, value: toDegrees(spin), unit: "°/s" },
  ].slice(0, count);
}
