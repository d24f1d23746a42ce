import { BUILT_IN_SCENES } from "../../scene/built-in/index.ts";
import { differences } from "../../scene/differences.ts";
import { hitName } from "../../scene/edits/bounces.ts";
import type { Scene } from "../../scene/scene.ts";
import { readScene, SCENE_FIELDS } from "../../scene/schema.ts";
import { capitalised } from "../../text/words.ts";
import { withoutMystery } from "../visibility/policy.ts";
import { distinctName, LONGEST_PIN_NAME, type SavedPin } from "../../run/pins.ts";

/** The runs that share the charts. */
type Neighbours = { scene: Scene; hiddenBall: number | null; pins: readonly SavedPin[] };

const MOST_TERMS = 3;
const THIS_RUN = "This run";

/** A pin is stored under its scene's title until the user names it. */
function isUnnamed({ name, scene }: SavedPin): boolean {
  const title = scene.title.trim().slice(0, LONGEST_PIN_NAME);
  return name === title || name.replace(/ \(\d+\)$/, "") === title;
}

const OF_HITS = [SCENE_FIELDS.restitution, SCENE_FIELDS.stick].map(({ name }) => capitalised(name));

/** How a scene differs from another of its title. The kind of hit comes first, and by its name. */
function termsAgainst(scene: Scene, other: Scene): string[] {
  const hit = hitName(scene) === hitName(other) ? [] : [hitName(scene)];
  const rest = differences(scene, other).list.filter(({ what }) => !OF_HITS.includes(what));
  return [...hit, ...rest.map(({ brief }) => brief)];
}

/** Whether a scene's title already stands for its kind of hit. */
function hitsAsBuilt({ title, restitution }: Scene): boolean {
  const source = BUILT_IN_SCENES.find(({ input }) => input.title === title);
  return !!source && readScene(source.input).restitution === restitution;
}

/** What sets a scene apart from the others of its title, and its title unless it is on the stage. */
function describe(scene: Scene, others: Scene[], titleOnStage: string): string {
  const siblings = others.filter(({ title }) => title === scene.title);
  const lists = siblings.map((other) => termsAgainst(scene, other));
  // The first difference from each sibling is never left out, so that no two get one name.
  const needed = new Set(lists.flatMap((list) => list.slice(0, 1)));
  const all = [...new Set([...needed, ...lists.flat()])];
  const kept = all.slice(0, Math.max(MOST_TERMS, needed.size));
  const hit = hitName(scene);
  const terms = kept.filter((term) => term !== hit).toSorted();
  if (all.length > kept.length) terms.push("…");
  const lossier = others.some(({ restitution }) => restitution > scene.restitution);
  if (kept.includes(hit) || (lossier && !hitsAsBuilt(scene))) terms.unshift(hit);
  if (scene.title === titleOnStage && kept.length > 0) return terms.join(", ");
  // The title comes last, since a long name is cut short at its end.
  return [...terms, scene.title].join(", ");
}

/** The names of the pins, and last that of the present run. */
function namesOf({ pins, ...lab }: Neighbours): string[] {
  // A pin that has a name of its own needs no telling apart from the others.
  const unnamed = [...pins.filter(isUnnamed), lab];
  const plain = ({ scene }: { scene: Scene }) => withoutMystery(lab, scene);
  const described = (run: { scene: Scene }) =>
    describe(plain(run), unnamed.filter((other) => other !== run).map(plain), lab.scene.title);
  const taken = pins.filter((pin) => !isUnnamed(pin)).map(({ name }) => ({ name }));
  const names = pins.map((pin) => {
    if (!isUnnamed(pin)) return pin.name;
    const name = distinctName(described(pin), taken, Infinity);
    taken.push({ name });
    return name;
  });
  const present = described(lab);
  return [...names, unnamed.length === 1 || names.includes(present) ? THIS_RUN : present];
}

/** Views ask at every frame, and comparing scenes is slow. */
const known = new WeakMap<Neighbours["pins"], Neighbours & { names: string[] }>();

function knownNames({ scene, pins, hiddenBall }: Neighbours): string[] {
  let entry = known.get(pins);
  if (entry?.scene !== scene || entry.hiddenBall !== hiddenBall) {
    entry = { scene, pins, hiddenBall, names: namesOf({ scene, pins, hiddenBall }) };
    known.set(pins, entry);
  }
  return entry.names;
}

/** What one of `pins` is called on the screen: the user's name for it, or what sets it apart. */
export function shownName(pin: SavedPin, neighbours: Neighbours): string {
  return knownNames(neighbours)[neighbours.pins.indexOf(pin)] ?? pin.name;
}

/** What the run on the stage is called beside the pins. */
export function presentName(neighbours: Neighbours): string {
  return knownNames(neighbours)[neighbours.pins.length];
}
