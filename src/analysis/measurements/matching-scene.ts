import { dot, type Vector } from "../../../physics/index.ts";
import { LIMITS } from "../../scene/fields/limits.ts";
import type { SceneMeasurement } from "../../scene/measurement.ts";
import type { SceneInput } from "../../scene/scene.ts";
import { accelerationOf, type Span } from "./data/curve.ts";
import { isInPlane } from "./data/measured-run.ts";
import { angleBetween, minus, size } from "./data/vectors.ts";
import type { Analysis } from "./fitting/analyse.ts";
import type { BodyAtImpact } from "./fitting/impact-motion.ts";
import type { MeasuredImpact } from "./fitting/measure-impact.ts";
import { turnToScene, type Alignment } from "./overlay.ts";

/** × the distance travelled: the radius of a body whose size the data do not show. */
const NOMINAL_RADIUS = 0.06;
/** A restitution, and a share of the approach, that count as none. */
const STUCK = 0.03;
/** In m/s². A lone body that accelerates more than this is falling, and is shown upright. */
const FALLING = 3;

export interface Match {
  scene: SceneInput;
  alignment: Alignment;
  /** What the scene holds that was not measured. */
  assumptions: string[];
}

const tidy = (value: number) => Number(value.toPrecision(5)) + 0;
const tidied = ([x, y]: Vector): Vector => [tidy(x), tidy(y)];
const scaled = ([x, y]: Vector, factor: number): Vector => [x * factor, y * factor];

function restitutionFor({ restitution }: MeasuredImpact, assumptions: string[]): number {
  const possible = Math.max(0, Math.min(1, restitution.value));
  if (Math.abs(possible - restitution.value) >= 0.0005) {
    assumptions.push(`The model's restitution is ${possible}, the nearest that a scene allows.`);
  }
  return Number(possible.toFixed(3));
}

/** The state `earlier` seconds before a body is at `place` with this velocity. */
function flownBack(place: Vector, velocity: Vector, gravity: Vector, earlier: number) {
  const start = minus(velocity, scaled(gravity, earlier));
  const mean = minus(velocity, scaled(gravity, earlier / 2));
  return { position: tidied(minus(place, scaled(mean, earlier))), velocity: tidied(start) };
}

function massesFor({ masses }: Analysis, impact: MeasuredImpact, assumptions: string[]): number[] {
  if (masses) return masses;
  const ratio = impact.massRatio?.value;
  if (ratio === undefined || !(ratio > 0)) {
    assumptions.push("No mass was given, so each body has 1 kg.");
    return impact.kicks.map(() => 1);
  }
  assumptions.push("No masses were given: body 2 has 1 kg, and body 1 what conserves momentum.");
  return [Number(ratio.toPrecision(3)), 1];
}

function matchPair(analysis: Analysis, impact: MeasuredImpact, [start, end]: Span): Match {
  const { motion, normal } = impact;
  const { bodies, approach, departure, t } = motion;
  const assumptions: string[] = [];
  const masses = massesFor(analysis, impact, assumptions);
  const apart = minus(bodies[0].position, bodies[1].position);
  const inPicture = isInPlane(analysis.run);
  const sized = inPicture && angleBetween(apart, normal) < 10;
  const radius = sized ? dot(apart, normal) / 2 : NOMINAL_RADIUS * size(approach) * (end - start);
  if (!sized) assumptions.push("The data do not show the bodies' sizes, so these are made up.");

  const places = [radius, -radius].map((offset) => scaled(normal, offset));
  // What accelerates both bodies alike is gravity, or a slope. The model has no friction.
  const [first, second] = bodies.map(({ acceleration }) => acceleration);
  const shared = size(minus(first, second)) < size(first) / 4;
  const gravity: Vector = shared ? tidied(scaled(minus(first, scaled(second, -1)), 0.5)) : [0, 0];
  const track = analysis.run.tracks.every(({ y }) => !y);
  const stick =
    impact.joined ||
    (impact.normalRule === "change of velocity" &&
      !track &&
      size(departure) < STUCK * size(approach));
  const ball = ({ before }: BodyAtImpact, body: number) => ({
    ...flownBack(places[body], before, gravity, t - start),
    radius: tidy(radius),
    mass: masses[body],
  });
  const restitution = stick ? 0 : restitutionFor(impact, assumptions);
  const origins = bodies.map(({ position }, body) => minus(position, places[body]));
  return {
    scene: { gravity, restitution, stick, track, balls: bodies.map(ball) },
    alignment: { start, origins, xAxis: [1, 0] },
    assumptions,
  };
}

/** A box with one wall through the origin, less the radius, and the others out of reach. */
function boxFor(upright: boolean, radius: number, [across, along]: Vector) {
  const [width, depth] = [2 * (across + 4 * radius), along + 4 * radius].map(tidy);
  const middle = depth / 2 - radius;
  return upright
    ? { size: [width, depth], position: [0, middle] }
    : { size: [depth, width], position: [-middle, 0] };
}

function matchBounce(analysis: Analysis, impact: MeasuredImpact, [start, end]: Span): Match {
  const { normal, motion } = impact;
  const [{ position, before }] = motion.bodies;
  const acceleration = steadyAcceleration(impact);
  const assumptions: string[] = [];
  const [mass] = massesFor(analysis, impact, assumptions);
  const falling = size(acceleration) > FALLING;
  const upright = falling || analysis.run.tracks[0].y !== null;
  // The surface becomes the floor, or for a cart the right-hand wall.
  const xAxis: Vector = upright ? [normal[1], -normal[0]] : scaled(normal, -1);
  // A cart that rolls down to a bumper feels a share of gravity.
  const pulled = falling || isDrawnBack(impact);
  const gravity: Vector = pulled ? tidied(turnToScene({ xAxis }, acceleration)) : [0, 0];
  const velocity = turnToScene({ xAxis }, before);
  const lead = motion.t - start;
  const state = flownBack([0, 0], velocity, gravity, lead);

  const longest = Math.max(lead, end - motion.t);
  const closing = impact.closing.value;
  const pull = -dot(acceleration, normal);
  const along = pulled && pull > 0 ? closing ** 2 / (2 * pull) : closing * longest;
  const across = upright
    ? Math.abs(velocity[0]) * longest + (Math.abs(gravity[0]) * longest ** 2) / 2
    : 0;
  const radius = tidy((NOMINAL_RADIUS * along) / 1.5);
  assumptions.push("The data do not show the body's size, so it is made up.");
  return {
    scene: {
      gravity,
      restitution: restitutionFor(impact, assumptions),
      box: boxFor(upright, radius, [Math.max(across, along / 4), along]),
      balls: [{ ...state, radius, mass }],
    },
    alignment: { start, origins: [position], xAxis },
    assumptions,
  };
}

/** The measured time that the model covers: the flights around the impact, and later bounces. */
function spanOf({ flights }: Analysis, { t, windows, kicks }: MeasuredImpact): Span {
  const distances = flights.map(({ before, after }) =>
    Math.abs((before[1] + after[0]) / 2 - t.value),
  );
  let index = distances.indexOf(Math.min(...distances));
  if (index < 0 || t.value < flights[index].before[0] || t.value > flights[index].after[1])
    return [windows.before[0], windows.after[1]];
  const start = Math.min(windows.before[0], flights[index].before[0]);
  while (kicks.length === 1 && flights[index + 1]?.before[0] < flights[index].after[1]) index++;
  return [start, Math.max(windows.after[1], flights[index].after[1])];
}

/** The scene that arrives at a measured impact as the bodies did, and has its restitution. */
export function matchingScene(analysis: Analysis, impact: MeasuredImpact): Match {
  const span = spanOf(analysis, impact);
  const match = (impact.kicks.length === 2 ? matchPair : matchBounce)(analysis, impact, span);
  return {
    ...match,
    scene: { version: 1, duration: tidy(span[1] - span[0]), ...match.scene },
  };
}

/** Whether a lone body is drawn back to the surface in both flights. Friction does so in one. */
function isDrawnBack({ fits, normal }: MeasuredImpact): boolean {
  const pulls = [0, 1].map((side) =>
    fits.reduce((sum, { axis, curves }) => sum - normal[axis] * accelerationOf(curves[side]), 0),
  );
  return Math.min(...pulls) > Math.max(...pulls) / 4;
}

/** Of a lone body, from both its flights, each weighted by how well it fixes a curvature. */
function steadyAcceleration({ fits }: MeasuredImpact): Vector {
  const [x, y] = [0, 1].map((axis) => {
    const curves = fits.find((fit) => fit.axis === axis && fit.bent)?.curves ?? [];
    const weights = curves.map(({ sensitivities }) => sensitivities[2] ** -2);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return curves.reduce((sum, curve, k) => sum + (weights[k] / total) * accelerationOf(curve), 0);
  });
  return [x, y];
}

export const CAPTION = "Balls are the model. Dashed rings are the";

export const modelTitle = (name: string) => `Model of ${name}`.slice(0, LIMITS.titleLength);

/** The scene that matches an impact, carrying the measurement laid over it. */
export function modelledScene(
  measurement: SceneMeasurement,
  analysis: Analysis,
  impact: MeasuredImpact,
): SceneInput {
  const { scene, alignment, assumptions } = matchingScene(analysis, impact);
  const points = measurement.simulated ? "simulated data" : "measured positions";
  return {
    ...scene,
    title: modelTitle(measurement.name),
    description: `${CAPTION} ${points}.`,
    measurement: {
      ...measurement,
      flipped: analysis.flipped,
      model: {
        ...alignment,
        impacts: [...analysis.impacts, ...analysis.questions.map((each) => each.impact)].map(
          ({ t }) => t.value,
        ),
        assumptions: [
          "The model has no friction, and its impact takes no time.",
          "It arrives at the impact with the fitted velocities.",
          ...assumptions,
        ],
      },
    },
  };
}
