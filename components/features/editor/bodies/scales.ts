import { TINY } from "../../../../src/text/readings.ts";
import { inLab, type Snapshot } from "../../../../src/run/snapshot.ts";
import { COLUMNS, type Readings } from "./columns.tsx";

/** What an average body would have if no energy had been dissipated. */
function undamped({ totals, ledger }: Snapshot, bodies: number): Record<string, number> {
  const energy = totals.kinetic + ledger.dissipated;
  const velocity = Math.sqrt((2 * energy) / totals.mass);
  return { velocity, momentum: (totals.mass * velocity) / bodies, energy: energy / bodies };
}

/**
 * The largest value of each kind in view, which sets the decimals of its columns. The last tremors
 * of a settled heap are read on the scale of the motion that it had, and so as rest.
 */
export function scalesOf(rows: Readings[], present: Snapshot, bodies: number): Map<string, number> {
  const scales = new Map<string, number>();
  for (const { key, kind } of COLUMNS) {
    const sizes = rows.map((row) => Math.abs(row[key]) || 0);
    scales.set(kind, Math.max(scales.get(kind) ?? 0, ...sizes));
  }
  for (const [kind, usual] of Object.entries(undamped(inLab(present), bodies))) {
    const scale = scales.get(kind) ?? 0;
    if (scale < TINY && usual >= TINY) scales.set(kind, usual);
  }
  // Where every L is 0 but for rounding, it is read on the scale of r p.
  const lever = (scales.get("position") ?? 0) * (scales.get("momentum") ?? 0);
  if ((scales.get("angular") ?? 0) < TINY * lever) scales.set("angular", lever);
  return scales;
}
