import { extent, valueAt, type Trace } from "../../run/trace.ts";
import { bodyLabel } from "../../scene/kinds/index.ts";
import type { Guess, Step } from "../../store/lesson-plan.ts";
import type { Departure, Pad, Prediction, Run } from "../../store/lesson.ts";
import { firstImpact, velocityInWords, withUnit } from "./format/findings.ts";
import { answerKey, isRight } from "./format/key.ts";
import { asShares, completed, guessOf } from "./guess.ts";

/** A prediction beside what happened. `agrees` is null if none was made. */
export interface Verdict {
  agrees: boolean | null;
  words: string;
}

type Found = "step" | "pads" | "runs" | "key" | "impact" | "finalSpeeds" | "done";
type Judged = Guess & Pick<Prediction, Found>;

// How near counts as agreement, as a share of the true size.
const DRAWN = 0.15;
const DRAWN_FORCE = 0.25;
/** The share of the balls that a sketched histogram must put in the right bins. */
const OVERLAP = 0.85;

function judgeArrows({ impact, arrows, step: { scene } }: Judged): Verdict[] {
  const departures: Departure[] = impact?.departures ?? [];
  const scale = Math.max(...departures.map(({ velocity }) => Math.hypot(...velocity))) || 1;
  return departures.map(({ body, velocity }, place) => {
    const found = `${bodyLabel(body, scene)} comes out ${velocityInWords(velocity, scale)}`;
    const guess = arrows[place];
    if (!guess) return { agrees: null, words: `${found}.` };
    const miss = Math.hypot(guess[0] - velocity[0], guess[1] - velocity[1]);
    const words = `${found}; you had it ${velocityInWords(guess, scale)}.`;
    return { agrees: miss <= DRAWN * scale, words };
  });
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const peakOf = (values: number[]) => values.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));

function judgeHistory(pad: Pad, drawn: number[], trace: Trace): Verdict {
  const real = pad.stations.map((t) => valueAt(trace, t));
  const [least, most] = extent(trace);
  const noise = 1e-6 * pad.most;
  // A quantity that stays at zero has no size of its own, and borrows half the pad's.
  const scale = Math.max(-least, most) > noise ? Math.max(-least, most) : pad.most / 2;
  const gap = sum(drawn.map((value, i) => Math.abs(value - real[i]))) / drawn.length;
  const [end, drawnEnd] = [real[real.length - 1], drawn[drawn.length - 1]];
  const say = (value: number) => withUnit(value, pad.unit, noise);
  const course =
    most - least < noise ? `stays at ${say(end)}` : `goes from ${say(real[0])} to ${say(end)}`;
  return {
    agrees: gap <= DRAWN * scale && Math.abs(end - drawnEnd) <= DRAWN * scale,
    words: `${pad.title} ${course}; yours ends at ${say(drawnEnd)} (mean gap ${say(gap)}).`,
  };
}

function judgeForce(pad: Pad, drawn: number[], trace: Trace): Verdict {
  const [peak, drawnPeak] = [peakOf(extent(trace)), peakOf(drawn)];
  // A station's width is added, since the push starts and ends between stations.
  const pushing = drawn.filter((value) => Math.abs(value) > 0.1 * Math.abs(drawnPeak)).length;
  const drawnLength = pushing === 0 ? 0 : Math.min(pad.across.end, (pushing + 1) * pad.stations[1]);
  const last = trace.findLastIndex((value, at) => at % 2 === 1 && value !== 0);
  const length = last < 0 ? 0 : trace[Math.min(last + 1, trace.length - 2)];
  const near = (a: number, b: number) => Math.abs(a - b) <= DRAWN_FORCE * Math.abs(b);
  const push = (force: number, time: number) =>
    `${withUnit(force, pad.unit)} and lasts ${withUnit(time, pad.across.unit)}`;
  return {
    agrees: near(drawnPeak, peak) && near(drawnLength, length),
    words: `${pad.title} peaks at ${push(peak, length)}; yours peaks at ${push(drawnPeak, drawnLength)}.`,
  };
}

function judgeSpeeds(pad: Pad, drawn: number[], shares: number[]): Verdict {
  const overlap = sum(asShares(drawn).map((share, bin) => Math.min(share, shares[bin]))) / 100;
  const commonest = (bars: number[]) => withUnit(pad.stations[bars.indexOf(peakOf(bars))], "m/s");
  return {
    agrees: overlap >= OVERLAP,
    words:
      `The tallest bar is at ${commonest(shares)}, and yours at ${commonest(drawn)}. ` +
      `Your shape puts ${Math.round(100 * overlap)}% of the balls in the right bars.`,
  };
}

function judgeSketches({ pads, sketches, runs, finalSpeeds }: Judged): Verdict[] {
  return pads.flatMap((pad) => {
    const sketch = sketches[pad.key];
    if (!sketch || !runs) return [];
    const drawn = completed(pad, sketch);
    if (!pad.trace) return finalSpeeds ? [judgeSpeeds(pad, drawn, finalSpeeds)] : [];
    return [(pad.kind === "force" ? judgeForce : judgeHistory)(pad, drawn, pad.trace(runs[0]))];
  });
}

function judgeAnswer({ step, key, answer, words, done }: Judged): Verdict[] {
  const { question } = step;
  if (!key) return [];
  if (question.kind === "written")
    return words ? [{ agrees: null, words: `You wrote: ${words}` }] : [];
  // Homework accepts what a student's own noisy readings give.
  const agrees = done || isRight(step, key, answer);
  if (question.kind === "number") {
    const said = answer === null ? "" : `; you said ${withUnit(answer, key.unit)}`;
    return [{ agrees, words: `It is ${key.words}${said}.` }];
  }
  if (question.kind !== "pick") return [];
  const isFixed = question.options.every(({ holds }) => typeof holds === "boolean");
  const chosen = answer === null || agrees ? undefined : question.options.at(answer);
  const found = `${isFixed ? "The answer" : "The run shows"}: ${key.words}.`;
  return [{ agrees, words: chosen ? `${found} You chose “${chosen.label}”.` : found }];
}

/** Where the student chose what to predict, only that is judged. */
export function judge(round: Judged): Verdict[] {
  const isOpen = round.step.question.kind === "open";
  return [
    ...judgeArrows(round).filter(({ agrees }) => !isOpen || agrees !== null),
    ...judgeSketches(round),
    ...judgeAnswer(round),
  ];
}

/** What a step's runs show, for a round or for marking. Throws if they give it no answer. */
export function findingsOf(step: Step, runs: Run[]) {
  const hasArrows = step.question.kind === "arrows" || step.question.kind === "open";
  return { runs, key: answerKey(step, runs), impact: hasArrows ? firstImpact(runs[0]) : null };
}

/** A guess without what the question has no place for. */
export function fitted(guess: Guess, { question }: Step, pads: Pad[]): Guess {
  const { sketches, answer } = guess;
  const drawn = pads.filter(({ key, stations }) => sketches[key]?.length === stations.length);
  const fits = question.kind !== "pick" || (answer !== null && answer in question.options);
  return {
    ...guessOf(guess),
    sketches: Object.fromEntries(drawn.map(({ key }) => [key, sketches[key]])),
    answer: fits ? answer : null,
  };
}
