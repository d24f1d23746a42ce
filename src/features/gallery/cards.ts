// The scenes that the gallery offers, and its search.
import { BUILT_IN_SCENES, IN_SPACE } from "../../scene/built-in/index.ts";
import { DICE_TRAY } from "../../scene/built-in/solids.ts";
import { hitName } from "../../scene/edits/bounces.ts";
import { isRecord } from "../../scene/fields/readers.ts";
import { INNER_KINDS, KINDS } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import { readScene } from "../../scene/schema.ts";
import { unpack } from "../share/packing.ts";
import { type Shelved, shelvedDate } from "../share/shelf.ts";

export interface Card {
  key: string;
  title: string;
  /** Null if it cannot be read. */
  scene: Scene | null;
  /** Says what happens in the run, so it is withheld while that is the question. */
  caption?: string;
  /** Says what the card is. */
  note?: string;
  /** What to call its run on the charts, where the name that a pin gets by itself will not do. */
  runName?: string;
  entry?: Shelved;
}

export interface CardGroup {
  heading: string;
  cards: Card[];
}

export const EMPTY_BOXES: Card[] = [
  {
    key: "empty box",
    title: "Empty box",
    scene: readScene({ version: 1, title: "My scene", box: { size: [4, 2] } }),
    note: "Build a scene of your own. Any that you edit is kept here.",
  },
  {
    key: "empty box in space",
    title: "Empty box in 3D",
    scene: readScene({ ...DICE_TRAY, title: "My scene in 3D", duration: 4 }),
    note: "Build a scene of balls, blocks and real dice, with gravity and friction.",
  },
];

/** The scenes in space come first, to stand beside the empty boxes where a newcomer sees them. */
export const BUILT_IN_GROUPS: CardGroup[] = [
  ...new Set([IN_SPACE, ...BUILT_IN_SCENES.map(({ group }) => group)]),
].map((heading) => ({
  heading,
  cards: BUILT_IN_SCENES.filter(({ group }) => group === heading).map(({ name, input }) => ({
    key: name,
    title: input.title,
    scene: readScene(input),
    caption: input.description,
  })),
}));

function sceneIn(code: string): Scene | null {
  try {
    const work = unpack(code);
    return readScene(isRecord(work) ? work.scene : undefined);
  } catch {
    return null;
  }
}

/** An entry is unpacked only once its card is drawn or searched. */
export function shelvedCard(entry: Shelved): Card {
  const { id, name, edited, saved, code } = entry;
  let scene: Scene | null | undefined;
  return {
    key: id,
    title: name,
    get scene() {
      return (scene ??= sceneIn(code));
    },
    note: `${edited ? "Last edited" : "Saved"} ${shelvedDate(saved)}.`,
    runName: edited ? undefined : name,
    entry,
  };
}

/** What a picture of the start cannot show, in a word or two. */
export function tagOf(scene: Scene): string | undefined {
  if (scene.method !== "exact") return "Fixed step";
  if (scene.integrator === "euler") return "Euler";
  if (scene.bumper) return "Bumpers";
  if (scene.box?.force) return "Driven box";
  if (scene.explosions.length > 0) return "Explosion";
  return scene.restitution < 1 ? hitName(scene) : undefined;
}

function traitsOf(scene: Scene): (string | false | undefined)[] {
  const kinds = INNER_KINDS.map((kind) => KINDS[kind]).filter((k) => k.listed(scene).length > 0);
  return [
    ...kinds.flatMap(({ noun, plural }) => [noun, plural]),
    tagOf(scene),
    scene.restitution < 1 ? "inelastic" : "elastic",
    scene.gravity.some((part) => part !== 0) && "gravity",
    scene.gas.length > 0 && "gas",
    scene.dimensions === 3 && "3D three dimensions space",
    scene.blocks?.some(({ pips }) => pips) && "real die dice cube",
    scene.track && "track 1D carts",
    [...scene.balls, ...(scene.blocks ?? [])].some(({ sticky }) => sticky) && "sticky clay",
    scene.ramps && "ramps",
    ...(scene.joints ?? []).map(({ kind }) => `${kind}s`),
  ];
}

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The cards in which every typed word begins some word. With `quiet`, no caption is searched. */
export function search(groups: CardGroup[], typed: string, quiet: boolean): CardGroup[] {
  const wanted = wordsOf(typed.replace(/\bpi\b/i, "π"));
  function matches({ title, caption, scene }: Card, heading: string): boolean {
    const texts = [title, heading, !quiet && caption, ...(scene ? traitsOf(scene) : [])];
    const words = wordsOf(texts.filter(Boolean).join(" "));
    return wanted.every((start) => words.some((word) => word.startsWith(start)));
  }
  return groups
    .map(({ heading, cards }) => ({
      heading,
      cards: wanted.length > 0 ? cards.filter((card) => matches(card, heading)) : cards,
    }))
    .filter(({ cards }) => cards.length > 0);
}
