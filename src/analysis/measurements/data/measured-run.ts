import type { Positions, SceneMeasurement } from "../../../scene/measurement.ts";

/** One body's measured positions, in metres: one a time, NaN where there is none. */
export interface Track {
  name: string;
  /** A sensor gives x alone. At least one of the two is there. */
  x: Float64Array | null;
  y: Float64Array | null;
}

/** One trial of an experiment, with one body or two. */
export interface MeasuredRun {
  name: string;
  /** In seconds, strictly rising. */
  t: Float64Array;
  tracks: Track[];
}

/** One coordinate of one body. */
export interface Coordinate {
  body: number;
  axis: 0 | 1;
  values: Float64Array;
}

export function coordinatesOf({ tracks }: MeasuredRun): Coordinate[] {
  return tracks.flatMap(({ x, y }, body) => [
    ...(x ? [{ body, axis: 0 as const, values: x }] : []),
    ...(y ? [{ body, axis: 1 as const, values: y }] : []),
  ]);
}

/** Two bodies with one coordinate each: their sensors may differ in zero and in direction. */
export function hasSeparateSensors({ tracks }: MeasuredRun): boolean {
  return tracks.length === 2 && tracks.every(({ x, y }) => !x || !y);
}

/** Whether every body has both coordinates, as in a video. */
export function isInPlane({ tracks }: MeasuredRun): boolean {
  return tracks.every(({ x, y }) => x && y);
}

/** The run as it would read if the second body's sensor faced the other way. */
export function withSecondFlipped(run: MeasuredRun): MeasuredRun {
  const negate = (values: Float64Array | null) => values && values.map((value) => -value);
  const tracks = run.tracks.map((track, body) =>
    body === 1 ? { ...track, x: negate(track.x), y: negate(track.y) } : track,
  );
  return { ...run, tracks };
}

/** The run with a gap in place of each reading that is not kept. */
export function withRows(
  run: MeasuredRun,
  keeps: (row: number, body: number) => boolean,
): MeasuredRun {
  const tracks = run.tracks.map(({ name, x, y }, body) => {
    const kept = (values: Float64Array | null) =>
      values && values.map((value, row) => (keeps(row, body) ? value : NaN));
    return { name, x: kept(x), y: kept(y) };
  });
  return { ...run, tracks };
}

export function runOf({ name, t, bodies }: SceneMeasurement): MeasuredRun {
  const column = (values?: Positions) =>
    values ? Float64Array.from(values, (value) => value ?? NaN) : null;
  const tracks = bodies.map((body, index) => ({
    name: body.name || `Body ${index + 1}`,
    x: column(body.x),
    y: column(body.y),
  }));
  return { name, t: Float64Array.from(t), tracks };
}
