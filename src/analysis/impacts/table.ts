import type { Vector } from "../../../physics/index.ts";
import { formatValue } from "../../text/quantities.ts";
import type { Motion } from "../../scene/kinds/index.ts";
import { toDegrees } from "../../text/rounding.ts";
import type { Dimension, Figures } from "./figures.ts";
import { kineticOf, turns, type Party } from "./party.ts";
import type { Study } from "./study.ts";

/** In a pile-up, the other bodies are counted in the total without rows of their own. */
const MOST_ROWS = 8;

export interface Column {
  symbol: string;
  subscript?: string;
  unit: string;
  dimension: Dimension;
  /** Whether it has a total. */
  adds?: boolean;
  read: (party: Party, motion: Motion) => number | null;
}

export interface Row {
  /** Null for a total. */
  party: Party | null;
  cells: string[];
}

export interface Table {
  columns: Column[];
  before: Row[];
  after: Row[];
  change: string[];
  /** How many bodies are in the totals but have no row. */
  omitted: number;
}

function columnsOf({ parties }: Study, write: Figures, [px, py]: Vector): Column[] {
  const moves = (part: number) => write.clean(part, "speed") !== 0;
  const plane = parties.some(({ before, after }) => moves(before.vy) || moves(after.vy));
  const spins = parties.some(turns);
  const speed = (motion: Motion) => Math.hypot(motion.vx, motion.vy);
  const heading = ({ vx, vy }: Motion) => toDegrees(Math.atan2(write.clean(vy, "speed"), vx));
  const v = { symbol: "v", unit: "m/s", dimension: "speed" } as const;
  const p = { symbol: "p", unit: "kg·m/s", dimension: "momentum", adds: true } as const;
  const columns: (Column | false)[] = [
    { ...v, subscript: "x", read: (_, { vx }) => vx },
    plane && { ...v, subscript: "y", read: (_, { vy }) => vy },
    plane && !spins && { ...v, read: (_, motion) => speed(motion) },
    plane &&
      !spins && {
        symbol: "angle",
        unit: "°",
        dimension: "pure",
        read: (_, motion) => (moves(speed(motion)) ? heading(motion) : null),
      },
    spins && {
      symbol: "ω",
      unit: "°/s",
      dimension: "spin",
      read: (party, { spin }) => (turns(party) ? toDegrees(spin) : null),
    },
    { ...p, subscript: "x", read: ({ mass }, { vx }) => mass * vx },
    plane && { ...p, subscript: "y", read: ({ mass }, { vy }) => mass * vy },
    spins && {
      symbol: "L",
      unit: "kg·m²/s",
      dimension: "angular momentum",
      adds: true,
      read: (party, { x, y, vx, vy, spin }) =>
        party.mass * ((x - px) * vy - (y - py) * vx) + (turns(party) ? party.inertia * spin : 0),
    },
    { symbol: "K", unit: "J", dimension: "energy", adds: true, read: kineticOf },
  ];
  return columns.filter((column) => column !== false);
}

export function totalOf(parties: Party[], read: Column["read"], side: "before" | "after"): number {
  return parties.reduce((sum, party) => sum + (read(party, party[side]) ?? 0), 0);
}

/** v, p and K for each body and in total, on each side of the impact. L is about `pivot`. */
export function tableOf(
  study: Study,
  write: Figures,
  moreDigits: boolean,
  pivot: Vector = [0, 0],
): Table {
  const { parties, blow } = study;
  const columns = columnsOf(study, write, pivot);
  const shown =
    parties.length <= MOST_ROWS
      ? parties
      : parties.filter((party) => party === blow.a || party === blow.b);
  const values = (side: "before" | "after") => {
    const rows = shown.map((party) => columns.map(({ read }) => read(party, party[side])));
    const total = columns.map(({ adds, read }) => (adds ? totalOf(parties, read, side) : null));
    return { rows, total };
  };
  const [before, after] = [values("before"), values("after")];
  const all = [...before.rows, ...after.rows, before.total, after.total];
  // Columns with one unit share their decimals.
  const scales = columns.map(({ unit, dimension }) => {
    const alike = all.flatMap((cells) => cells.filter((_, k) => columns[k].unit === unit));
    const largest = Math.max(...alike.map((value) => Math.abs(write.clean(value || 0, dimension))));
    return unit === "°" ? 100 : largest || 1;
  });
  const written = (cells: (number | null)[]) =>
    cells.map((value, k) =>
      value === null ? "" : formatValue(value, scales[k], moreDigits ? 4 : 1),
    );
  const rowsOf = ({ rows, total }: typeof before): Row[] => [
    ...rows.map((cells, k) => ({ party: shown[k], cells: written(cells) })),
    ...(parties.length > 1 ? [{ party: null, cells: written(total) }] : []),
  ];
  return {
    columns,
    before: rowsOf(before),
    after: rowsOf(after),
    change: written(
      after.total.map((total, k) => (total === null ? null : total - (before.total[k] ?? 0))),
    ),
    omitted: parties.length - shown.length,
  };
}
