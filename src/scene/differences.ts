import { formatQuantity } from "../text/quantities.ts";
import { toDegrees } from "../text/rounding.ts";
import { isRecord } from "./fields/readers.ts";
import { roundToFigures } from "../text/numbers.ts";
import type { Scene } from "./scene.ts";

/** One way in which two scenes differ, with each one's value and unit. */
export interface Difference {
  what: string;
  here: string;
  there: string;
  /** What and its value here, as short as a name needs: "m₁ = 2 kg". */
  brief: string;
}

/** A field's name on the screen, its unit, and what its absence means. */
type Term = [name: string, unit?: string, absent?: string];

const TERMS: Record<string, Term> = {
  duration: ["length of the run", "s"],
  startTime: ["forces’ clock at the start", "s"],
  gravity: ["gravity", "m/s²"],
  restitution: ["restitution", "", "the scene’s"],
  stick: ["balls stick together"],
  stuck: ["balls joined at the start"],
  track: ["held to a track"],
  bumper: ["bumpers", "", "none: impacts are instant"],
  stiffness: ["stiffness", "N/m"],
  step: ["time step", "s", "automatic"],
  broadPhase: ["search for neighbours"],
  leafSize: ["balls in a quadtree leaf"],
  position: ["position", "m"],
  velocity: ["velocity", "m/s"],
  size: ["size", "m"],
  radius: ["radius", "m"],
  tipRadius: ["tip radius", "m"],
  arm: ["arm", "m"],
  mass: ["mass", "kg", "immovable"],
  masses: ["tip masses", "kg"],
  inertia: ["moment of inertia", "kg·m²", "a thin frame’s"],
  angle: ["angle", "°"],
  spin: ["spin", "°/s"],
  x: ["force along x", "N"],
  y: ["force along y", "N"],
  torque: ["torque", "N·m"],
  time: ["time", "s"],
  energy: ["energy", "J"],
  balls: ["balls", "", "all"],
  count: ["number of balls"],
  speed: ["rms speed", "m/s"],
  region: ["region", "", "the whole box"],
};
const LISTS = { balls: "Ball", dice: "Die", gas: "Gas", explosions: "Explosion" } as const;
/** These change no run. */
const LOOKS = ["version", "title", "description", "color", "measurement"];
const MOST_LISTED = 40;

function write(key: string, value: unknown, figures: number): string {
  const [, unit = "", absent = "none"] = TERMS[key] ?? [];
  const number = (item: number) => {
    // The screen counts bodies from 1.
    if (key === "stuck" || key === "balls") return String(item + 1);
    const shown = roundToFigures(unit.startsWith("°") ? toDegrees(item) : item, figures);
    return String(shown).replace("e+", "e").replaceAll("-", "−");
  };
  const bare = (item: unknown): string => {
    if (typeof item === "number") return number(item);
    if (!Array.isArray(item)) return String(item);
    if (key === "radius" || key === "mass") return item.map(bare).join(" to ");
    return key === "size" ? item.map(bare).join(" × ") : `(${item.map(bare).join(", ")})`;
  };
  if (value === undefined || (Array.isArray(value) && value.length === 0)) return absent;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (isRecord(value)) {
    return Object.entries(value)
      .map(([part, item]) => `${TERMS[part]?.[0] ?? part} ${write(part, item, figures)}`)
      .join(", ");
  }
  return `${bare(value)}${unit.startsWith("°") ? "" : " "}${unit}`.trim();
}

const SYMBOLS: Record<string, string> = {
  restitution: "e",
  gravity: "g",
  mass: "m",
  radius: "r",
  velocity: "v",
};

function briefOf(
  owner: string,
  key: string,
  value: unknown,
  { what, here }: Omit<Difference, "brief">,
) {
  if (key === "bumper") {
    const stiffness = isRecord(value) ? value.stiffness : undefined;
    return typeof stiffness === "number" ? `k = ${formatQuantity(stiffness, "N/m")}` : "No bumpers";
  }
  const ball = /^Ball (\d+)$/.exec(owner)?.[1];
  if (!(key in SYMBOLS) || (owner && !ball)) return `${what} = ${here}`;
  const subscript = (ball ?? "").replaceAll(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
  return `${SYMBOLS[key]}${subscript} = ${here}`;
}

function* compareFields(owner: string, a: object, b: object): Generator<Difference> {
  const [ours, theirs] = [a, b].map((fields) => new Map<string, unknown>(Object.entries(fields)));
  for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
    if (LOOKS.includes(key) || (!owner && (key in LISTS || key === "box"))) continue;
    const [mine, other] = [ours.get(key), theirs.get(key)];
    if (key === "force") {
      const none = { x: 0, y: 0, torque: 0 };
      const filled = (force: unknown) => ({ ...none, ...(isRecord(force) && force) });
      yield* compareFields(owner, filled(mine), filled(other));
      continue;
    }
    if (JSON.stringify(mine) === JSON.stringify(other)) continue;
    if (key === "changed") {
      const [here, count] = [mine, other].map((set) => String(Object.keys(set ?? {}).length));
      const what = `${owner} balls set one by one`;
      const there = count === here ? `${count}, not all alike` : count;
      yield { what, here, there, brief: `${here} of ${owner} set` };
      continue;
    }
    // As many figures as it takes to tell the two apart.
    const figures = [4, 7, 10, 13, 17].find((n) => write(key, mine, n) !== write(key, other, n));
    if (!figures) continue;
    const name = TERMS[key]?.[0] ?? key;
    const what = owner ? `${owner} ${name}` : name[0].toUpperCase() + name.slice(1);
    const found = { what, here: write(key, mine, figures), there: write(key, other, figures) };
    yield { ...found, brief: briefOf(owner, key, mine, found) };
  }
}

function* compareScenes(a: Scene, b: Scene): Generator<Difference> {
  yield* compareFields("", a, b);
  if (a.box && b.box) yield* compareFields("Box", a.box, b.box);
  else if (a.box || b.box) {
    const [here, there] = [a, b].map(({ box }) => write("size", box?.size, 4));
    yield { what: "Box", here, there, brief: a.box ? "In a box" : "No box" };
  }
  const kinds = ["balls", "dice", "gas", "explosions"] as const;
  for (const kind of kinds) {
    const [here, there] = [a, b].map((scene) => String(scene[kind].length));
    const placed = kind === "balls" && a.gas.length + b.gas.length > 0;
    const what = placed ? "Balls outside a gas" : `Number of ${kind === "gas" ? "gases" : kind}`;
    if (here !== there) yield { what, here, there, brief: `${what} = ${here}` };
  }
  for (const kind of kinds) {
    for (let i = 0; i < Math.min(a[kind].length, b[kind].length); i++) {
      yield* compareFields(`${LISTS[kind]} ${i + 1}`, a[kind][i], b[kind][i]);
    }
  }
}

/** What makes the run of `here` differ from that of `there`, and whether there is more. */
export function differences(here: Scene, there: Scene): { list: Difference[]; more: boolean } {
  const list: Difference[] = [];
  for (const difference of compareScenes(here, there)) {
    if (list.length === MOST_LISTED) return { list, more: true };
    list.push(difference);
  }
  return { list, more: false };
}
