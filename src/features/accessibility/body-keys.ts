import {
  isSolid,
  solidStateOf,
  toVec3,
  toVector,
  type AnyVector,
  type Vec3,
  type Vector,
} from "../../../physics/index.ts";
import {
  bodyCount,
  bodyLabel,
  type BodyPatch,
  type BodyRef,
  BOX,
  idOf,
  bodyRef,
  type ItemRef,
  rosterOf,
  sameBody,
  turns,
  motionOf,
  type SceneBody,
  planeSpin,
  spinOf,
} from "../../scene/kinds/index.ts";
import { along, withSpeed } from "../../analysis/instruments/geometry.ts";
import { makeRoom } from "../../scene/edits/placement.ts";
import { byAxis } from "../../scene/edits/space-framing.ts";
import { scaled } from "../building/figures.ts";
import { SHAPING, type Handle } from "../building/handles.ts";
import { changed } from "../building/layout.ts";
import { fitAmongPieces } from "../building/moving.ts";
import { roundTo, toDegrees, toRadians } from "../../text/rounding.ts";
import type { Lab } from "../../store/store.ts";
import { angleWords, placeWords, solidWords, spinWords, velocityWords } from "./words.ts";

/** What the arrow keys change in a body. */
export type Handling = "move" | "aim" | "steer" | "turn";

/** What one press is worth, in m, m/s, degrees and degrees a second. */
export interface Steps {
  length: number;
  speed: number;
  angle: number;
  spin: number;
}

const PREDICTING = "The bodies stay as they are while you predict.";

/** Onto the next multiple of `step`, so that round values, and zero, can be reached exactly. */
function stepped(value: number, steps: number, step: number): number {
  return steps === 0 ? value : roundTo(value + steps * step, step);
}

function steer([vx, vy]: Vector, [across, up]: Vector, steps: Steps, track: boolean): Vector {
  // Without its last bits, which would otherwise drift with every turn.
  const before = Number(Math.hypot(vx, vy).toPrecision(14));
  const speed = Math.max(0, stepped(before, up, steps.speed));
  if (track) return [(Math.sign(across) || Math.sign(vx) || 1) * speed + 0, 0];
  const degrees = stepped(toDegrees(Math.atan2(vy, vx)), -across, steps.angle);
  // cos 90° is 6e-17 in floating point, and straight up must be exactly that.
  const part = (share: number) => (Math.abs(share) < 1e-12 ? 0 : speed * share + 0);
  return [part(Math.cos(toRadians(degrees))), part(Math.sin(toRadians(degrees)))];
}

/** The change that so many steps to the right and up make. Left turns anticlockwise. */
export function nudge(
  now: SceneBody,
  how: Handling,
  way: Vector,
  steps: Steps,
  track: boolean,
): BodyPatch {
  const [across, up] = way;
  const shifted = ([x, y]: Vector, step: number): Vector => [
    stepped(x, across, step),
    stepped(y, track ? 0 : up, step),
  ];
  if (how === "move") return { position: shifted(toVector(now.position), steps.length) };
  if (how === "aim") return { velocity: shifted(toVector(now.velocity), steps.speed) };
  if (how === "steer") return { velocity: steer(toVector(now.velocity), way, steps, track) };
  if (!("spin" in now)) throw new RangeError("A ball does not turn. Press S to steer it.");
  return across !== 0
    ? { angle: toRadians(stepped(toDegrees(now.angle ?? 0), -across, steps.angle)) }
    : { spin: toRadians(stepped(toDegrees(planeSpin(now)), up, steps.spin)) };
}

/** As `nudge`, with steps towards the viewer too. Steering turns about y, and keeps the climb's angle. */
export function nudgeSolid(now: SceneBody, how: Handling, way: Vec3, steps: Steps): BodyPatch {
  const shifted = (vector: AnyVector, step: number) =>
    byAxis((i) => stepped(toVec3(vector)[i], way[i], step));
  if (how === "move") return { position: shifted(now.position, steps.length) };
  if (how === "aim") return { velocity: shifted(now.velocity, steps.speed) };
  if (how === "turn") {
    // The near side goes the way of the arrow, as it does under the pointer.
    const [spin, about] = [spinOf(now), [-way[1], way[0], way[2]]];
    return {
      spin: byAxis((i) =>
        about[i] === 0 ? spin[i] : toRadians(stepped(toDegrees(spin[i]), about[i], steps.spin)),
      ),
    };
  }
  const [vx, vy, vz] = toVec3(now.velocity);
  if (way[1] !== 0) {
    const speed = Math.max(0, stepped(Math.hypot(vx, vy, vz), way[1], steps.speed));
    return { velocity: withSpeed([vx, vy, vz], speed) };
  }
  const [x, away] = steer([vx, -vz], [way[0], 0], steps, false);
  return { velocity: [x, vy, 0 - away] };
}

/** The item after the selected one, or before it. The box comes last, and then they go round. */
export function nextBody({ setup, selected }: Lab, direction: 1 | -1): ItemRef | null {
  const items = bodyCount(setup) + setup.ramps.length + setup.joints.length;
  const count = items + Number(setup.box !== null);
  if (count === 0) return null;
  const item = selected.at(-1);
  const from = item ? (sameBody(item, BOX) ? items : idOf(setup, item)) : Math.min(0, -direction);
  const place = (from + direction + count) % count;
  return place === items ? BOX : bodyRef(place, rosterOf(setup));
}

/**
 * One press of an arrow key on a handle of the selected item, or without one on the whole of a ramp
 * or a joint. It snaps to what is less than half a step away, so that the next step gets free again.
 */
export function reshape(
  get: () => Lab,
  item: ItemRef,
  held: Handle | undefined,
  way: Vector,
  step: number,
) {
  const { scene, concealed, editScene } = get();
  const [by, magnet] = [scaled(way, step), 0.45 * step];
  const changes = () =>
    held?.drag(along(held.at, by), magnet) ??
    SHAPING[item.kind]?.shift?.(scene, item, by, magnet) ??
    [];
  const refusal = concealed ? PREDICTING : editScene((start) => changed(start, changes()));
  const now = get().scene;
  const words = `${bodyLabel(item, now)} is ${SHAPING[item.kind]?.reading(now, item.index)}.`;
  return { words: refusal ?? words, refused: refusal !== null };
}

/** One press of an arrow key on a body. Returns what to say, and whether it is a refusal. */
export function handle(
  get: () => Lab,
  body: BodyRef,
  { how, way, steps }: { how: Handling; way: AnyVector; steps: Steps },
): { words: string; refused: boolean } {
  const before = get();
  const { track } = before.scene;
  const solid = isSolid(before.setup);
  function change(now: SceneBody): BodyPatch {
    if (solid) return nudgeSolid(now, how, toVec3(way), steps);
    const turning = turns(body, before.setup) ? { angle: 0, spin: 0, ...now } : now;
    return nudge(turning, how, toVector(way), steps, track);
  }
  const fit = solid ? makeRoom : fitAmongPieces;
  const refusal = before.concealed
    ? PREDICTING
    : before.editMotion(body, change, (patch, scene) => fit(patch, scene, body, 0));
  if (refusal) return { words: refusal, refused: true };
  const { present, scene } = get();
  const motion = motionOf(present.world, body);
  let words = velocityWords(motion);
  if (how === "move") words = placeWords(motion, track);
  if (how === "turn") words = way[0] !== 0 ? angleWords(motion) : spinWords(motion);
  if (solid) {
    const said = solidWords(solidStateOf(present.world, body.kind, body.index));
    words = how === "move" ? said.position : how === "turn" ? said.spin : said.velocity;
  }
  const still = scene === before.scene ? "still " : "";
  return { words: `${bodyLabel(body, scene)} is ${still}${words}.`, refused: false };
}
