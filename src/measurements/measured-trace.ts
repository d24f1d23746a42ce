import type { ChartedRun } from "../charts/series.ts";
import { MOST_PINS } from "../run/pins.ts";
import { countBefore, type Trace } from "../run/trace.ts";
import type { BodyRef } from "../store/state.ts";
import { layInScene } from "./in-scene.ts";

/** A measurement's points of the quantity that a line shows. */
export interface Measured {
  trace: Trace;
  simulated: boolean;
}

/** About as many velocities as a chart can show. Longer steps between them lessen their noise. */
const MOST_VELOCITIES = 40;

type State = Record<"x" | "y" | "vx" | "vy" | "m" | "gx" | "gy", number>;
const kinetic = ({ m, vx, vy }: State) => (m * (vx * vx + vy * vy)) / 2;
const potential = ({ m, x, y, gx, gy }: State) => -m * (gx * x + gy * y);

/** By the name of the recorded channel: how to work it out, and the axis that it needs. */
const QUANTITIES: Partial<Record<string, [read: (state: State) => number, axis?: number]>> = {
  x: [({ x }) => x, 0],
  y: [({ y }) => y, 1],
  vx: [({ vx }) => vx, 0],
  vy: [({ vy }) => vy, 1],
  xMomentum: [({ m, vx }) => m * vx, 0],
  yMomentum: [({ m, vy }) => m * vy, 1],
  kinetic: [kinetic],
  potential: [potential],
  energy: [(state) => kinetic(state) + potential(state)],
};

/**
 * The measured values of a body's channel, or of a total. They are in the lab's frame, so a run
 * seen from another has none; nor have the runs of a sweep, which would only repeat them.
 */
export function measuredOf(
  { scene, recording, pin }: ChartedRun,
  channel: string,
  body?: BodyRef,
): Measured | undefined {
  const laid = layInScene(scene);
  const [read, axis] = QUANTITIES[channel] ?? [];
  if (!laid || !read || recording.frame.reference.kind !== "lab") return undefined;
  const { t, places, axes, impacts } = laid;
  const { masses, simulated } = scene.measurement!;
  const bodies = body ? [body.index] : [...places.keys()];
  const covered = body ? body.kind === "ball" : recording.bodyCount === places.length;
  const seen = bodies.every(
    (index) => axes[index]?.[axis ?? 0] || (axes[index] && axis === undefined),
  );
  if (!covered || !seen || (pin && pin.style >= MOST_PINS)) return undefined;

  const [first, end] = [0, recording.duration].map((time) => countBefore(t, 1, time));
  const reach = channel.length === 1 ? 0 : Math.ceil((end - first) / MOST_VELOCITIES) || 1;
  const [gx, gy] = scene.gravity;
  const points: number[] = [];
  for (let row = first + reach; t[row] <= recording.duration; row += reach || 1) {
    const [from, to] = [row - reach, row + reach];
    const smooth = impacts.every((time) => time <= t[from] || time >= t[to]);
    if (!smooth || !(t[to] <= recording.duration)) continue;
    const value = bodies.reduce((sum, index) => {
      const path = places[index];
      const [vx, vy] = [0, 1].map((k) => (path[to][k] - path[from][k]) / (t[to] - t[from]));
      const [x, y] = path[row];
      return sum + read({ x, y, vx, vy, gx, gy, m: masses?.[index] ?? scene.balls[index].mass });
    }, 0);
    if (Number.isFinite(value)) points.push(t[row], value);
  }
  return { trace: Float64Array.from(points), simulated };
}
