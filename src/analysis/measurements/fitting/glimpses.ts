import { coordinatesOf, type MeasuredRun } from "../measured-run.ts";
import { countBelow, type Span } from "./curve.ts";
import type { Flight } from "./flights.ts";
import type { Survey } from "./survey.ts";

/** Past this many rows, what follows the last flight is a lost target, not a short flight. */
const MOST_LOOSE_ROWS = 8;
/** × the noise: the least step from row to row that shows a body to be moving. */
const CLEAR_STEP = 5;

/** An impact so near an end of the record, or another impact, that it cannot be measured. */
export interface Glimpse {
  t: number;
  /** The end of the record that it is near, and how many points lie that way. */
  end?: { side: "before" | "after"; points: number };
}

/**
 * Whether every body's step out of a row differs from its step in, as it would after a hit.
 * `flying` is the velocity of the nearest flight, which the steps must be in keeping with.
 */
function looksHit(
  run: MeasuredRun,
  { t, series, noise }: Survey,
  row: number,
  flying: number[] | undefined,
): boolean {
  const rates = (from: number) =>
    series.map((values) => (values[from + 1] - values[from]) / (t[from + 1] - t[from]));
  const [before, after] = [rates(row - 1), rates(row)];
  const speeds = [before, after].map((velocity) => Math.hypot(...velocity));
  const [slower, faster] = [Math.min(...speeds), Math.max(...speeds)];
  const coordinates = coordinatesOf(run);
  const kicks = run.tracks.map((_, body) =>
    Math.hypot(...coordinates.map((c, k) => (c.body === body ? after[k] - before[k] : 0))),
  );
  const moving = slower * (t[row + 1] - t[row]) > CLEAR_STEP * Math.hypot(...noise);
  // A lone body must turn back, and each of two must change by a quarter of the speed.
  const turned = kicks.every((kick) => kick > faster / kicks.length ** 2);
  return moving && turned && faster < 4 * Math.min(slower, flying ? Math.hypot(...flying) : slower);
}

/** Looks in the rows that belong to no flight, and to none of the `measured` spans. */
export function findGlimpses(
  run: MeasuredRun,
  survey: Survey,
  flights: Flight[],
  measured: Span[],
): Glimpse[] {
  const { t } = survey;
  const last = t.length - 1;
  const head = flights.length > 0 ? countBelow(t, flights[0].span[0]) : 0;
  const tail = flights.length > 0 ? countBelow(t, flights.at(-1)!.span[1]) : 1;
  const loose = (from: number, to: number) =>
    to - from > MOST_LOOSE_ROWS ? [] : Array.from({ length: to - from }, (_, k) => from + k);
  const early = loose(1, head + 1).findLast((row) =>
    looksHit(run, survey, row, flights[0]?.startVelocity),
  );
  const late = loose(tail, last).find((row) =>
    looksHit(run, survey, row, flights.at(-1)?.endVelocity),
  );
  const glimpses: Glimpse[] = [];
  if (early !== undefined) glimpses.push({ t: t[early], end: { side: "before", points: early } });
  flights.slice(1).forEach(({ span, startVelocity }, k) => {
    const [from, to] = [flights[k].span[1], span[0]].map((time) => countBelow(t, time));
    if (to - from < 2) return;
    const flying = [flights[k].endVelocity, startVelocity];
    const rows = Array.from({ length: to - from + 1 }, (_, each) => from + each);
    const hit = rows.find((row) => flying.some((v) => looksHit(run, survey, row, v)));
    if (hit !== undefined) glimpses.push({ t: t[hit] });
  });
  if (late !== undefined)
    glimpses.push({ t: t[late], end: { side: "after", points: last - late } });
  return glimpses.filter(({ t: time }) => !measured.some(([a, b]) => time >= a && time <= b));
}
