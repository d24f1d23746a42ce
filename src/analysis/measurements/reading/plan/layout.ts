import { isPosition, type Assignment, type Plan } from "../plan.ts";
import { timeBeside } from "./runs.ts";

/** A position column and the time column that goes with it, if there is one. */
export interface Series {
  position: Assignment;
  time: Assignment | null;
}

export interface RunLayout {
  name: string;
  series: Series[];
  /** The numbers of its bodies, in order. */
  bodies: number[];
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** By their numbers, if their names differ in nothing else; otherwise as they come in the file. */
export function inNumberOrder<Item>(items: Item[], nameOf: (item: Item) => string): Item[] {
  const stems = new Set(items.map((item) => nameOf(item).replace(/\d+/g, "").trim()));
  if (stems.size > 1) return items;
  return items.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), "en", { numeric: true }));
}

/** The runs that a plan describes. */
export function layoutOf({ columns }: Plan): RunLayout[] {
  const timesIn = groupBy(
    columns.filter(({ role }) => role === "time"),
    ({ table }) => table,
  );
  const runs = [...groupBy(columns.filter(isPosition), ({ run }) => run)].map(
    ([name, positions]) => {
      const series = positions.map((position) => {
        const all = timesIn.get(position.table) ?? [];
        const times = all.length === 1 ? all : all.filter(({ run }) => run === name);
        const timesLead = times[0]?.column < positions[0].column;
        const time =
          times.length > 0
            ? timeBeside(times, ({ column }) => column, position.column, timesLead)
            : null;
        return { position, time };
      });
      const bodies = [...new Set(positions.map(({ body }) => body))].sort((a, b) => a - b);
      return { name, series, bodies };
    },
  );
  return inNumberOrder(runs, ({ name }) => name);
}
