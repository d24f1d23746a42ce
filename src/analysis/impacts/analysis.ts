import { horizon, type Impact, type Setup, squashedAtStart } from "../../../physics/index.ts";
import type { Motion } from "../../scene/kinds/index.ts";
import { observerOf, pointSeenBy, vectorSeenBy, type ReferenceFrame } from "../../frames/frame.ts";
import {
  linkedTo,
  mobilityOf,
  normalSpeed,
  afterImpulses,
  wallWork,
  type Impulse,
  kineticOf,
  bodyFinder,
  canTurn,
  type ImpactBody,
} from "./bodies.ts";
import type { Capture } from "../../run/replay.ts";
import { featuresOf, type Feature } from "./gap.ts";

/** × the speeds in play. Within this, a formula accounts for what the run did. */
const AGREEMENT = 1e-8;

/** Which formulas describe an impact. */
export type Law =
  /** The one-dimensional formulas: a ball with a ball, or with a wall. */
  | "line"
  /** The jump λ∇φ, where something can turn. */
  | "gradient"
  | "stick"
  | "soft"
  | "explosion"
  /** Solved with other contacts, so that no two-body formula gives it. */
  | "together";

/** One impact of a run, in one inertial frame: who took part, and what each did before and after. */
export interface ImpactAnalysis {
  law: Law;
  impact: Impact;
  impulse: Impulse;
  restitution: number;
  /** The impulses at this instant that are linked to this one, itself included. */
  impulses: Impulse[];
  /** The bodies that they act on, apart from fixed and driven walls. */
  bodies: ImpactBody[];
  /** Whether those impulses account for all that happened to the bodies. */
  closed: boolean;
  /** What gave a touch energy besides the bodies' own motion, if anything did. */
  source: "squashed bumper" | "explosion" | null;
  /** The two bodies' motions going into this impulse and coming out, between any others. */
  entering: [Motion, Motion];
  leaving: [Motion, Motion];
  /** What touches, as this impulse begins. */
  features: [Feature, Feature];
  /** The largest speed in play, beside which a number may be mere rounding. */
  speed: number;
  /** The chosen frame itself turns, or changes its velocity during the impact. */
  frameTurns: boolean;
  frameJumps: boolean;
}

function speedOf({ vx, vy }: Motion): number {
  return Math.hypot(vx, vy);
}

/** By how much the impulses miss a body's change of motion, as a speed. */
function miss(body: ImpactBody, impulses: Impulse[], withSpin: boolean): number {
  const { vx, vy, spin } = afterImpulses(body, impulses);
  const { after, inertia, mass } = body;
  const gyration = withSpin && canTurn(body) ? Math.sqrt(inertia / mass) : 0;
  return Math.hypot(after.vx - vx, after.vy - vy, gyration * (after.spin - spin));
}

/** The frame is the inertial one that moves with the chosen frame as the impact begins. */
export function analyseImpact(
  setup: Setup,
  capture: Capture,
  frame: ReferenceFrame,
): ImpactAnalysis {
  const { before, after, impacts, chosen } = capture;
  const impact = impacts[chosen];
  const [first, last] = [before, after].map((world) => observerOf(frame, setup, world));
  const observer = { ...first, spin: 0 };
  const soft = impact.duration !== undefined;
  const explodes = setup.explosions.some(
    ({ time }) => !soft && time >= horizon(impact.t) && horizon(time) <= impact.t,
  );

  const bodyOf = bodyFinder(setup, capture, explodes ? after.stuck : before.stuck, observer);
  const all = impacts.map(({ a, b, impulse, nx, ny, x, y }) => ({
    a: bodyOf(a),
    b: bodyOf(b),
    size: impulse,
    normal: vectorSeenBy(observer, [nx, ny]),
    point: pointSeenBy(observer, [x, y]),
  }));
  const impulse = all[chosen];
  const { a, b, size } = impulse;
  const { impulses, bodies } = linkedTo(impulse, all);
  const both = <T>(of: (body: ImpactBody) => T): [T, T] => [of(a), of(b)];

  const kick = size * mobilityOf(impulse);
  const speed = bodies.reduce(
    (most, body) => Math.max(most, speedOf(body.before), speedOf(body.after)),
    Math.max(kick, speedOf(first)),
  );
  const joins = after.stuck.some((group) => group.includes(impact.a) && group.includes(impact.b));
  const closed = bodies.every((body) => miss(body, impulses, !joins) <= AGREEMENT * speed);
  const alone = closed && impulses.length === 1;
  const earlier = soft ? [] : impulses.slice(0, impulses.indexOf(impulse));
  const entering = both((body) => afterImpulses(body, earlier));
  const restitution = impact.b < 0 ? (setup.box?.restitution ?? 1) : setup.restitution;
  const rate = normalSpeed(impulse, a, entering[0]) - normalSpeed(impulse, b, entering[1]);

  function whichLaw(): Law {
    if (soft) return "soft";
    if (joins && !explodes) return alone ? "stick" : "together";
    const lawful = Math.abs(kick + (1 + restitution) * rate) <= AGREEMENT * speed;
    if (!lawful) return explodes ? "explosion" : "together";
    return canTurn(a) || canTurn(b) ? "gradient" : "line";
  }

  function whichSource(): ImpactAnalysis["source"] {
    if (!soft) return null;
    // Among bumpers, only an explosion takes no time.
    if (impulses.some((each) => !impacts[all.indexOf(each)].duration)) return "explosion";
    const atStart = impact.t === impact.duration ? squashedAtStart(setup) : [];
    const pushes = atStart.some((one) => one.stored() > 0 && bodies.includes(bodyOf(one.a)));
    return pushes ? "squashed bumper" : null;
  }

  const [onA, onB] = featuresOf(setup, soft ? before : after, impact).map((feature) => ({
    ...feature,
    centre: pointSeenBy(observer, feature.centre),
  }));
  return {
    law: whichLaw(),
    impact,
    impulse,
    restitution,
    impulses,
    bodies,
    closed,
    source: whichSource(),
    entering,
    leaving: both((body) => (alone ? body.after : afterImpulses(body, [...earlier, impulse]))),
    features: [onA, onB],
    speed,
    frameTurns: first.spin !== 0 || last.spin !== 0,
    frameJumps: Math.hypot(last.vx - first.vx, last.vy - first.vy) > AGREEMENT * speed,
  };
}

/** The kinetic energy that this one impulse takes from its bodies, less what a wall gives them. */
export function lossOf({ impulse, entering, leaving }: ImpactAnalysis): number {
  return [impulse.a, impulse.b].reduce(
    (loss, body, k) =>
      body.kind === "wall"
        ? loss
        : loss + kineticOf(body, entering[k]) - kineticOf(body, leaving[k]),
    wallWork(impulse),
  );
}
