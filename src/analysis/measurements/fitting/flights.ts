import { accelerationOf, fitCurve, pointsIn, velocityAt, type Span } from "./curve.ts";
import { findSegments, type Segment } from "./segments.ts";
import type { Survey } from "./survey.ts";

/** Any three points lie on a parabola, so a segment shows a flight only if it has more. */
const FEWEST_POINTS = 4;
/** A push accelerates a body this many times more than the flights on each side of it do. */
const PUSH_CONTRAST = 3;
/** In seconds. Magnetic bumpers take about half as long. */
const LONGEST_PUSH = 1;
/** A push goes one way: this share of its |a| Δt must show in the change of velocity across it. */
const ONE_WAY = 0.6;

/** A stretch of free motion. Lists have an entry a coordinate. */
export interface Flight {
  span: Span;
  points: number;
  acceleration: number;
  startVelocity: number[];
  endVelocity: number[];
}

function flightOf({ t, series }: Survey, { first, last }: Segment): Flight {
  const span: Span = [t[first], t[last]];
  const curves = series.map((values) => fitCurve(pointsIn(t, values, span)));
  const [startVelocity, endVelocity] = span.map((time) => curves.map((c) => velocityAt(c, time)));
  const acceleration = Math.hypot(...curves.map(accelerationOf));
  return { span, points: last - first + 1, acceleration, startVelocity, endVelocity };
}

/** Whether a stretch is part of a soft contact, or of a push by a hand. */
function isPushed(stretches: Flight[], index: number): boolean {
  const isCalm = (k: number) =>
    PUSH_CONTRAST * stretches[k].acceleration < stretches[index].acceleration;
  const [from, to] = stretches[index].span;
  let [left, right] = [index - 1, index + 1];
  while (left >= 0 && !isCalm(left) && to - stretches[left].span[0] < LONGEST_PUSH) left--;
  while (
    right < stretches.length &&
    !isCalm(right) &&
    stretches[right].span[1] - from < LONGEST_PUSH
  )
    right++;
  if (left < 0 || right === stretches.length || !isCalm(left) || !isCalm(right)) return false;

  const [before, after] = [stretches[left], stretches[right]];
  const change = after.startVelocity.map((v, c) => v - before.endVelocity[c]);
  const pushing = stretches
    .slice(left + 1, right)
    .reduce((sum, { acceleration, span }) => sum + acceleration * (span[1] - span[0]), 0);
  const { startVelocity, endVelocity } = stretches[index];
  const own = endVelocity.map((v, c) => v - startVelocity[c]);
  const net = Math.hypot(...change);
  const along = own.reduce((sum, v, c) => sum + v * change[c], 0) / net;
  const brief = after.span[0] - before.span[1] <= LONGEST_PUSH;
  return brief && net >= ONE_WAY * pushing && along >= ONE_WAY * Math.hypot(...own);
}

/** When the motion under way at `time` has changed by `most` m/s, or the record ends. */
export function glideEnd(flights: Flight[], time: number, most: number): number {
  const [first, ...later] = flights.filter(({ span }) => span[1] >= time);
  const strays = (velocity: number[]) =>
    Math.hypot(...velocity.map((v, c) => v - first.startVelocity[c])) > most;
  let end = time;
  for (const { span, startVelocity, endVelocity } of later) {
    if (strays(startVelocity) || strays(endVelocity)) break;
    end = span[1];
  }
  return end;
}

/** The free flights of a record, in order. Whatever happened to the bodies lies between them. */
export function findFlights(survey: Survey, { softContacts }: { softContacts: boolean }): Flight[] {
  const stretches = findSegments(survey)
    .filter(({ first, last }) => last - first + 1 >= FEWEST_POINTS)
    .map((segment) => flightOf(survey, segment));
  return softContacts ? stretches.filter((_, index) => !isPushed(stretches, index)) : stretches;
}
