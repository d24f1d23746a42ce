// A coordinate's rate against the coordinate, over a run.
import type { Setup } from "../../../physics/index.ts";
import type { Recording } from "../../run/recording.ts";
import { valueAt } from "../../run/trace.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import { type BodyRef, exists, type Motion, sameBody, turns } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import { reducedOf } from "./derivation.ts";
import type { Coordinate } from "./reduced.ts";

const X: Coordinate = { name: "x", symbol: "x", angular: false, of: ({ x, vx }) => [x, vx] };
const Y: Coordinate = { name: "y", symbol: "y", angular: false, of: ({ y, vy }) => [y, vy] };
const TURN: Coordinate = {
  name: "Own angle",
  symbol: "θ",
  angular: true,
  of: ({ angle, spin }) => [angle, spin],
};

/** That of the body's apparatus comes first. It is measured in the lab, so no other frame has it. */
export function coordinatesOf(scene: Scene, setup: Setup, body: BodyRef, inLab: boolean) {
  const own = inLab ? reducedOf({ scene, setup, body })?.coordinate : undefined;
  const all = [own, X, !scene.track && Y, turns(body, setup) && !own?.angular && TURN];
  return all.filter((coordinate) => !!coordinate);
}

/** The like coordinate of the same body in another scene, whose apparatus may stand elsewhere. */
export function coordinateIn(scene: Scene, body: BodyRef, inLab: boolean, { name }: Coordinate) {
  const plain = [X, Y, TURN].find((coordinate) => coordinate.name === name);
  if (plain) return plain;
  const setup = buildSetup(scene);
  if (!exists(setup, body)) return undefined;
  return coordinatesOf(scene, setup, body, inLab).find((other) => other.name === name);
}

export interface PhasePoint {
  t: number;
  value: number;
  rate: number;
}

/**
 * The body's recorded states. Null if it has no record, or if the record holds only each trace's
 * highs and lows, which are not from the same instants.
 */
export function phasePath(recording: Recording, body: BodyRef, { of }: Coordinate) {
  const traces = recording.bodies.find((record) => sameBody(record.body, body))?.traces;
  if (!traces || (recording.thinned && !recording.noisy)) return null;
  const { x, y, angle, vx, vy, spin } = traces;
  // Each trace leaves out its own level stretches, so their times are merged.
  const times = [x, y, angle, vx, vy, spin].flatMap((trace) =>
    Array.from({ length: trace.length / 2 }, (_, k) => trace[2 * k]),
  );
  return Array.from(Float64Array.from(new Set(times)).sort(), (t): PhasePoint => {
    const at = (part: keyof Motion) => valueAt(traces[part], t);
    const place = { x: at("x"), y: at("y"), angle: at("angle") };
    const [value, rate] = of({ ...place, vx: at("vx"), vy: at("vy"), spin: at("spin") });
    return { t, value, rate };
  });
}

/** Whether an angle from the vertical has gone over the top between two points. */
export function wrapsRound(coordinate: Coordinate, from: PhasePoint, to: PhasePoint): boolean {
  return coordinate.angular && coordinate !== TURN && Math.abs(to.value - from.value) > Math.PI;
}
