import { inLab } from "../../run/snapshot.ts";
import { bodyMass, turns, type BodyRef } from "../../scene/kinds/index.ts";
import { toDegrees } from "../../text/rounding.ts";
import { readBody, readMotion, type AtPlayhead } from "../visibility/readings.ts";
import { tex } from "./tex.ts";

export interface Value {
  /** In TeX. */
  symbol: string;
  value: number;
  unit: string;
}

/** What a section's symbols come to at the playhead, as they are read in the lab frame. */
export function presentValues(seen: AtPlayhead, body: BodyRef, section: string): Value[] {
  const lab = { ...seen, present: inLab(seen.present) };
  const { x, y, angle, vx, vy, spin } = readMotion(lab, body);
  const count = turns(body) ? 3 : 2;
  if (section === "Lagrangian" && bodyMass(lab.setup, body) < Infinity) {
    const { kinetic, potential } = readBody(lab, body);
    return [
      { symbol: "K", value: kinetic, unit: " J" },
      { symbol: "U", value: potential, unit: " J" },
      { symbol: "K - U", value: kinetic - potential, unit: " J" },
    ];
  }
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
