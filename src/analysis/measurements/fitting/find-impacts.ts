import { hasSeparateSensors, withSecondFlipped } from "../measured-run.ts";
import type { MeasuredRun } from "../measured-run.ts";
import { sharpestCorner } from "./corners.ts";
import { measureCorner, measureEvent, windowsBetween } from "./events.ts";
import { findFlights, type Flight } from "./flights.ts";
import { inFreeFlight, upToContact } from "./free-flight.ts";
import { withoutGlitches, type Glitches } from "./glitches.ts";
import { measureImpact, type MeasuredImpact } from "./measure-impact.ts";
import { surveyRun, usualInterval, type Survey } from "./survey.ts";
import { isSwing } from "./swings.ts";
import { dot, minus, size } from "./vectors.ts";
import {
  isClear,
  isFelt,
  isOpposed,
  judge,
  steadierBody,
  type Scale,
  type Verdict,
} from "./verdict.ts";
import type { Windows } from "./window-fit.ts";

/** × the closest that two bodies ever come. Further apart, they hit something else. */
const TOUCHING = 1.5;
/** × the run's fastest impact: slower ones do not decide which way a sensor faces. */
const TELLING = 0.3;
/** In χ², beyond what its extra terms gain by chance: a corner that is no accident. */
const LEAST_GAIN = 10;

/** What lies between two flights, measured in the windows that suit it. */
export interface Event extends MeasuredImpact {
  verdict: Verdict;
  /** The whole flights on each side. */
  flights: Windows;
}

export interface Findings {
  glitches: Glitches;
  survey: Survey;
  /** Whether the second sensor seems to face the other way. */
  facesBack: boolean;
  /** Every event, with the sensors as they seem to face. */
  events: Event[];
  /** The impacts, with the sensors as they are and with the second flipped. */
  straight: Event[];
  flipped: Event[];
  flights: Flight[];
}

/** Whether two bodies in one picture are further apart than they are when they touch. */
function isApart({ encounter: { bodies } }: MeasuredImpact, { series, noise }: Survey): boolean {
  if (series.length < 4) return false;
  const [x1, y1, x2, y2] = series;
  const closest = x1.reduce(
    (least, x, k) => Math.min(least, Math.hypot(x - x2[k], y1[k] - y2[k])),
    Infinity,
  );
  const reach = TOUCHING * closest + 4 * Math.hypot(...noise);
  return size(minus(bodies[0].position, bodies[1].position)) > reach;
}

/** Measures what lies between two flights, and says whether it is an impact. */
function eventIn(run: MeasuredRun, survey: Survey, gap: Windows, scale: Scale): Event | [] {
  const refit = (event: MeasuredImpact, windows: Windows) =>
    measureImpact(run, windows, { shape: "clear bends" }) ?? event;
  const whole = measureEvent(run, survey, gap);
  if (!whole) return [];
  const rough = judge(whole, scale);
  if (rough === "faint") return { ...whole, verdict: rough, flights: whole.windows };
  const close = refit(whole, upToContact(run, whole));
  const event = refit(close, inFreeFlight(run, close));
  // Short windows may be too noisy to show an impact that the whole flights leave in no doubt.
  const verdicts = [judge(event, scale), rough];
  let verdict = verdicts.includes("impact") ? "impact" : verdicts[0];
  if (verdict === "impact" || verdict === "lopsided") {
    // A path that curves on smoothly has a kick only between parabolas.
    const curved = measureImpact(run, event.windows, { shape: "curves" });
    if (!curved?.kicks.some(isFelt) || curved.closing.value <= 0) verdict = "faint";
    else if (isApart(event, survey)) verdict = "apart";
    else if (isSwing(whole, survey)) verdict = "swing";
  }
  return { ...event, verdict, flights: close.windows };
}

/**
 * The same two bodies share a blow in the same ratio every time. So a lopsided hit is a bounce off
 * something else, unless the run has no other kind. Carts on a track can meet only from one side.
 */
function impactsAmong(events: Event[], kind: Verdict, { series }: Survey): Event[] {
  const all = events.filter(({ verdict }) => verdict === kind);
  const felt = kind === "lopsided" ? all.filter((e) => isClear(e.kicks[steadierBody(e)])) : [];
  const hits = felt.length > 0 ? felt : all;
  const onTrack = hits[0]?.kicks.length === 2 && series.length < 4;
  return onTrack ? hits.filter(({ normal }) => dot(normal, hits[0].normal) > 0) : hits;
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
    interval: usualInterval(t),
    noise: Math.hypot(...noise),
  };
  const gaps = flights.slice(1).map((after, k) => windowsBetween(survey, flights[k], after));
  const eventsOf = (reading: MeasuredRun) =>
    gaps.flatMap((gap) => eventIn(reading, survey, gap, scale));
  const runs = hasSeparateSensors(run) ? [run, withSecondFlipped(run)] : [run];
  const readings = runs.map(eventsOf);
  const has = (kind: Verdict) => readings.flat().some(({ verdict }) => verdict === kind);
  const corner = has("impact") || has("lopsided") ? null : sharpestCorner(survey, 0, t.length);
  if (corner && corner.gain > LEAST_GAIN + 2 * series.length) {
    runs.forEach((reading, k) => {
      const { lines, windows } = measureCorner(reading, survey, flights, corner);
      if (!lines || judge(lines, scale) !== "impact") return;
      if (isApart(lines, survey) || isSwing(lines, survey)) return;
      readings[k].unshift({ ...lines, windows, verdict: "impact", flights: windows });
    });
  }
  const kind = has("impact") ? "impact" : "lopsided";
  const [straight, flipped = []] = readings.map((events) => impactsAmong(events, kind, survey));

  // With a sensor flipped, a hand that stops two joined carts looks like a head-on hit. The hit
  // comes first, so the earliest impact of any size decides.
  const both = [...straight, ...flipped]
    .filter((event) => kind === "impact" || (event.kicks.every(isClear) && isOpposed(event)))
    .sort((a, b) => a.t.value - b.t.value);
  const fastest = both.reduce((top, { closing }) => Math.max(top, closing.value), 0);
  const first = both.find(({ closing }) => closing.value >= TELLING * fastest);
  const facesBack = first !== undefined && flipped.includes(first);
  const events = readings[Number(facesBack)];
  return { glitches, survey, facesBack, events, straight, flipped, flights };
}
