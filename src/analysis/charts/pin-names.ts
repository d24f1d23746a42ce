import { differences } from "../../scene/differences.ts";
import type { Scene } from "../../scene/scene.ts";
import { withoutMystery } from "../visibility/policy.ts";
import { distinctName, LONGEST_PIN_NAME, type SavedPin } from "../../run/pins.ts";

/** The runs that share the charts. */
type Neighbours = { scene: Scene; hiddenBall: number | null; pins: readonly SavedPin[] };

const MOST_TERMS = 3;

/** A pin is stored under its scene's title until the user names it. */
function isUnnamed({ name, scene }: SavedPin): boolean {
  const title = scene.title.trim().slice(0, LONGEST_PIN_NAME);
  return name === title || name.replace(/ \(\d+\)$/, "") === title;
}

/** What sets a scene apart from the others of its title, and its title if any has another. */
function describe(scene: Scene, others: Scene[]): string {
  const siblings = others.filter(({ title }) => title === scene.title);
  const lists = siblings.map((other) => differences(scene, other).list.map(({ brief }) => brief));
  // The first difference from each sibling is never left out, so that no two get one name.
  const needed = new Set(lists.flatMap((list) => list.slice(0, 1)));
  const all = [...new Set([...needed, ...lists.flat()])];
  const terms = all.slice(0, Math.max(MOST_TERMS, needed.size)).toSorted();
  if (all.length > terms.length) terms.push("…");
  if (siblings.length === others.length) return terms.join(", ") || scene.title;

  const e = `e = ${scene.restitution}`;
  const lossier = others.some(({ restitution }) => restitution > scene.restitution);
  if (lossier && !terms.some((term) => term.startsWith("e = "))) terms.unshift(e);
  // The title comes last, since a long name is cut short at its end.
  return [...terms, scene.title].join(", ");
}

function namesOf({ pins, ...lab }: Neighbours): string[] {
  const [present, ...pinned] = [lab, ...pins].map(({ scene }) => withoutMystery(lab, scene));
  const taken = pins.filter((pin) => !isUnnamed(pin)).map(({ name }) => ({ name }));
  return pins.map((pin, index) => {
    if (!isUnnamed(pin)) return pin.name;
    const others = [present, ...pinned.toSpliced(index, 1)];
    const name = distinctName(describe(pinned[index], others), taken, Infinity);
    taken.push({ name });
    return name;
  });
}

/** Views ask at every frame, and comparing scenes is slow. */
const known = new WeakMap<Neighbours["pins"], Neighbours & { names: string[] }>();

/** What one of `pins` is called on the screen: the user's name for it, or what sets it apart. */
export function shownName(pin: SavedPin, { scene, pins, hiddenBall }: Neighbours): string {
  let entry = known.get(pins);
  if (entry?.scene !== scene || entry.hiddenBall !== hiddenBall) {
    entry = { scene, pins, hiddenBall, names: namesOf({ scene, pins, hiddenBall }) };
    known.set(pins, entry);
  }
  return entry.names[pins.indexOf(pin)] ?? pin.name;
}
