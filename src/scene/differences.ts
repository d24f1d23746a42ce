import { bodyNamed, JOINT_FIELDS } from "./kinds/joint.ts";
import { bodyLabel, withNames } from "./kinds/index.ts";
import { roundToFigures } from "../text/numbers.ts";
import { formatQuantity } from "../text/quantities.ts";
import { toDegrees } from "../text/rounding.ts";
import type { Field, FieldTable } from "./fields/field.ts";
import { isRecord } from "./fields/readers.ts";
import { BOX_FIELDS } from "./kinds/box.ts";
import { FORCE_FIELDS } from "./kinds/kind.ts";
import type { Scene } from "./scene.ts";
import { SCENE_FIELDS, TABLE_FIELDS } from "./schema.ts";
import { capitalised } from "../text/words.ts";

/** One way in which two scenes differ, with each one's value and unit. */
export interface Difference {
  what: string;
  here: string;
  there: string;
  /** What and its value here, as short as a name needs: "m₁ = 2 kg". */
  brief: string;
}

const MOST_LISTED = 40;

/** With its unit. */
export function writeValue(field: Field, value: unknown, figures: number): string {
  const { unit = "", absent = "none", separator, of = {} } = field;
  const inDegrees = unit.startsWith("°");
  const bare = (item: unknown): string => {
    if (Array.isArray(item)) {
      return separator ? item.map(bare).join(separator) : `(${item.map(bare).join(", ")})`;
    }
    if (typeof item !== "number") return String(item);
    if (field.indices) return String(item + 1);
    const shown = roundToFigures(inDegrees ? toDegrees(item) : item, figures);
    return String(shown).replace("e+", "e").replaceAll("-", "−");
  };
  if (value === undefined || (Array.isArray(value) && value.length === 0)) return absent;
  if (field === JOINT_FIELDS.a || field === JOINT_FIELDS.b)
    return bodyLabel(bodyNamed(bare(value)));
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!isRecord(value)) return `${bare(value)}${inDegrees ? "" : " "}${unit}`.trim();
  return Object.entries(value)
    .map(([key, item]) => `${of[key].name} ${writeValue(of[key], item, figures)}`)
    .join(", ");
}

/** The scene's and the balls' fields go by their symbols: "e = 1", "m₂ = 3 kg". */
function briefOf(owner: string, field: Field, value: unknown, what: string, here: string) {
  if (field === SCENE_FIELDS.bumper) {
    const stiffness = isRecord(value) ? value.stiffness : undefined;
    return typeof stiffness === "number" ? `k = ${formatQuantity(stiffness, "N/m")}` : "No bumpers";
  }
  if (field === SCENE_FIELDS.dimensions) return value ? "In space" : "In the plane";
  if (field === SCENE_FIELDS.table) {
    return isRecord(value)
      ? `Table, μ = ${writeValue(TABLE_FIELDS.friction, value.friction, 4)}`
      : "No table";
  }
  if (field.name === "position") return `${owner} at ${here}`;
  const ball = /^Ball (\d+)$/.exec(owner)?.[1];
  if (!field.symbol || (owner && !ball)) return `${what} = ${here}`;
  const subscript = (ball ?? "").replaceAll(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
  return `${field.symbol}${subscript} = ${here}`;
}

function* compareFields(
  owner: string,
  fields: FieldTable,
  a: object,
  b: object,
): Generator<Difference> {
  for (const [key, field] of Object.entries(fields)) {
    if (field.inert || field.entry || field === SCENE_FIELDS.box) continue;
    const [mine, other] = [a, b].map((values) => Reflect.get(values, key));
    if (JSON.stringify(mine) === JSON.stringify(other)) continue;
    const what = owner ? `${owner} ${field.name}` : capitalised(field.name);
    if (key === "force") {
      const none = Object.fromEntries(Object.keys(FORCE_FIELDS).map((part) => [part, 0]));
      yield* compareFields(owner, FORCE_FIELDS, { ...none, ...mine }, { ...none, ...other });
    } else if (key === "load" && mine && other) {
      yield* compareFields(what, field.of!, mine, other);
    } else if (key === "changed") {
      const [here, count] = [mine, other].map((set) => String(Object.keys(set ?? {}).length));
      const there = count === here ? `${count}, not all alike` : count;
      const balls = here === "1" ? "1 ball" : `${here} balls`;
      const brief = here === "0" ? `${owner} at random` : `${owner} with ${balls} set`;
      yield { what, here, there, brief };
    } else {
      // As many figures as it takes to tell the two apart.
      const figures = [4, 7, 10, 13, 17].find(
        (n) => writeValue(field, mine, n) !== writeValue(field, other, n),
      );
      if (!figures) continue;
      const [here, there] = [mine, other].map((value) => writeValue(field, value, figures));
      yield { what, here, there, brief: briefOf(owner, field, mine, what, here) };
    }
  }
}

/** A box or a ramp that has a restitution of its own in one scene may still bounce as the other's does. */
function asBouncing(a: Scene, b: Scene, walls: { restitution?: number }[]): object[] {
  if (walls.every(({ restitution }) => restitution === undefined)) return walls;
  return walls.map((wall, k) => ({
    ...wall,
    restitution: wall.restitution ?? [a, b][k].restitution,
  }));
}

function* compareScenes(a: Scene, b: Scene): Generator<Difference> {
  yield* compareFields("", SCENE_FIELDS, a, b);
  if (a.box && b.box) {
    const [ours, theirs] = asBouncing(a, b, [a.box, b.box]);
    yield* compareFields("Box", BOX_FIELDS, ours, theirs);
  } else if (a.box || b.box) {
    const [here, there] = [a, b].map(({ box }) => writeValue(BOX_FIELDS.size, box?.size, 4));
    yield { what: "Box", here, there, brief: a.box ? "In a box" : "No box" };
  }
  const lists = Object.entries<Field>(SCENE_FIELDS).filter(([, { entry }]) => entry);
  const both = (key: string) => [a, b].map((scene): object[] => Reflect.get(scene, key) ?? []);
  for (const [key, { name, entry = name }] of lists) {
    const [here, there] = both(key).map(({ length }) => String(length));
    const besideGas = key === "balls" && a.gas.length + b.gas.length > 0;
    const what = besideGas ? "Balls outside a gas" : `Number of ${name}`;
    const counted = `${here === "0" ? "No" : here} ${here === "1" ? entry.toLowerCase() : name}`;
    const brief = besideGas ? `${counted} outside a gas` : counted;
    if (here !== there) yield { what, here, there, brief };
  }
  for (const [key, { entry, of = {} }] of lists) {
    const [ours, theirs] = both(key);
    for (let i = 0; i < Math.min(ours.length, theirs.length); i++) {
      const pair = [ours[i], theirs[i]];
      const [mine, other] = key === "ramps" ? asBouncing(a, b, pair) : pair;
      yield* compareFields(`${entry} ${i + 1}`, of, mine, other);
    }
  }
}

/** What makes the run of `here` differ from that of `there`, and whether there is more. */
export function differences(here: Scene, there: Scene): { list: Difference[]; more: boolean } {
  const list: Difference[] = [];
  for (const difference of compareScenes(here, there)) {
    if (list.length === MOST_LISTED) return { list, more: true };
    const { what, brief } = difference;
    list.push({
      what: withNames(what, here),
      here: withNames(difference.here, here),
      there: withNames(difference.there, there),
      brief: withNames(brief, here),
    });
  }
  return { list, more: false };
}
