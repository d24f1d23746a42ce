import type { Vector } from "../../../physics/index.ts";
import {
  bodyCount,
  BOX,
  idOf,
  motionOf,
  refOf,
  bodyLabel,
  type BodyRef,
} from "../../scene/kinds/index.ts";
import { placeBody } from "../../scene/edits/placement.ts";
import type { BodyPatch } from "../../scene/edits/scene-edits.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Lab } from "../../store/store.ts";
import { nudge, type Handling, type Steps } from "./nudge.ts";
import { angleWords, placeWords, spinWords, velocityWords } from "./words/motion-words.ts";

/** The body after the selected one, or before it. The box comes last, and then they go round. */
export function nextBody({ setup, selected }: Lab, direction: 1 | -1): BodyRef | null {
  const bodies = bodyCount(setup);
  const count = bodies + Number(setup.box !== null);
  if (count === 0) return null;
  const body = selected.at(-1);
  const from = body ? (body.kind === "box" ? bodies : idOf(setup, body)) : Math.min(0, -direction);
  const place = (from + direction + count) % count;
  return place === bodies ? BOX : refOf(setup, place);
}

function makeRoom(patch: BodyPatch, scene: Scene, body: BodyRef): BodyPatch {
  if (!patch.position || body.kind === "box") return patch;
  const position = placeBody(scene, body, patch.position, 0);
  if (!position) throw new RangeError("There is no room for it there.");
  return { position };
}

/** One press of an arrow key on a body. Returns what to say, and whether it is a refusal. */
export function handle(
  get: () => Lab,
  body: BodyRef,
  { how, way, steps }: { how: Handling; way: Vector; steps: Steps },
): { words: string; refused: boolean } {
  const before = get();
  const { track } = before.scene;
  const refusal = before.concealed
    ? "The bodies stay as they are while you predict."
    : before.editMotion(
        body,
        (now) => nudge(now, how, way, steps, track),
        (patch, scene) => makeRoom(patch, scene, body),
      );
  if (refusal) return { words: refusal, refused: true };
  const { present, scene } = get();
  const motion = motionOf(present.world, body);
  let words = velocityWords(motion);
  if (how === "move") words = placeWords(motion, track);
  if (how === "turn") words = way[0] !== 0 ? angleWords(motion) : spinWords(motion);
  const still = scene === before.scene ? "still " : "";
  return { words: `${bodyLabel(body)} is ${still}${words}.`, refused: false };
}
