import { dot } from "../../../../physics/index.ts";
import type { SceneMeasurement } from "../../../scene/measurement.ts";
import { accelerationOf, countBelow, type Span } from "../data/curve.ts";
import {
  hasSeparateSensors,
  isInPlane,
  runOf,
  withSecondFlipped,
  type MeasuredRun,
} from "../data/measured-run.ts";
import { usualInterval } from "../data/samples.ts";
import { minus, size } from "../data/vectors.ts";
import { findImpacts, type Findings } from "./find-impacts.ts";
import { problemWith, skidMatters, wallMatters, type FitProblem } from "./fit-problems.ts";
import { glideEnd } from "./flights.ts";
import { afterLostFrame, axisNormal } from "./impact-motion.ts";
import { measureImpact, type MeasuredImpact } from "./measure-impact.ts";
import {
  at,
  describeAbsence,
  describeBreaks,
  describeUnmeasurable,
  describeGlitches,
  findUnmeasurable,
  warningsAbout,
} from "./warnings.ts";
import { FEWEST_FITTED, type Windows } from "./window-fit.ts";

/** In seconds, and in points if that is longer: a window in which friction does little. */
const SHORT_WINDOW = 0.3;
const SHORT_POINTS = 6;
/** × the closing speed. A speed that changes more than this in a short window needs parabolas. */
const MOST_DRIFT = 0.15;

/**
 * Whether an impact can be measured as a class would, by lines close to it, if the user asks.
 * That is for two bodies and weak friction; a bouncing ball or a steep slope gets curves.
 */
function suitsLines({ fits, kicks, closing }: MeasuredImpact): boolean {
  const curves = fits.flatMap((fit) => fit.curves);
  const drift = SHORT_WINDOW * Math.max(...curves.map((curve) => Math.abs(accelerationOf(curve))));
  return kicks.length === 2 && fits.some(({ bent }) => bent) && drift < MOST_DRIFT * closing.value;
}

/** The parts of two flights that are nearest their impact. */
function shortened({ t }: MeasuredRun, { before, after }: Windows): Windows {
  const last = countBelow(t, before[1]);
  const first = countBelow(t, after[0]);
  const from = Math.min(before[1] - SHORT_WINDOW, t[last - SHORT_POINTS + 1] ?? -Infinity);
  const to = Math.max(after[0] + SHORT_WINDOW, t[first + SHORT_POINTS - 1] ?? Infinity);
  return {
    before: [Math.max(before[0], from), before[1]],
    after: [after[0], Math.min(after[1], to)],
  };
}

/** × the closing speed. Bodies whose velocities have changed by less are still gliding. */
const GLIDING = 0.2;
/** In radians: how nearly two bounces must line up with an axis to show that their wall does. */
const ALIGNED = 0.02;

/** What the user has said about a run. Whatever is left out is worked out from the data. */
export interface Choices {
  /** In kg, one a body. */
  masses?: number[] | null;
  /** Whether to reverse the second sensor. */
  flipped?: boolean | null;
  /** If false, two bodies under weak friction get lines near the impact, as a class would draw. */
  friction?: boolean;
  /** The direction of what a lone body in a plane hits, in degrees from the x axis. */
  wall?: number | null;
  /** One pair an impact, in place of those that were found. */
  windows?: Windows[] | null;
}

/** An impact whose figures are withheld until the user has settled a doubt. */
export interface OpenQuestion extends FitProblem {
  impact: MeasuredImpact;
  text: string;
}

export interface Analysis {
  /** As analysed: without its glitches, and with the second sensor reversed if `flipped`. */
  run: MeasuredRun;
  flipped: boolean;
  /** Every pair of windows, also those that give no figures. */
  windows: Windows[];
  impacts: MeasuredImpact[];
  questions: OpenQuestion[];
  /** Why no impact was found, if none was. */
  absence: string | null;
  /** The whole flights on each side of every impact that was found. */
  flights: Windows[];
  masses: number[] | null;
  warnings: string[];
  findings: Findings;
}

/** Whether a run is of the kind whose restitution depends on the direction of a wall. */
export const hasWall = (run: MeasuredRun): boolean => run.tracks.length === 1 && isInPlane(run);

function sensorWarnings(facesBack: boolean, flipped: boolean): string[] {
  if (!facesBack) return [];
  const cause = "Sensor 2 seems to face the other way from sensor 1";
  return [flipped ? `${cause}, so sensor 2 was flipped.` : `${cause}, but is not flipped.`];
}

/** The direction of a lone body's wall, if another bounce off it shows that it is along an axis. */
function wallShown({ motion, windows }: MeasuredImpact, found: MeasuredImpact[]): number | null {
  const normal = axisNormal(motion);
  const shown = found.some((other) => {
    const apart = minus(other.motion.bodies[0].position, motion.bodies[0].position);
    const alike = dot(axisNormal(other.motion), normal) > 0;
    const another = other.t.value < windows.before[0] || other.t.value > windows.after[1];
    return alike && another && Math.abs(dot(apart, normal)) < ALIGNED * size(apart);
  });
  if (!shown) return null;
  return normal[0] === 0 ? 0 : 90;
}

/** The choices that bear on every pair of windows, and what the run's other impacts show. */
interface Setting {
  masses: number[] | null;
  wall: number | null;
  friction: boolean;
  found: MeasuredImpact[];
  /** The time between frames, if the video has lost some. */
  lostFrame: number | null;
}

function measure(run: MeasuredRun, pair: Windows, setting: Setting): MeasuredImpact | null {
  const { masses, friction, found, lostFrame } = setting;
  const shape = "curves";
  const impact = measureImpact(run, pair, { shape, masses, wall: setting.wall });
  if (!impact) return null;
  const wall = setting.wall ?? (hasWall(run) ? wallShown(impact, found) : null);
  const alternatives = lostFrame === null ? [] : [afterLostFrame(impact.fits, pair, lostFrame)];
  if (friction) {
    const same = wall === setting.wall && alternatives.length === 0;
    return same ? impact : measureImpact(run, pair, { shape, masses, wall, alternatives });
  }
  // The uncertainty holds the difference that allowing for friction would make.
  const event = found.find(({ t }) => t.value > pair.before[0] && t.value < pair.after[1]);
  const { motion } = (event && measureImpact(run, event.windows, { shape })) ?? impact;
  const plain = suitsLines(event ?? impact) ? "lines" : "clear bends";
  return measureImpact(run, pair, {
    shape: plain,
    masses,
    wall,
    alternatives: [...alternatives, motion],
  });
}

/** The uncertainty allows for what is too slight or too faint to ask about: either wall, or a skid. */
function widened(run: MeasuredRun, impact: MeasuredImpact): MeasuredImpact {
  const { value, uncertainty: own } = impact.restitution;
  const uncertainty = Math.hypot(own, wallMatters(impact), skidMatters(run, impact));
  return { ...impact, restitution: { value, uncertainty } };
}

/** `findings` may be kept while the choices change. */
export function analyseRun(
  measured: MeasuredRun,
  choices: Choices = {},
  findings: Findings = findImpacts(measured),
): Analysis {
  const { facesBack, glitches, samples } = findings;
  const flipped = hasSeparateSensors(measured) && (choices.flipped ?? facesBack);
  const run = flipped ? withSecondFlipped(glitches.run) : glitches.run;
  const masses = choices.masses?.length === run.tracks.length ? choices.masses : null;
  const wall = hasWall(run) ? (choices.wall ?? null) : null;
  const friction = choices.friction ?? true;
  const [own, reversed] = [flipped, !flipped].map((back) =>
    back ? findings.flipped : findings.straight,
  );
  // A sensor that is set the wrong way keeps its windows, so that the warnings show why it is wrong.
  const found = own.length === 0 && reversed.length > 0 ? reversed : own;
  const windows =
    choices.windows ??
    found.map((event) =>
      !friction && suitsLines(event) ? shortened(run, event.windows) : event.windows,
    );

  const lostFrame = glitches.skips.length > 0 ? usualInterval(run.t) : null;
  const impacts: MeasuredImpact[] = [];
  const questions: OpenQuestion[] = [];
  const warnings = [...describeGlitches(glitches), ...sensorWarnings(facesBack, flipped)];
  for (const pair of windows) {
    const impact = measure(run, pair, { masses, wall, friction, found, lostFrame });
    const near = `The windows near ${at(pair.before[1])}`;
    if (!impact) {
      warnings.push(`${near} hold too few points: each needs ${FEWEST_FITTED}.`);
      continue;
    }
    if (!(impact.closing.value > 0 && Number.isFinite(impact.restitution.uncertainty))) {
      const hint = found === own ? "" : " Check which way the sensors face.";
      warnings.push(`${near} show no approach, so they give no restitution.${hint}`);
      continue;
    }
    const problem = problemWith(run, samples, impact, wall);
    const when = at(impact.t.value);
    if (problem && (problem.needs === "wall" || !pair.accepted)) {
      const text = `No restitution is given for the impact at ${when}: ${problem.reason}.`;
      questions.push({ ...problem, impact, text });
      continue;
    }
    if (problem) warnings.push(`The fit at ${when} was accepted, although ${problem.reason}.`);
    impacts.push(widened(run, impact));
    warnings.push(...warningsAbout(impact, masses));
  }
  const gaps = windows.map(({ before, after }): Span => [before[1], after[0]]);
  warnings.push(
    ...describeUnmeasurable(findUnmeasurable(glitches.run, samples, findings.flights, gaps)),
  );
  if (windows.length > 0) warnings.push(...describeBreaks(findings, gaps));
  const flights = found.map(({ closing, flights: { before, after } }): Windows => {
    const end = glideEnd(findings.flights, after[1], GLIDING * closing.value);
    return { before, after: [after[0], end] };
  });
  const absence = found.length + windows.length === 0 ? describeAbsence(findings) : null;
  return {
    run,
    flipped,
    windows,
    impacts,
    questions,
    absence,
    flights,
    masses,
    warnings,
    findings,
  };
}

/** By the list of times, which every edit of a scene hands on as it is. */
const searched = new WeakMap<number[], { run: MeasuredRun; findings: Findings }>();

/** The analysis of a scene's measurement, by the choices that are saved with it. */
export function analyseKept(measurement: SceneMeasurement): Analysis {
  let known = searched.get(measurement.t);
  if (!known) {
    const run = runOf(measurement);
    searched.set(measurement.t, (known = { run, findings: findImpacts(run) }));
  }
  return analyseRun(known.run, measurement, known.findings);
}
