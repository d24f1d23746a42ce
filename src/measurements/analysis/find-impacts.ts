import { hasSeparateSensors, withSecondFlipped } from "../measured-run.ts";
import type { MeasuredRun } from "../measured-run.ts";
import { measureEvent, windowsBetween } from "./events.ts";
import { findFlights, type Flight } from "./flights.ts";
import { findGlimpses, type Glimpse } from "./glimpses.ts";
import { withoutGlitches, type Glitches } from "./glitches.ts";
import type { MeasuredImpact } from "./measure-impact.ts";
import { median, surveyRun, type Survey } from "./survey.ts";
import { isSwing } from "./swings.ts";
import { dot, minus, size } from "./vectors.ts";
import { isImpact, type Scale } from "./verdict.ts";

/** × the closest that two bodies ever come. Further apart, they hit something else. */
const TOUCHING = 1.5;
/** × the run's fastest impact: slower ones do not decide which way a sensor faces. */
const TELLING = 0.3;

export interface Findings {
  glitches: Glitches;
  /** Rows in which every body was seen. */
  rows: number;
  /** Whether the second sensor seems to face the other way. */
  facesBack: boolean;
  /** Fitted over whole flights, with the sensors as they are and with the second flipped. */
  straight: MeasuredImpact[];
  flipped: MeasuredImpact[];
  flights: Flight[];
  glimpses: Glimpse[];
}

/** Of two bodies in one picture. */
function closestApproach({ series: [x1, y1, x2, y2] }: Survey): number {
  return x1.reduce(
    (least, x, k) => Math.min(least, Math.hypot(x - x2[k], y1[k] - y2[k])),
    Infinity,
  );
}

/** Bodies can meet only where they touch, and carts on a track only from one side. */
function possibleMeetings(events: MeasuredImpact[], survey: Survey): MeasuredImpact[] {
  if (events[0]?.kicks.length !== 2) return events;
  if (survey.series.length < 4) return events.filter((e) => dot(e.normal, events[0].normal) > 0);
  const reach = TOUCHING * closestApproach(survey) + 4 * Math.hypot(...survey.noise);
  return events.filter(
    ({ encounter: { bodies } }) => size(minus(bodies[0].position, bodies[1].position)) <= reach,
  );
}

/** The slow part of the analysis: it depends on the data alone. */
export function findImpacts(measured: MeasuredRun): Findings {
  const glitches = withoutGlitches(measured);
  const { run } = glitches;
  const survey = surveyRun(run);
  const { t, series, noise } = survey;
  // A lone body in a plane that turns slowly is on a curved track.
  const flights = findFlights(survey, {
    softContacts: run.tracks.length === 2 || series.length === 1,
  });
  const speeds = flights.flatMap((flight) => [flight.startVelocity, flight.endVelocity]);
  const scale: Scale = {
    topSpeed: speeds.reduce((top, velocity) => Math.max(top, Math.hypot(...velocity)), 0),
    interval: median([...t.subarray(1)].map((time, row) => time - t[row])),
    noise: Math.hypot(...noise),
  };
  const gaps = flights.slice(1).map((after, k) => windowsBetween(survey, flights[k], after));
  const impactsOf = (reading: MeasuredRun) => {
    const events = gaps.flatMap((windows) => measureEvent(reading, survey, windows) ?? []);
    return possibleMeetings(
      events.filter((event) => isImpact(event, scale) && !isSwing(event, survey)),
      survey,
    );
  };
  const straight = impactsOf(run);
  const flipped = hasSeparateSensors(run) ? impactsOf(withSecondFlipped(run)) : [];

  // With a sensor flipped, a hand that stops two joined carts looks like a head-on hit. The hit
  // comes first, so the earliest impact of any size decides.
  const both = [...straight, ...flipped].sort((a, b) => a.t.value - b.t.value);
  const fastest = both.reduce((top, { closing }) => Math.max(top, closing.value), 0);
  const first = both.find(({ closing }) => closing.value >= TELLING * fastest);
  return {
    glitches,
    rows: t.length,
    facesBack: first !== undefined && flipped.includes(first),
    straight,
    flipped,
    flights,
    glimpses: findGlimpses(run, survey, flights),
  };
}
