import {
  ballVx,
  ballVy,
  countOf,
  measureAll,
  type Setup,
  type Vector,
  type World,
} from "../../../../physics/index.ts";
import { angularMomentumAbout, startSeenFrom } from "../../../frames/frame.ts";
import type { SpeedSurvey } from "../../../run/speeds.ts";
import { traceAbout } from "../../../run/trace.ts";
import { buildSetup } from "../../../scene/build-setup.ts";
import { homeBounds, span } from "../../../scene/edits/framing.ts";
import {
  allBodies,
  bodyCount,
  bodyLabel,
  idOf,
  measureBody,
  withNames,
} from "../../../scene/kinds/index.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { Step } from "../../../store/lesson-plan.ts";
import type { Pad } from "../../../store/lesson.ts";
import { roundStep } from "../../../text/axis.ts";
import { prefixed } from "../../../text/quantities.ts";

const INTERVALS = 40;
const BINS = 12;
const MOST_BODY_PADS = 4;
const LEAST_GAS = 30;

function stationsTo(end: number): number[] {
  return Array.from({ length: INTERVALS + 1 }, (_, i) => (i * end) / INTERVALS);
}

/** All the energy that is plainly there to be had: motion, explosions and a fall down the stage. */
function energyOnHand(setup: Setup): number {
  const { kinetic, mass } = measureAll(setup, setup.start);
  const { top, bottom } = homeBounds(setup, []);
  const blasts = setup.explosions.reduce((sum, { energy }) => sum + energy, 0);
  return kinetic + blasts + mass * Math.hypot(...setup.gravity) * (top - bottom) || 1;
}

function historyPads(scene: Scene, setup: Setup, pivot: Vector): Pad[] {
  const totals = measureAll(setup, setup.start);
  const energy = energyOnHand(setup);
  // No momentum can exceed that of all the mass moving together with all the energy.
  const momentum = Math.sqrt(2 * totals.mass * energy) || 1;
  const across = { name: "time", unit: "s", end: scene.duration };
  const shared = { kind: "history" as const, across, stations: stationsTo(scene.duration) };
  const signed = (reach: number) => ({ ...shared, least: -1.2 * reach, most: 1.2 * reach });
  const linear = { ...signed(momentum), unit: "kg·m/s" };
  const kinetic = { ...shared, unit: "J", least: 0, most: 1.6 * energy };
  const quantities = [
    { ...linear, channel: "xMomentum", part: "px", name: "x momentum" },
    { ...linear, channel: "yMomentum", part: "py", name: "y momentum" },
    { ...kinetic, channel: "kinetic", part: "kinetic", name: "kinetic energy" },
  ] as const;
  const bodies = bodyCount(setup) <= MOST_BODY_PADS ? allBodies(setup) : [];
  const pads = quantities
    .filter(({ part }) => !scene.track || part !== "py")
    .flatMap(({ channel, part, name, ...axes }): Pad[] => [
      {
        ...axes,
        key: channel,
        title: `Total ${name}`,
        start: totals[part],
        trace: ({ recording }) => recording.totals[channel],
      },
      ...bodies.map((body, id): Pad => ({
        ...axes,
        key: `${channel} ${id + 1}`,
        title: `${bodyLabel(body, setup)}: ${name}`,
        start: measureBody(setup, setup.start, body)[part],
        trace: ({ recording }) => recording.bodies[id].traces[channel],
      })),
    ]);
  if (scene.track) return pads;
  const start = angularMomentumAbout(pivot, totals);
  const angular: Pad = {
    ...signed(Math.max(Math.abs(start), (momentum * span(homeBounds(setup, []))) / 8)),
    key: "angularMomentum",
    title: "Total angular momentum",
    unit: "kg·m²/s",
    start,
    trace: ({ recording: { totals: all } }) =>
      traceAbout(pivot, all.angularMomentum, all.xMomentum, all.yMomentum),
  };
  return [...pads, angular];
}

/** The force on each body through its first touch, positive to the right or upwards. */
function forcePads({ bumper }: Scene, setup: Setup): Pad[] {
  if (!bumper || bodyCount(setup) > MOST_BODY_PADS) return [];
  // Bounds: all the energy in one spring, and half a swing of the heaviest ball on it.
  const strongest = Math.sqrt(2 * bumper.stiffness * energyOnHand(setup));
  const longest = 1.25 * Math.PI * Math.sqrt(Math.max(...setup.masses) / bumper.stiffness);
  const [newtons, unit] = prefixed(strongest, "N");
  const [seconds, timeUnit] = prefixed(longest, "s", 0);
  const end = longest / seconds;
  return allBodies(setup).map((body) => {
    const id = idOf(setup, body);
    return {
      key: `force ${id + 1}`,
      kind: "force",
      title: `Force on ${withNames(bodyLabel(body).toLowerCase(), setup)}`,
      unit,
      least: -strongest / newtons,
      most: strongest / newtons,
      across: { name: "time from first contact", unit: timeUnit, end },
      stations: stationsTo(end),
      start: 0,
      trace({ recording }) {
        const touch = recording.touches.find(({ a, b }) => a === id || b === id);
        if (!touch) return Float64Array.of(0, 0, end, 0);
        const way = touch.a === id ? touch.way : -touch.way;
        const curve = touch.force.map((v, at) => (at % 2 ? (way * v) / newtons : v / seconds));
        const last = curve[curve.length - 2];
        return touch.ended && last < end ? Float64Array.of(...curve, last, 0, end, 0) : curve;
      },
    };
  });
}

function speedPads(setup: Setup): Pad[] {
  if (setup.masses.length < LEAST_GAS) return [];
  const mass = setup.masses.reduce((sum, each) => sum + each, 0);
  const width = roundStep((2.5 * Math.sqrt((2 * energyOnHand(setup)) / mass)) / BINS);
  const pad: Pad = {
    key: "speeds",
    kind: "speeds",
    title: "Speeds at the end",
    unit: "% of balls",
    least: 0,
    most: 100,
    across: { name: "speed", unit: "m/s", end: BINS * width },
    stations: Array.from({ length: BINS }, (_, bin) => (bin + 0.5) * width),
    start: null,
    trace: null,
  };
  return [pad];
}

export function padsFor(scene: Scene, setup: Setup, pivot: Vector): Pad[] {
  return [...speedPads(setup), ...historyPads(scene, setup, pivot), ...forcePads(scene, setup)];
}

/** The pads that a step's question is drawn on. */
export function padsOf({ question, scene, referenceFrame, pivot }: Step): Pad[] {
  if (question.kind !== "sketch" && question.kind !== "open") return [];
  const all = padsFor(scene, startSeenFrom(referenceFrame, buildSetup(scene)), pivot);
  return all.filter(({ key }) => question.kind === "open" || question.curves.includes(key));
}

/** The percentage of the balls in each bin of the speeds' pad. The last takes all faster ones. */
export function speedShares({ across }: Pad, world: World): number[] {
  const shares = Array.from({ length: BINS }, () => 0);
  const count = countOf(world, "ball");
  for (let ball = 0; ball < count; ball++) {
    const speed = Math.hypot(ballVx(world, ball), ballVy(world, ball));
    // Balls that share one round speed belong in one bin, whichever way each was rounded.
    const bin = Math.min(BINS - 1, Math.floor((BINS * speed) / across.end + 1e-9));
    shares[bin] += 100 / count;
  }
  return shares;
}

/** Maxwell's curve at the gas's temperature, as points of speed and percentage in a bin of the pad. */
export function maxwellShares({ across }: Pad, survey: SpeedSurvey, world: World): Vector[] {
  const { maxwell, counts, binWidth } = survey.of(world);
  const percent = (100 / countOf(world, "ball")) * (across.end / BINS / binWidth);
  const spacing = (counts.length * binWidth) / (maxwell.length - 1);
  return maxwell
    .map((count, point): Vector => [point * spacing, count * percent])
    .filter(([speed]) => speed <= across.end);
}
