import type { Vector } from "../../../../physics/index.ts";
import { formatValue } from "../../../text/quantities.ts";
import type { Motion } from "../../../scene/kinds/index.ts";
import { angleUnits, toDegrees } from "../../../text/rounding.ts";
import type { Dimension, ImpactFormat } from "./format.ts";
import { kineticOf, canTurn, type ImpactBody } from "../bodies.ts";
import type { ImpactAnalysis } from "../analysis.ts";

/** In a pile-up, the other bodies are counted in the total without rows of their own. */
const MOST_ROWS = 8;

/** What a table needs of a body, in the plane or in space. */
type Listed = Pick<ImpactBody, "id" | "label"> & {
  kind?: string;
  before: unknown;
  after: unknown;
};

export interface Column<Body extends Listed = ImpactBody> {
  symbol: string;
  subscript?: string;
  unit: string;
  dimension: Dimension;
  /** Whether it has a total. */
  adds?: boolean;
  read: (body: Body, motion: Body["before" | "after"]) => number | null;
}

export interface Row {
  /** Null for a total. */
  body: Listed | null;
  cells: string[];
}

export interface Table {
  columns: Omit<Column, "read">[];
  before: Row[];
  after: Row[];
  change: string[];
  /** How many bodies are in the totals but have no row. */
  omitted: number;
}

function columnsOf(
  analysis: ImpactAnalysis,
  write: ImpactFormat,
  [px, py]: Vector,
  radians: boolean,
): Column[] {
  const { bodies } = analysis;
  const joined = analysis.law.endsWith("stick") ? write.clean(analysis.joinedSpin, "spin") : 0;
  const { spin: unit, perRadian } = angleUnits(radians);
  function spinOf(body: ImpactBody, motion: Motion): number | null {
    if (joined !== 0 && motion === body.after) return perRadian * joined;
    return canTurn(body) ? perRadian * motion.spin : null;
  }
  const moves = (part: number) => write.clean(part, "speed") !== 0;
  const plane = bodies.some(({ before, after }) => moves(before.vy) || moves(after.vy));
  const spins = joined !== 0 || bodies.some(canTurn);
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
    spins && { symbol: "ω", unit, dimension: "spin", read: spinOf },
    { ...p, subscript: "x", read: ({ mass }, { vx }) => mass * vx },
    plane && { ...p, subscript: "y", read: ({ mass }, { vy }) => mass * vy },
    spins && {
      symbol: "L",
      unit: "kg·m²/s",
      dimension: "angular momentum",
      adds: true,
      read: (body, { x, y, vx, vy, spin }) =>
        body.mass * ((x - px) * vy - (y - py) * vx) + (canTurn(body) ? body.inertia * spin : 0),
    },
    { symbol: "K", unit: "J", dimension: "energy", adds: true, read: kineticOf },
  ];
  return columns.filter((column) => column !== false);
}

export function totalOf<Body extends Listed>(
  bodies: Body[],
  read: Column<Body>["read"],
  side: "before" | "after",
): number {
  return bodies.reduce((sum, body) => sum + (read(body, body[side]) ?? 0), 0);
}

/** v, p and K for each body and in total, on each side of the impact. L is about `pivot`. */
export function tableOf(
  analysis: ImpactAnalysis,
  write: ImpactFormat,
  moreDigits: boolean,
  pivot: Vector = [0, 0],
  radians = false,
): Table {
  return tabulate(analysis, columnsOf(analysis, write, pivot, radians), write, moreDigits);
}

export function tabulate<Body extends Listed>(
  { bodies, impulse }: { bodies: Body[]; impulse: { a: Body; b: Body } },
  columns: Column<Body>[],
  write: ImpactFormat,
  moreDigits: boolean,
): Table {
  const shown =
    bodies.length <= MOST_ROWS
      ? bodies
      : bodies.filter((body) => body === impulse.a || body === impulse.b);
  const values = (side: "before" | "after") => {
    const rows = shown.map((body) => columns.map(({ read }) => read(body, body[side])));
    const total = columns.map(({ adds, read }) => (adds ? totalOf(bodies, read, side) : null));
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
    ...rows.map((cells, k) => ({ body: shown[k], cells: written(cells) })),
    ...(bodies.length > 1 ? [{ body: null, cells: written(total) }] : []),
  ];
  return {
    columns,
    before: rowsOf(before),
    after: rowsOf(after),
    change: written(
      after.total.map((total, k) => (total === null ? null : total - (before.total[k] ?? 0))),
    ),
    omitted: bodies.length - shown.length,
  };
}
