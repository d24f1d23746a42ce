import {
  sameBody,
  type Motion,
  bodyLabel,
  INNER_KINDS,
  isLoaded,
  KINDS,
  type BodyRef,
  ballsTurn,
  turns,
} from "../../scene/kinds/index.ts";
import { toDegrees } from "../../text/rounding.ts";
import type { SweepReading, SweepRun, OutcomeName } from "../../run/comparison.ts";

/** A value, or why there is none. */
type Found = number | string;

type Outcome = { name: string; unit: string; whole?: boolean } & (
  | { ofRun: (reading: SweepReading) => Found }
  | { ofBody: (motion: Motion, reading: SweepReading) => number; ofTurning?: boolean }
);

/** Below this share of the scene's speeds, a velocity is a bumper's numerical error or less. */
const AT_REST = 1e-7;
/** The same for an energy. */
const ROUNDING = 1e-12;

function clean(speed: number, { speedScale }: SweepReading): number {
  return Math.abs(speed) <= AT_REST * speedScale ? 0 : speed;
}

function angleBetweenPaths(reading: SweepReading): Found {
  if (!reading.impact) return reading.remark;
  if (!reading.impact.pair) return "Only one body";
  const [a, b] = reading.impact.pair;
  const still = [a, b].some(({ vx, vy }) => clean(Math.hypot(vx, vy), reading) === 0);
  if (still) return "A body is at rest, so it has no path";
  const angle = Math.atan2(Math.abs(a.vx * b.vy - a.vy * b.vx), a.vx * b.vx + a.vy * b.vy);
  return angle < AT_REST ? 0 : toDegrees(angle);
}

export const OUTCOMES = {
  lost: {
    name: "Energy lost",
    unit: "J",
    ofRun: ({ lost, energyScale }) => (Math.abs(lost) < ROUNDING * energyScale ? 0 : lost),
  },
  kinetic: {
    name: "Kinetic energy",
    unit: "J",
    ofRun: ({ kinetic, energyScale }) => (kinetic < ROUNDING * energyScale ? 0 : kinetic),
  },
  speed: {
    name: "Speed",
    unit: "m/s",
    ofBody: ({ vx, vy }, reading) => clean(Math.hypot(vx, vy), reading),
  },
  vx: { name: "Velocity along x", unit: "m/s", ofBody: ({ vx }, reading) => clean(vx, reading) },
  vy: { name: "Velocity along y", unit: "m/s", ofBody: ({ vy }, reading) => clean(vy, reading) },
  angle: { name: "Angle between the paths", unit: "°", ofRun: angleBetweenPaths },
  impulse: {
    name: "Impulse of the first impact",
    unit: "N·s",
    ofRun: ({ impact, remark }) => impact?.impulse ?? remark,
  },
  duration: {
    name: "Duration of the first impact",
    unit: "s",
    ofRun: ({ impact, remark }) => impact?.duration ?? remark,
  },
  spin: {
    name: "Spin",
    unit: "°/s",
    ofTurning: true,
    ofBody: ({ spin }, run) => (clean(spin * run.size, run) === 0 ? 0 : toDegrees(spin)),
  },
  impacts: { name: "Number of impacts", unit: "", whole: true, ofRun: (run) => run.impactCount },
} satisfies Record<OutcomeName, Outcome>;

export interface OutcomeTable {
  name: string;
  unit: string;
  whole: boolean;
  /** One for each body, or a single one for the run. */
  columns: { label: string; body?: BodyRef }[];
  /** A row has a value in every column, or none and a remark. */
  rows: { run: SweepRun; values: number[]; remark: string }[];
}

export function tabulate(runs: readonly SweepRun[], chosen: OutcomeName): OutcomeTable {
  const outcome: Outcome = OUTCOMES[chosen];
  const ofTurning = "ofBody" in outcome && outcome.ofTurning;
  const turning = { ballsTurn: runs.some(({ scene }) => ballsTurn(scene)) };
  const kinds = INNER_KINDS.filter((kind) => !ofTurning || turns({ kind, index: 0 }, turning));
  const wanted = ofTurning ? "turning body" : "body";
  const bodies = (runs.find((run) => run.reading)?.reading?.bodies ?? [])
    .map(({ body }) => body)
    .filter(({ kind }) => "ofBody" in outcome && kinds.includes(kind));

  function find({ reading, error }: SweepRun): number[] | string {
    if (!reading) return error ?? "Computing…";
    if (reading.t === null) return reading.remark;
    if ("ofRun" in outcome) {
      const found = outcome.ofRun(reading);
      return typeof found === "string" ? found : [found];
    }
    if (bodies.length === 0) return `No ${wanted} to read`;
    return reading.bodies
      .filter(({ body }) => bodies.some((other) => sameBody(body, other)))
      .map(({ motion }) => outcome.ofBody(motion, reading));
  }

  const { name, unit, whole = false } = outcome;
  const ofBodies = bodies.map((body) => {
    const { scene } = runs[0];
    const point = !ofTurning && isLoaded(scene, body) ? `’s ${KINDS[body.kind].loaded?.point}` : "";
    return { label: bodyLabel(body, scene) + point, body };
  });
  const rows = runs.map((run) => {
    const found = find(run);
    return typeof found === "string"
      ? { run, values: [], remark: found }
      : { run, values: found, remark: "" };
  });
  return {
    name,
    unit,
    whole,
    columns: ofBodies.length > 0 ? ofBodies : [{ label: name }],
    rows,
  };
}
