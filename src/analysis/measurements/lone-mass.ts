// A scene holds both measured masses or neither, so one alone waits in a draft, filed by its data.
import { isRecord } from "../../scene/fields/readers.ts";
import type { SceneMeasurement } from "../../scene/measurement.ts";

export type Masses = (number | null)[];

/** Two pasted tables can share a name and their times, so the positions count too. */
function keyOf({ name, t, bodies }: SceneMeasurement): string {
  const sums = bodies.map(({ x, y }) =>
    [...(x ?? []), ...(y ?? [])].reduce<number>((sum, value) => sum + (value ?? 0), 0),
  );
  return [name, t.length, t.at(-1), ...sums].join();
}

/** A draft that is a bare list, as older shelves hold, is of the measurement on show. */
export function loneMassOf(draft: unknown, measurement: SceneMeasurement): Masses {
  const stored = !Array.isArray(draft) && isRecord(draft) ? draft[keyOf(measurement)] : draft;
  if (!Array.isArray(stored)) return [];
  return stored.map((mass: unknown) => (typeof mass === "number" && mass > 0 ? mass : null));
}

/** Other measurements keep theirs, since undo may bring any of them back. */
export function withLoneMass(
  draft: unknown,
  measurement: SceneMeasurement | undefined,
  masses: Masses,
): Record<string, unknown> | undefined {
  const filed = !Array.isArray(draft) && isRecord(draft) ? { ...draft } : {};
  if (measurement && masses.some(Boolean)) filed[keyOf(measurement)] = masses;
  else if (measurement) delete filed[keyOf(measurement)];
  return Object.keys(filed).length > 0 ? filed : undefined;
}
