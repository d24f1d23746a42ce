// Which charts stand in the column, and how a choice changes that.
import {
  hasFriction,
  type JointKind,
  type Setup,
  hasApparatus,
  isSolid,
} from "../../../physics/index.ts";
import { allBodies, motionOf, movableCount } from "../../scene/kinds/index.ts";
import { belongs } from "../../scene/fields/field.ts";
import { MOST_BODY_LINES } from "./series.ts";
import { CHARTS, type ChartDefinition, type ChartId } from "./definitions.ts";

/** What a place in the column holds. "usual" is whatever suits the scene there. */
export type Place = ChartId | "usual" | "none";

/** What the charts show. None of it changes the run, and none of it enters undo. */
export interface ChartChoices {
  /** Its three places, from the top. */
  column: Place[];
  /** Null chooses shares only where the runs' energies are too unlike to share an axis. */
  energyUnit: "joules" | "share" | null;
  /** Leaves out the bodies' curves wherever there is a total. Null does so only in a comparison. */
  totalsOnly: boolean | null;
  /** Gives each compared run a small chart of its own. Null does so if they are too unlike. */
  separate: boolean | null;
  /** The curves that were switched off in a legend. See `curveKey`. */
  hidden: string[];
  /** The chart that fills the page. */
  enlarged: ChartId | null;
}

export const OPENING_CHARTS: ChartChoices = {
  column: ["usual", "usual", "usual"],
  energyUnit: null,
  totalsOnly: null,
  separate: null,
  hidden: [],
  enlarged: null,
};

/** What decides which charts can be shown. */
export interface Circumstances extends Record<NonNullable<ChartDefinition["needs"]>, boolean> {
  dimensions?: 2 | 3;
  massHidden: boolean;
  cramped: boolean;
  /** The first and the last of the usual charts, if the scene's apparatus calls for others. */
  first?: ChartId;
  last?: ChartId;
}

/** Whether balls fall in one upright line, so that there is no momentum across to chart. */
function movesUpAndDown(setup: Setup): boolean {
  const { gravity, dice, start } = setup;
  const motions = allBodies(setup).map((body) => motionOf(start, body));
  const inLine = motions.length > 0 && motions.every(({ x, vx }) => x === motions[0].x && vx === 0);
  return inLine && dice.length === 0 && gravity[0] === 0 && gravity[1] !== 0;
}

/**
 * The charts that tell the story of a scene's apparatus, on either side of its energy. A run that is
 * `quiet` has no impacts to chart.
 */
export function chartsForApparatus(
  setup: Setup,
  quiet: boolean,
): Pick<Circumstances, "first" | "last"> {
  const { joints, ramps, gravity, tableFriction } = setup;
  if (movableCount(setup) > MOST_BODY_LINES) return {};
  if (isSolid(setup)) {
    const tumbles = setup.blocks.length > 0;
    if (!gravity.some(Boolean)) return quiet ? { last: tumbles ? "ownSpin" : "spin" } : {};
    return {
      first: tumbles ? "height" : "velocity",
      last: quiet ? "position" : undefined,
    };
  }
  if (!hasApparatus(setup)) return movesUpAndDown(setup) ? { first: "yMomentum" } : {};
  const lone = movableCount(setup) === 1;
  const falls = gravity.some(Boolean);
  const has = (...kinds: JointKind[]) => joints.some(({ kind }) => kinds.includes(kind));
  if (falls && has("string", "rod", "pin")) {
    return lone ? { first: "height", last: has("pin") ? "forces" : "tension" } : { last: "height" };
  }
  if (has("spring")) return { first: lone ? "position" : undefined, last: "tension" };
  const slides = falls && ramps.length > 0;
  const rubs = tableFriction > 0 || (falls && hasFriction(setup));
  return {
    first: slides || (lone && rubs) ? "speed" : undefined,
    last: quiet && (falls || rubs) ? "forces" : undefined,
  };
}

const MOST_RUNS_ON_THREE_CHARTS = 3;

/** Large type or many runs fill the column, or it is short. An enlarged chart has the whole page. */
export function isCramped(
  lab: { charts: ChartChoices; presenting: boolean },
  runs: number,
  short = false,
) {
  return (
    lab.charts.enlarged === null && (lab.presenting || short || runs > MOST_RUNS_ON_THREE_CHARTS)
  );
}

export function isOffered(id: ChartId, now: Circumstances): boolean {
  const { kinematic, needs } = CHARTS[id];
  return belongs(CHARTS[id], now) && (kinematic || !now.massHidden) && (!needs || now[needs]);
}

/** A cramped column drops the impacts, which the timeline marks, or the energy, which the stage shows. */
function usualCharts(now: Circumstances): (ChartId | null)[] {
  const { massHidden, bumpers, cramped, first = "xMomentum", last = "impacts" } = now;
  if (massHidden) return ["vx", "vy"];
  if (bumpers) return ["xMomentum", cramped ? null : "energy", "force"];
  return [first, "energy", cramped ? null : last];
}

const STAND_INS: Partial<Record<ChartId, ChartId>> = {
  angle: "position",
  spin: "velocity",
  ownSpin: "spin",
};

/** The chart in each place, or null. None is shown twice, and there is always at least one. */
export function chartsOnShow(column: readonly Place[], now: Circumstances): (ChartId | null)[] {
  const usual = usualCharts(now);
  const shown = column.map((place, k) => {
    if (place === "none") return null;
    if (place !== "usual" && isOffered(place, now)) return place;
    const id = (place !== "usual" && STAND_INS[place]) || usual.at(k);
    return id && isOffered(id, now) && !column.includes(id) ? id : null;
  });
  const once = shown.map((id, k) => (shown.indexOf(id) === k ? id : null));
  return once.some(Boolean) ? once : once.with(0, usual[0]);
}

/** Puts a chart in a place. If it is on show elsewhere, the two change places. */
export function withChart(
  column: readonly Place[],
  shown: readonly (ChartId | null)[],
  place: number,
  id: ChartId,
): Place[] {
  const other = shown.indexOf(id);
  return (other < 0 ? column : column.with(other, shown[place] ?? "none")).with(place, id);
}

/** Fills the first empty place, with the chart that is usual there if it is not on show already. */
export function withAnother(column: readonly Place[], now: Circumstances): Place[] {
  const shown = chartsOnShow(column, now);
  const place = shown.indexOf(null);
  const usual = usualCharts({ ...now, cramped: false });
  const id = [...usual.slice(place), ...usual, "x" as const, "position" as const].find(
    (one) => one && isOffered(one, now) && !shown.includes(one),
  );
  return id && place >= 0 ? column.with(place, id) : [...column];
}

export function isAbout(place: Place, subject: ChartDefinition["about"]): boolean {
  return place !== "usual" && place !== "none" && CHARTS[place].about === subject;
}

/** Brings angular momentum to the top of the column, or puts the usual chart back there. */
export function withAngularMomentum(column: readonly Place[], wanted: boolean): Place[] {
  if (!wanted) return column.map((place) => (isAbout(place, "pivot") ? "usual" : place));
  const shown = column.some((place) => isAbout(place, "pivot"));
  return shown ? [...column] : column.with(0, "angularMomentum");
}

/** The choices that still mean something in another scene, which has other bodies. */
export function forAnotherScene(choices: ChartChoices): ChartChoices {
  const ofOne = choices.column.some((place) => isAbout(place, "body") || isAbout(place, "turning"));
  const { column } = ofOne ? OPENING_CHARTS : choices;
  return { ...choices, column, hidden: [], enlarged: null };
}
