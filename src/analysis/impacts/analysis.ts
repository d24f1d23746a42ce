import {
  horizon,
  type Impact,
  materialBetween,
  type Setup,
  squashedAtStart,
} from "../../../physics/index.ts";
import type { Motion } from "../../scene/kinds/index.ts";
import { observerOf, pointSeenBy, type ReferenceFrame, LAB } from "../../frames/frame.ts";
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
  armOf,
  impulseOf,
  type ImpactBody,
} from "./bodies.ts";
import type { Capture } from "../../run/replay.ts";
import { freedomOf, keepsFreedom, movesAsHeld, yieldOf } from "./freedom.ts";
import { contactOf, followSlip, type Surfaces } from "./friction.ts";
import { ALIKE, asRigid } from "./rigid.ts";
import { featuresOf, type Feature } from "./gap.ts";

/** × the speeds in play. Within this, a formula accounts for what the run did. */
export const AGREEMENT = 1e-8;

/** A string that snaps taut does not spring back. */
const JERK: Surfaces = { restitution: 0, friction: 0, grip: 0 };

/** Which formulas describe an impact. */
export type Law =
  /** The one-dimensional formulas: a ball with a ball, or with a wall. */
  | "line"
  /** The jump λ∇φ, where something can turn. */
  | "gradient"
  /** One contact with friction. */
  | "friction"
  | "stick"
  /** A hit on a body that is joined to something fixed, and the same where the two stick. */
  | "held"
  | "held stick"
  | "soft"
  | "explosion"
  /** Solved with other contacts, so that no two-body formula gives it. */
  | "together";

/** One impact of a run, in one inertial frame: who took part, and what each did before and after. */
export interface ImpactAnalysis {
  law: Law;
  impact: Impact;
  impulse: Impulse;
  surfaces: Surfaces;
  /** The impulses at this instant that are linked to this one, itself included. */
  impulses: Impulse[];
  /** The bodies that they act on, apart from those that nothing can move. */
  bodies: ImpactBody[];
  /** Whether those impulses account for all that happened to the bodies. */
  closed: boolean;
  /** Whether joints take part. Their impulses need not be listed. */
  jointed: boolean;
  /** The spin of what the two bodies make by sticking together; otherwise 0. */
  joinedSpin: number;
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
  /** The numbers are the lab's although another frame was chosen. */
  keptInLab: boolean;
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
  const all = impacts.map((each) => impulseOf(setup, each, bodyOf, observer));
  const impulse = all[chosen];
  const { a, b, size } = impulse;
  const { impulses, bodies } = linkedTo(impulse, all, bodyOf);
  const both = <T>(of: (body: ImpactBody) => T): [T, T] => [of(a), of(b)];

  const kick = size * mobilityOf(impulse);
  const speed = bodies.reduce(
    (most, body) => Math.max(most, speedOf(body.before), speedOf(body.after)),
    Math.max(kick, speedOf(first)),
  );
  const joined = after.stuck.find((group) => group.includes(impact.a) && group.includes(impact.b));
  const joins = joined !== undefined;
  const closed = bodies.every((body) => miss(body, impulses, !joins) <= AGREEMENT * speed);
  const alone = closed && impulses.length === 1;
  const earlier = soft ? [] : impulses.slice(0, impulses.indexOf(impulse));
  const entering = both((body) => afterImpulses(body, earlier));
  const surfaces = impulse.jerk ? JERK : materialBetween(setup, impact.a, impact.b);
  const { restitution } = surfaces;
  const jointed = bodies.some(({ ties }) => ties.length > 0) && !alone;
  const rate = normalSpeed(impulse, a, entering[0]) - normalSpeed(impulse, b, entering[1]);

  const agrees = (impulseError: number) =>
    Math.abs(impulseError) * mobilityOf(impulse) <= AGREEMENT * speed;

  /** Whether this is the only contact, and the joints leave a freedom that accounts for it. */
  function isHeld(): boolean {
    const contacts = impulses.filter(({ jerk }) => !jerk);
    if (!jointed || contacts.length > 1 || contacts[0] !== impulse) return false;
    const [first, second] = both(freedomOf);
    if (!first || !second) return false;
    if (joins) {
      const [held, ...others] = [first, second].filter(({ kind }) => kind !== "free");
      return others.length === 0 && keepsFreedom(held, [a, b], AGREEMENT * speed);
    }
    const closing = normalSpeed(impulse, b, b.before) - normalSpeed(impulse, a, a.before);
    const yields = yieldOf(impulse, a, first) + yieldOf(impulse, b, second);
    const kept = [a, b].every((body, k) =>
      movesAsHeld(impulse, body, [first, second][k], AGREEMENT * speed),
    );
    return kept && impulse.friction === 0 && agrees(size - ((1 + restitution) * closing) / yields);
  }

  function whichLaw(): Law {
    if (soft) return "soft";
    if (!explodes && isHeld()) return joins ? "held stick" : "held";
    if (joins && !explodes) return alone ? "stick" : "together";
    if (!agrees(impulse.friction)) {
      const { normal, tangential } = followSlip(contactOf(impulse, entering), surfaces);
      return agrees(normal - size) && agrees(tangential - impulse.friction)
        ? "friction"
        : "together";
    }
    const lawful = Math.abs(kick + (1 + restitution) * rate) <= AGREEMENT * speed;
    if (!lawful) return explodes ? "explosion" : "together";
    const isRound = (body: ImpactBody) =>
      body.kind === "ball" &&
      Math.abs(armOf(impulse, body)) <= ALIKE * Math.sqrt(body.inertia / body.mass);
    return [a, b].some((body) => canTurn(body) && !isRound(body)) ? "gradient" : "line";
  }

  function whichSource(): ImpactAnalysis["source"] {
    if (!soft) return null;
    // Among bumpers, only an explosion takes no time.
    if (impulses.some((each) => !impacts[all.indexOf(each)].duration)) return "explosion";
    const atStart = impact.t === impact.duration ? squashedAtStart(setup) : [];
    const pushes = atStart.some((one) => one.stored() > 0 && bodies.includes(bodyOf(one.a)));
    return pushes ? "squashed bumper" : null;
  }

  const law = whichLaw();
  // These workings need their joint at rest.
  if (law.startsWith("held") && frame.kind !== "lab") {
    return { ...analyseImpact(setup, capture, LAB), keptInLab: true };
  }

  const ends = [a, b].map(({ phrase }) => ({ name: phrase, centre: impulse.point, radius: 0 }));
  const touching = impulse.jerk ? [] : featuresOf(setup, soft ? before : after, impact);
  if (bodyOf(impact.a) !== a) touching.reverse();
  const [onA = ends[0], onB = ends[1]] = touching.map((feature) => ({
    ...feature,
    centre: pointSeenBy(observer, feature.centre),
  }));
  return {
    law,
    keptInLab: false,
    impact,
    impulse,
    surfaces,
    impulses,
    bodies,
    closed,
    jointed,
    joinedSpin: joined && !explodes ? asRigid(setup, after, joined).spin : 0,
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
