import { coordinatesOf } from "../analysis/measurements/data/measured-run.ts";
import type { Analysis, OpenQuestion } from "../analysis/measurements/fitting/analyse.ts";
import { smoothWall } from "../analysis/measurements/fitting/impact-motion.ts";
import type { Change, MeasuredImpact } from "../analysis/measurements/fitting/measure-impact.ts";
import type { Estimate } from "../analysis/measurements/fitting/window-fit.ts";
import { withError } from "../analysis/measurements/results.ts";
import { counted } from "../analysis/measurements/tables/table.ts";
import { roundToDecimals } from "../text/numbers.ts";

export interface FittedRun {
  rows: number;
  analysis: Analysis;
  warnings: string[];
}

const POINTING = "If you see an impact, give its time with --at.";

/** The question, with the options that answer it. */
function asked({ text, needs, impact }: OpenQuestion): string {
  const { before, after } = impact.windows;
  const edges = [...before, ...after].map((time) => roundToDecimals(time, 4));
  const smooth = roundToDecimals(smoothWall(impact.motion), 1);
  const answers = {
    wall: `Which way does the wall run? Say --wall x, --wall y or its angle from x; a smooth one is --wall=${smooth}.`,
    windows: `Change --windows=${edges.join()} to hold free motion only, or take this fit with --accept.`,
    word: "If it is a collision of the two all the same, say --accept.",
  };
  return `${text} ${answers[needs]}`;
}

export function fitJson(fitted: FittedRun[]): string {
  const runs = fitted.map(({ rows, warnings, analysis }) => ({
    name: analysis.run.name,
    rows,
    warnings: [...warnings, ...analysis.questions.map(asked)],
    bodies: analysis.run.tracks.map(({ name }) => name),
    masses: analysis.masses,
    flipped: analysis.flipped,
    whyNoImpact: analysis.absence,
    questions: analysis.questions.map((question) => ({
      t: question.impact.t.value,
      question: asked(question),
      windows: question.impact.windows,
    })),
    impacts: analysis.impacts.map(
      ({ t, restitution, normal, velocities, massRatio, momentum, energy, windows, points }) => ({
        t: t.value,
        restitution: restitution.value,
        uncertainty: restitution.uncertainty,
        timeUncertainty: t.uncertainty,
        normal,
        velocities,
        massRatio,
        momentum,
        energy,
        windows,
        points,
      }),
    ),
  }));
  return `${JSON.stringify({ runs }, null, 2)}\n`;
}

function impactLines({ run }: Analysis, impact: MeasuredImpact): string[] {
  const { t, restitution, velocities, momentum, energy, massRatio, windows, points } = impact;
  const coordinates = coordinatesOf(run);
  const axes = [...new Set(coordinates.map(({ axis }) => axis))];
  const row = <Value>(
    label: string,
    { before, after }: Change<Value>,
    show: (value: Value) => string,
  ) => [label, show(before), show(after)];
  const along = (axis: number) => (vector: Estimate[]) => withError(vector[axis]);
  const rows = [
    ["", "Before", "After"],
    ...coordinates.map(({ body, axis }) =>
      row(`${run.tracks[body].name} v${"xy"[axis]} (m/s)`, velocities[body], along(axis)),
    ),
    ...(momentum
      ? axes.map((axis) => row(`Momentum ${"xy"[axis]} (kg·m/s)`, momentum, along(axis)))
      : []),
    ...(energy ? [row("Kinetic energy (J)", energy, withError)] : []),
    row("Fitted over (s)", windows, (span) =>
      span.map((time) => roundToDecimals(time, 3)).join(" to "),
    ),
    row("Points", points, String),
  ];
  const widths = rows[0].map((_, k) => Math.max(...rows.map((cells) => cells[k].length)));
  return [
    "",
    `Impact at ${withError(t)} s: restitution ${withError(restitution)}`,
    ...rows.map(
      ([label, ...cells]) =>
        `  ${label.padEnd(widths[0])}${cells.map((cell, k) => cell.padStart(widths[k + 1] + 4)).join("")}`,
    ),
    ...(massRatio ? [`  Momentum would be conserved with m1/m2 = ${withError(massRatio)}`] : []),
  ];
}

function runLines({ rows, analysis, warnings }: FittedRun): string[] {
  const { run, impacts, questions, absence } = analysis;
  const found =
    impacts.length > 0
      ? counted(impacts.length, "impact")
      : "no impact measured, so no restitution";
  return [
    `${run.name}: ${counted(rows, "row")}, ${run.tracks.length === 1 ? "1 body" : "2 bodies"}, ${found}`,
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...(absence ? [`${absence} ${POINTING}`] : []),
    ...questions.map((question) => `Question: ${asked(question)}`),
    ...impacts.flatMap((impact) => impactLines(analysis, impact)),
    "",
  ];
}

export function fitSummary(runs: FittedRun[]): string {
  const measured = runs.filter(({ analysis }) => analysis.impacts.length > 0);
  const advice = measured.some(({ analysis }) => !analysis.masses)
    ? " Give --masses for momentum and energy."
    : "";
  const footer = measured.length > 0 ? [`Each ± is one standard deviation.${advice}`, ""] : [];
  return [...runs.flatMap(runLines), ...footer].join("\n");
}
