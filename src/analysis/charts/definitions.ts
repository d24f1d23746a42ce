import type { Vector } from "../../../physics/index.ts";
import type { BodyRef, ItemRef } from "../../scene/kinds/index.ts";
import { energyChart, type EnergyView } from "./energy.ts";
import { forceChart } from "./force.ts";
import { impactChart } from "./impacts.ts";
import { lastingForceChart, tensionChart } from "./lasting-forces.ts";
import { isSolidPart, momentumChart, type MomentumPart, type MomentumView } from "./momentum.ts";
import { type Component, componentChart, motionChart } from "./motion.ts";
import type { Chart, ChartedRun } from "./series.ts";
import type { TimeWindow } from "./time-window.ts";

/** All that any chart is made from. */
export interface ChartInput {
  /** The present run first, then the pinned ones. */
  runs: readonly ChartedRun[];
  selected: readonly ItemRef[];
  /** The body whose position and velocity are charted, and the one whose angle and spin are. */
  body: BodyRef;
  turning: BodyRef;
  /** The point that angular momentum is taken about. */
  pivot: Vector;
  window: TimeWindow | null;
  energyAsShare: boolean;
  radians: boolean;
}

export interface ChartDefinition {
  /** Names the chart for a screen reader, and the enlarged chart in a link without a `column`. */
  name: string;
  /** Its heading and its words in the menu of charts. */
  group: "Momentum" | "Energy" | "Contact" | "Every body" | "One body";
  label: string;
  make: (input: ChartInput) => Chart;
  /** It shows motion alone, and so gives no hidden mass away. */
  kinematic?: boolean;
  /** What a scene must have for it to show anything. */
  needs?: "plane" | "bumpers" | "turning" | "joints" | "loads";
  /** The one number of dimensions in which it is offered. */
  only?: 2 | 3;
  /** Its words in the menu in three dimensions, if they differ. */
  solidLabel?: string;
  /** The part of the input that says what it is about. */
  about?: "body" | "turning" | "pivot";
  /** The choice of units that it follows. */
  units?: "energy" | "spin";
}

function momentum(part: MomentumPart, view: MomentumView, label: string, name: string) {
  return {
    name,
    group: "Momentum",
    label,
    make: ({ runs, selected, pivot }) => momentumChart(runs, selected, part, view, pivot),
    about: part === "angular" ? "pivot" : undefined,
    only: isSolidPart(part) ? 3 : undefined,
  } satisfies ChartDefinition;
}

function energy(view: EnergyView, label: string, name: string) {
  return {
    name,
    group: "Energy",
    label,
    make: ({ runs, selected, energyAsShare, window }) =>
      energyChart(runs, selected, view, energyAsShare, window !== null),
    units: "energy",
  } satisfies ChartDefinition;
}

function component(id: Component, title: string, axis?: "x" | "y" | "z") {
  return {
    name: axis ? `${title} along ${axis} chart` : `${title} chart`,
    group: "Every body",
    label: axis ? `${title}, ${axis}` : title,
    make: ({ runs, body }) => componentChart(runs, body, id),
    kinematic: true,
    needs: axis === "y" || id === "height" ? "plane" : undefined,
    only: axis === "z" ? 3 : undefined,
  } satisfies ChartDefinition;
}

function motion(
  quantity: Parameters<typeof motionChart>[2],
  label: string,
  about: "body" | "turning",
) {
  return {
    name: `${label} chart`,
    group: "One body",
    label,
    make: (input) => motionChart(input.runs, input[about], quantity, input.radians),
    kinematic: true,
    about,
    ...(about === "turning" && { needs: "turning", units: "spin" }),
  } satisfies ChartDefinition;
}

/** Links hold these keys, so none may change. */
const DEFINITIONS = {
  xMomentum: momentum("x", "bodies", "Momentum, x", "Momentum chart"),
  yMomentum: momentum("y", "bodies", "Momentum, y", "Momentum chart, y"),
  zMomentum: momentum("z", "bodies", "Momentum, z", "Momentum chart, z"),
  angularMomentum: momentum("angular", "bodies", "Angular momentum", "Angular momentum chart"),
  xLedger: momentum("x", "ledger", "Ledger, x", "Momentum chart, x ledger"),
  yLedger: momentum("y", "ledger", "Ledger, y", "Momentum chart, y ledger"),
  zLedger: momentum("z", "ledger", "Ledger, z", "Momentum chart, z ledger"),
  angularLedgerX: momentum(
    "angularX",
    "ledger",
    "Angular ledger, x",
    "Angular momentum chart, x ledger",
  ),
  angularLedgerY: momentum(
    "angularY",
    "ledger",
    "Angular ledger, y",
    "Angular momentum chart, y ledger",
  ),
  angularLedger: {
    ...momentum("angular", "ledger", "Angular ledger", "Angular momentum chart, ledger"),
    solidLabel: "Angular ledger, z",
  },
  energy: energy("bodies", "Energy", "Energy chart"),
  energyLedger: energy("ledger", "Energy ledger", "Energy chart, ledger"),
  energyError: energy("error", "Numerical error", "Energy chart, error"),
  impacts: {
    name: "Impact chart",
    group: "Contact",
    label: "Impacts",
    make: ({ runs, window }) => impactChart(runs, window),
  },
  force: {
    name: "Force chart",
    group: "Contact",
    label: "Force",
    make: ({ runs }) => forceChart(runs, 0),
    needs: "bumpers",
    only: 2,
  },
  tension: {
    name: "Tension chart",
    group: "Contact",
    label: "Tension",
    make: ({ runs }) => tensionChart(runs),
    needs: "joints",
    only: 2,
  },
  vx: component("vx", "Velocity", "x"),
  vy: component("vy", "Velocity", "y"),
  vz: component("vz", "Velocity", "z"),
  speed: component("speed", "Speed"),
  x: component("x", "Position", "x"),
  y: component("y", "Position", "y"),
  z: component("z", "Position", "z"),
  height: component("height", "Height"),
  position: motion("position", "Position", "body"),
  velocity: motion("velocity", "Velocity", "body"),
  angle: { ...motion("angle", "Angle", "turning"), only: 2 },
  spin: motion("spin", "Spin", "turning"),
  ownSpin: { ...motion("ownSpin", "Spin, own axes", "turning"), only: 3 },
  forces: {
    name: "Lasting forces chart",
    group: "One body",
    label: "Lasting forces",
    make: ({ runs, body }) => lastingForceChart(runs, body),
    needs: "loads",
    about: "body",
  },
} satisfies Record<string, ChartDefinition>;

export type ChartId = keyof typeof DEFINITIONS;

/** Every chart against the run's time. A new one is a row here and a function that makes it. */
export const CHARTS: Record<ChartId, ChartDefinition> = DEFINITIONS;

export const CHART_IDS = Object.keys(CHARTS) as ChartId[];
