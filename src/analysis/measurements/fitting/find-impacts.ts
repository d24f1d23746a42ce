import { dot } from "../../../../physics/index.ts";
import { countBelow } from "../data/curve.ts";
import { hasSeparateSensors, withSecondFlipped, type MeasuredRun } from "../data/measured-run.ts";
import { samplesOf, usualInterval, type Samples } from "../data/samples.ts";
import { minus, size } from "../data/vectors.ts";
import {
  trimToFreeFlight,
  measureCorner,
  measureEvent,
  sharpestCorner,
  upToContact,
  windowsBetween,
} from "./choose-windows.ts";
import {
  isClear,
  isLikely,
  isOpposed,
  isOscillation,
  classify,
  steadierBody,
  type Scale,
  type Category,
} from "./classify.ts";
import { findFlights, type Flight } from "./flights.ts";
import { withoutGlitches, type Glitches } from "./glitches.ts";
import { measureImpact, type MeasuredImpact } from "./measure-impact.ts";
import type { Windows } from "./window-fit.ts";

/** × the closest that two bodies ever come. Further apart, they hit something else. */
const TOUCHING = 1.5;
/** × the run's fastest impact: slower ones do not decide which way a sensor faces. */
const TELLING = 0.3;
/** In χ², beyond what its extra terms gain by chance: a corner that is no accident. */
const LEAST_GAIN = 10;

/** What lies between two flights, measured in the windows that suit it. */
export interface Event extends MeasuredImpact {
  category: Category;
  /** The whole flights on each side. */
  flights: Windows;
}

export interface Findings {
  glitches: Glitches;
  samples: Samples;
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
function isApart({ motion: { bodies } }: MeasuredImpact, { series, noise }: Samples): boolean {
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
function eventIn(run: MeasuredRun, samples: Samples, gap: Windows, scale: Scale): Event | [] {
  const refit = (event: MeasuredImpact, windows: Windows) =>
    measureImpact(run, windows, { shape: "clear bends" }) ?? event;
  const whole = measureEvent(run, samples, gap);
  if (!whole) return [];
  const rough = classify(whole, scale);
  if (rough === "faint") return { ...whole, category: rough, flights: whole.windows };
  const close = refit(whole, upToContact(run, whole));
  const event = refit(close, trimToFreeFlight(run, close));
  // Short windows may be too noisy to show an impact that the whole flights leave in no doubt.
  const categories = [classify(event, scale), rough];
  let category = categories.includes("impact") ? "impact" : categories[0];
  if (category === "impact" || category === "one-sided") {
    // A path that curves on smoothly has a kick only between parabolas.
    const curved = measureImpact(run, event.windows, { shape: "curves" });
    if (!curved?.kicks.some(isLikely) || curved.closing.value <= 0) category = "faint";
    else if (isApart(event, samples)) category = "apart";
    else if (isOscillation(whole, samples)) category = "oscillation";
  }
  return { ...event, category, flights: close.windows };
}

/**
 * The same two bodies share an impulse in the same ratio every time. So a lopsided hit is a bounce off
 * something else, unless the run has no other kind. Carts on a track can meet only from one side.
 */
function impactsAmong(events: Event[], kind: Category, { series }: Samples): Event[] {
  const all = events.filter(({ category }) => category === kind);
  const felt = kind === "one-sided" ? all.filter((e) => isClear(e.kicks[steadierBody(e)])) : [];
  const hits = felt.length > 0 ? felt : all;
  const onTrack = hits[0]?.kicks.length === 2 && series.length < 4;
  return onTrack ? hits.filter(({ normal }) => dot(normal, hits[0].normal) > 0) : hits;
}

/** The slow part of the analysis: it depends on the data alone. */
export function findImpacts(measured: MeasuredRun): Findings {
  const glitches = withoutGlitches(measured);
  const { run } = glitches;
  const samples = samplesOf(run);
  const { t, series, noise } = samples;
  // A lone body in a plane that turns slowly is on a curved track.
  const flights = findFlights(samples, {
    softContacts: run.tracks.length === 2 || series.length === 1,
  });
  const speeds = flights.flatMap((flight) => [flight.startVelocity, flight.endVelocity]);
  const scale: Scale = {
    topSpeed: speeds.reduce((top, velocity) => Math.max(top, Math.hypot(...velocity)), 0),
    interval: usualInterval(t),
    noise: Math.hypot(...noise),
  };
  const gaps = flights.slice(1).map((after, k) => windowsBetween(samples, flights[k], after));
  const eventsOf = (reading: MeasuredRun) =>
    gaps.flatMap((gap) => eventIn(reading, samples, gap, scale));
  const runs = hasSeparateSensors(run) ? [run, withSecondFlipped(run)] : [run];
  const readings = runs.map(eventsOf);
  const has = (kind: Category) => readings.flat().some(({ category }) => category === kind);
  const corner = has("impact") || has("one-sided") ? null : sharpestCorner(samples, 0, t.length);
  if (corner && corner.gain > LEAST_GAIN + 2 * series.length) {
    runs.forEach((reading, k) => {
      const { lines, windows } = measureCorner(reading, samples, flights, corner);
      if (!lines || classify(lines, scale) !== "impact") return;
      if (isApart(lines, samples) || isOscillation(lines, samples)) return;
      readings[k].unshift({ ...lines, windows, category: "impact", flights: windows });
    });
  }
  const kind = has("impact") ? "impact" : "one-sided";
  const [straight, flipped = []] = readings.map((events) => impactsAmong(events, kind, samples));

  // With a sensor flipped, a hand that stops two joined carts looks like a head-on hit. The hit
  // comes first, so the earliest impact of any size decides.
  const both = [...straight, ...flipped]
    .filter((event) => kind === "impact" || (event.kicks.every(isClear) && isOpposed(event)))
    .sort((a, b) => a.t.value - b.t.value);
  const fastest = both.reduce((top, { closing }) => Math.max(top, closing.value), 0);
  const first = both.find(({ closing }) => closing.value >= TELLING * fastest);
  const facesBack = first !== undefined && flipped.includes(first);
  const events = readings[Number(facesBack)];
  return { glitches, samples, facesBack, events, straight, flipped, flights };
}

/** In rows, and as a share of the record if that is more: how far off a user may point. */
const REACH = 2;
const REACH_SHARE = 0.01;

/** The windows for an impact that the user sees at about this time. Null at the ends of the record. */
export function windowsAround(findings: Findings, time: number): Windows | null {
  const { samples, events, flights, glitches } = findings;
  const { t } = samples;
  if (!(time > t[0] && time < t[t.length - 1])) return null;
  const row = countBelow(t, time);
  const reach = Math.max(REACH, Math.round(REACH_SHARE * t.length));
  const rowsOff = ({ windows: { before, after } }: { windows: Windows }) =>
    Math.max(countBelow(t, before[1]) - row, row - countBelow(t, after[0]), 0);
  const [nearest] = events
    .filter(({ category }) => category !== "faint")
    .sort((a, b) => rowsOff(a) - rowsOff(b));
  if (nearest && rowsOff(nearest) <= reach) return nearest.windows;
  const corner = sharpestCorner(samples, row - reach, row + reach);
  return corner && measureCorner(glitches.run, samples, flights, corner).windows;
}
