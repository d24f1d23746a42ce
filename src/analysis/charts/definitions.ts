import type { Vector } from "../../../physics/index.ts";
import type { BodyRef } from "../../scene/kinds/index.ts";
import { energyChart, type EnergyView } from "./energy.ts";
import { impactChart } from "./impacts.ts";
import { momentumChart, type MomentumPart, type MomentumView } from "./momentum.ts";
import { motionChart, velocityChart } from "./motion.ts";
import type { Chart, ChartedRun } from "./series.ts";
import type { TimeWindow } from "./time-window.ts";

/** What the charts show. None of it changes the run, and none of it enters undo. */
export interface ChartChoices {
  momentumPart: MomentumPart;
  momentumView: MomentumView;
  energyView: EnergyView;
  /** Null chooses shares only where the runs' energies are too unlike to share an axis. */
  energyUnit: "joules" | "share" | null;
  /** Which of the studied body's coordinates, with their rates, replace the usual charts. */
  motion: "position" | "angle" | null;
  /** The chart that fills the page, by its name: "Energy chart". */
  enlarged: string | null;
}

export const OPENING_CHARTS: ChartChoices = {
  momentumPart: "x",
  momentumView: "bodies",
  energyView: "bodies",
  energyUnit: null,
  motion: null,
  enlarged: null,
};

/** All that any chart is made from. */
export interface ChartInput extends Omit<ChartChoices, "enlarged"> {
  /** The present run first, then the pinned ones. */
  runs: readonly ChartedRun[];
  selected: readonly BodyRef[];
  /** The body that a chart of one body is about. */
  body: BodyRef;
  /** The point that angular momentum is taken about. */
  pivot: Vector;
  window: TimeWindow | null;
}

/** A row of buttons beside a chart's title, which sets one choice. */
interface Switch {
  choice: keyof ChartChoices & keyof ChartInput;
  label: string;
  options: { value: string; label: string; title?: string }[];
}

interface ChartDefinition {
  /** Names the chart for a screen reader and in links, whatever view it shows. */
  name: string;
  make: (input: ChartInput) => Chart;
  switches?: Switch[];
}

const DEFINITIONS = {
  momentum: {
    name: "Momentum chart",
    make: ({ runs, selected, momentumPart, momentumView, pivot }) =>
      momentumChart(runs, selected, momentumPart, momentumView, pivot),
    switches: [
      {
        choice: "momentumPart",
        label: "Part of the momentum",
        options: [
          { value: "x", label: "x" },
          { value: "y", label: "y" },
          { value: "angular", label: "angular", title: "About a point that you choose" },
        ],
      },
      {
        choice: "momentumView",
        label: "Momentum view",
        options: [
          { value: "bodies", label: "bodies" },
          { value: "ledger", label: "ledger", title: "The impulses that change the total" },
        ],
      },
    ],
  },
  energy: {
    name: "Energy chart",
    make: ({ runs, selected, energyView, energyUnit }) =>
      energyChart(runs, selected, energyView, energyUnit === "share"),
    switches: [
      {
        choice: "energyUnit",
        label: "Energy unit",
        options: [
          { value: "joules", label: "J", title: "In joules" },
          { value: "share", label: "%", title: "As a share of each run’s starting energy" },
        ],
      },
      {
        choice: "energyView",
        label: "Energy view",
        options: [
          { value: "bodies", label: "bodies" },
          { value: "ledger", label: "ledger", title: "Where the energy came from and went" },
          { value: "error", label: "error", title: "What the ledger cannot account for" },
        ],
      },
    ],
  },
  impacts: { name: "Impact chart", make: ({ runs, window }) => impactChart(runs, window) },
  position: { name: "Position chart", make: (of) => motionChart(of.runs, of.body, "position") },
  velocity: { name: "Velocity chart", make: (of) => motionChart(of.runs, of.body, "velocity") },
  angle: { name: "Angle chart", make: (of) => motionChart(of.runs, of.body, "angle") },
  spin: { name: "Spin chart", make: (of) => motionChart(of.runs, of.body, "spin") },
  vx: { name: "Velocity along x chart", make: (of) => velocityChart(of.runs, of.body, "x") },
  vy: { name: "Velocity along y chart", make: (of) => velocityChart(of.runs, of.body, "y") },
} satisfies Record<string, ChartDefinition>;

export type ChartId = keyof typeof DEFINITIONS;

/** Every chart against the run's time. A new one is a row here and a function that makes it. */
export const CHARTS: Record<ChartId, ChartDefinition> = DEFINITIONS;

/** With bumpers, the force of a touch takes the place of the impact chart. */
export function hasBumpers([present]: readonly ChartedRun[]): boolean {
  return present?.scene.bumper !== undefined && !present.pin;
}

/** The charts in the column, from the top. Velocities are shown if the rest would give a mass away. */
export function chartsOnShow({ runs, motion }: ChartInput, massHidden: boolean): ChartId[] {
  if (motion) return motion === "angle" ? ["angle", "spin"] : ["position", "velocity"];
  if (massHidden) return runs.every(({ scene }) => scene.track) ? ["vx"] : ["vx", "vy"];
  return hasBumpers(runs) ? ["momentum", "energy"] : ["momentum", "energy", "impacts"];
}
