// Each item's one name and one colour.
import {
  type BodyId,
  bodyRef,
  itemKey,
  type ItemKind,
  type ItemRef,
  type Roster,
  WALLS,
} from "../../../physics/index.ts";
import { gasColor } from "./gas.ts";
import { capitalised } from "../../text/words.ts";
import { type Kind, type SceneBodies, KINDS, ITEMS, BOX, sameBody } from "./table.ts";
import { itemIn, gasPlaceOf, writtenOf } from "./in-scene.ts";

/** Anything that knows the names that the user has given. */
export type Names = SceneBodies | Pick<Roster, "names">;

function givenName(item: ItemRef, within?: Names): string | undefined {
  if (!within) return undefined;
  return "names" in within ? within.names[itemKey(item)] : nameIn(within, item);
}

/** Without a name of its own, a joint goes by its kind, "Spring 2", and a block with pips is a die. */
export function nameIn(scene: SceneBodies, item: ItemRef): string | undefined {
  const block = item.kind === "block" && scene.blocks?.[item.index];
  if (block && block.pips) return block.name ?? `Die ${item.index + 1}`;
  const joint = item.kind === "joint" && scene.joints?.[item.index];
  if (!joint) return itemIn(scene, item)?.name;
  return joint.name ?? `${capitalised(joint.kind)} ${item.index + 1}`;
}

/** Its one name on screen: the user's, or "Ball 2" or "Box". Two may share one, so key by `itemKey`. */
export function bodyLabel(item: ItemRef, within?: Names): string {
  const noun = capitalised(ITEMS[item.kind].noun);
  return givenName(item, within) ?? (sameBody(item, BOX) ? noun : `${noun} ${item.index + 1}`);
}

/** Within a sentence: "Ball 2", "the box". */
export function bodyPhrase(item: ItemRef, within?: Names): string {
  return sameBody(item, BOX) ? (givenName(item, within) ?? "the box") : bodyLabel(item, within);
}

/** A message that speaks of items by their numbers, with their names in place of those. */
export function withNames(message: string, within: Names): string {
  return message.replaceAll(
    /\b(ball|die|block|ramp|joint) (\d+)\b/gi,
    (words, noun: string, number) => {
      const item = { kind: noun.toLowerCase() as ItemKind, index: Number(number) - 1 };
      return givenName(item, within) ?? words;
    },
  );
}

/** Either side of an impact: "Ball 2", "left wall". */
export function bodyOrWallLabel(id: BodyId, roster: Roster): string {
  return id < 0 ? `${WALLS[-1 - id]} wall` : bodyLabel(bodyRef(id, roster), roster);
}

/** An item's one colour, as `#rrggbb`. The balls of a gas share theirs. */
export function bodyColor(scene: SceneBodies, item: ItemRef): string {
  const isDie = item.kind === "block" && scene.blocks?.[item.index]?.pips;
  const { palette } = ITEMS[isDie ? "die" : item.kind];
  const place = gasPlaceOf(scene, item);
  const usual = place ? gasColor(scene, place.gas) : palette[item.index % palette.length];
  return writtenOf(scene, item)?.color ?? usual;
}

/** For a new body: `usual`, unless another body has it and some other colour is free. */
export function unusedColor(scene: SceneBodies, kind: Kind, usual: string): string {
  const taken = new Set([
    ...KINDS[kind].listed(scene).map((_, index) => bodyColor(scene, { kind, index })),
    ...scene.gas.map((_, index) => gasColor(scene, index)),
  ]);
  const { palette } = KINDS[kind === "block" && KINDS.die.palette.includes(usual) ? "die" : kind];
  return [usual, ...palette].find((color) => !taken.has(color)) ?? usual;
}
