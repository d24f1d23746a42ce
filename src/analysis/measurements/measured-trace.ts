import { AT_REST } from "../../frames/frame.ts";
import { MOST_PINS, type Pin } from "../../run/pins.ts";
import type { Recording } from "../../run/recording.ts";
import { countBefore, valueAt, type Trace } from "../../run/trace.ts";
import type { BodyRef } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import { overlayOf } from "./overlay.ts";

/** A recorded run of the scene that holds the measurement. */
interface ModelRun {
  scene: Scene;
  recording: Recording;
  pin?: Pin;
}

/** A measurement's points of the quantity that a line shows. */
export interface Measured {
  trace: Trace;
  simulated: boolean;
}

/** About as many velocities as a chart can show. Longer steps between them lessen their noise. */
const MOST_VELOCITIES = 40;

type Moving = Record<"x" | "y" | "vx" | "vy" | "m", number>;
type State = Moving & Record<"gx" | "gy", number>;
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
 * The motion of the run's frame at a time, where the measured bodies are as given. A frame that
 * rides on bodies rides on the measured ones. Null if the measurement cannot place the frame.
 */
function frameOf({ scene, recording }: ModelRun, count: number) {
  const { reference, accelerates, turns } = recording.frame;
  if (reference.kind === "lab") return () => AT_REST;
  if (reference.kind === "ball") {
    return reference.index < count ? (bodies: Moving[]) => bodies[reference.index] : null;
  }
  if (reference.kind === "box") {
    if (!scene.box || scene.box.angle !== 0 || accelerates || turns) return null;
    const [[x, y], [vx, vy]] = [scene.box.position, scene.box.velocity];
    return (_: Moving[], time: number) => ({ x: x + vx * time, y: y + vy * time, vx, vy });
  }
  const others = recording.mass - scene.balls.slice(0, count).reduce((sum, b) => sum + b.mass, 0);
  if (Math.abs(others) > 1e-9 * recording.mass) return null;
  return (bodies: Moving[]) => {
    const mass = bodies.reduce((sum, { m }) => sum + m, 0);
    const mean = (key: keyof Moving) => bodies.reduce((sum, b) => sum + b.m * b[key], 0) / mass;
    return { x: mean("x"), y: mean("y"), vx: mean("vx"), vy: mean("vy") };
  };
}

/**
 * The measured values of a body's channel, or of a total, in the run's frame. The runs of a sweep
 * have none, since they would only repeat them.
 */
export function measuredOf(run: ModelRun, channel: string, body?: BodyRef): Measured | undefined {
  const { scene, recording, pin } = run;
  const overlay = overlayOf(scene);
  const [read, axis] = QUANTITIES[channel] ?? [];
  const frameAt = overlay && frameOf(run, overlay.places.length);
  if (!overlay || !read || !frameAt) return undefined;
  const { t, places, axes, impacts } = overlay;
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
    const inLab = places.map((path, index): Moving => {
      const [vx, vy] = [0, 1].map((k) => (path[to][k] - path[from][k]) / (t[to] - t[from]));
      const [x, y] = path[row];
      return { x, y, vx, vy, m: masses?.[index] ?? scene.balls[index].mass };
    });
    const frame = frameAt(inLab, t[row]);
    const value = bodies.reduce((sum, index) => {
      const { x, y, vx, vy, m } = inLab[index];
      const relative = { x: x - frame.x, y: y - frame.y, vx: vx - frame.vx, vy: vy - frame.vy };
      return sum + read({ ...relative, m, gx, gy });
    }, 0);
    if (Number.isFinite(value)) points.push(t[row], value);
  }
  return { trace: Float64Array.from(points), simulated };
}

/** One coordinate of one body, in the scene's axes and on its clock. All in metres. */
export interface Comparison {
  body: number;
  axis: "x" | "y";
  model: Trace;
  measured: Trace;
  /** Measured less model. */
  residuals: Trace;
}

/** Empty where the run shows no measured points. */
export function compareWithModel(run: ModelRun): Comparison[] {
  const { bodies, reached } = run.recording;
  if (!overlayOf(run.scene)) return [];
  return bodies.flatMap(({ body, traces }) =>
    (["x", "y"] as const).flatMap((axis) => {
      const all = measuredOf(run, axis, body)?.trace ?? new Float64Array();
      // A run that has stopped short says nothing about later points.
      const measured = all.filter((_, at) => all[at - (at % 2)] <= reached);
      if (measured.length === 0) return [];
      const model = traces[axis];
      const residuals = measured.map((value, at) =>
        at % 2 === 0 ? value : value - valueAt(model, measured[at - 1]),
      );
      return { body: body.index, axis, model, measured, residuals };
    }),
  );
}

export function rootMeanSquare(comparisons: Comparison[]): number {
  const values = comparisons.flatMap(({ residuals }) => [...residuals].filter((_, at) => at % 2));
  return Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
}
