import { horizon, type Impact, type Setup, squashedAtStart } from "../../../physics/index.ts";
import type { Motion } from "../../scene/kinds/index.ts";
import { observerOf, pointSeenBy, vectorSeenBy, type ReferenceFrame } from "../../frames/frame.ts";
import { linkedTo, mobilityOf, normalSpeed, struck, wallWork, type Blow } from "./blow.ts";
import type { Capture } from "./capture.ts";
import { featuresOf, type Feature } from "./gap.ts";
import { kineticOf, partyFinder, turns, type Party } from "./party.ts";

/** × the speeds in play. Within this, a formula accounts for what the run did. */
const AGREEMENT = 1e-8;

/** Which account of an impact is true. */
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

/** An impact as the run had it, in one inertial frame. */
export interface Study {
  law: Law;
  impact: Impact;
  blow: Blow;
  restitution: number;
  /** The blows at this instant that are linked to this one, itself included. */
  blows: Blow[];
  /** The bodies that they act on, apart from fixed and driven walls. */
  parties: Party[];
  /** Whether those blows account for all that happened to the bodies. */
  closed: boolean;
  /** What gave a touch energy besides the bodies' own motion, if anything did. */
  source: "squashed bumper" | "explosion" | null;
  /** The two bodies' motions going into this blow and coming out, between any others. */
  entering: [Motion, Motion];
  leaving: [Motion, Motion];
  /** What touches, as this blow begins. */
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

/** By how much the blows miss a body's change of motion, as a speed. */
function miss(party: Party, blows: Blow[], withSpin: boolean): number {
  const { vx, vy, spin } = struck(party, blows);
  const { after, inertia, mass } = party;
  const gyration = withSpin && turns(party) ? Math.sqrt(inertia / mass) : 0;
  return Math.hypot(after.vx - vx, after.vy - vy, gyration * (after.spin - spin));
}

/** The frame is the inertial one that moves with the chosen frame as the impact begins. */
export function studyImpact(setup: Setup, capture: Capture, frame: ReferenceFrame): Study {
  const { before, after, impacts, chosen } = capture;
  const impact = impacts[chosen];
  const [first, last] = [before, after].map((world) => observerOf(frame, setup, world));
  const observer = { ...first, spin: 0 };
  const soft = impact.duration !== undefined;
  const explodes = setup.explosions.some(
    ({ time }) => !soft && time >= horizon(impact.t) && horizon(time) <= impact.t,
  );

  const partyOf = partyFinder(setup, capture, explodes ? after.stuck : before.stuck, observer);
  const all = impacts.map(({ a, b, impulse, nx, ny, x, y }) => ({
    a: partyOf(a),
    b: partyOf(b),
    impulse,
    normal: vectorSeenBy(observer, [nx, ny]),
    point: pointSeenBy(observer, [x, y]),
  }));
  const blow = all[chosen];
  const { a, b, impulse } = blow;
  const { blows, parties } = linkedTo(blow, all);
  const both = <T>(of: (party: Party) => T): [T, T] => [of(a), of(b)];

  const kick = impulse * mobilityOf(blow);
  const speed = parties.reduce(
    (most, party) => Math.max(most, speedOf(party.before), speedOf(party.after)),
    Math.max(kick, speedOf(first)),
  );
  const joins = after.stuck.some((group) => group.includes(impact.a) && group.includes(impact.b));
  const closed = parties.every((party) => miss(party, blows, !joins) <= AGREEMENT * speed);
  const alone = closed && blows.length === 1;
  const earlier = soft ? [] : blows.slice(0, blows.indexOf(blow));
  const entering = both((party) => struck(party, earlier));
  const restitution = impact.b < 0 ? (setup.box?.restitution ?? 1) : setup.restitution;
  const rate = normalSpeed(blow, a, entering[0]) - normalSpeed(blow, b, entering[1]);

  function whichLaw(): Law {
    if (soft) return "soft";
    if (joins && !explodes) return alone ? "stick" : "together";
    const lawful = Math.abs(kick + (1 + restitution) * rate) <= AGREEMENT * speed;
    if (!lawful) return explodes ? "explosion" : "together";
    return turns(a) || turns(b) ? "gradient" : "line";
  }

  function whichSource(): Study["source"] {
    if (!soft) return null;
    // Among bumpers, only an explosion takes no time.
    if (blows.some((each) => !impacts[all.indexOf(each)].duration)) return "explosion";
    const atStart = impact.t === impact.duration ? squashedAtStart(setup) : [];
    const pushes = atStart.some((one) => one.stored() > 0 && parties.includes(partyOf(one.a)));
    return pushes ? "squashed bumper" : null;
  }

  const [onA, onB] = featuresOf(setup, soft ? before : after, impact).map((feature) => ({
    ...feature,
    centre: pointSeenBy(observer, feature.centre),
  }));
  return {
    law: whichLaw(),
    impact,
    blow,
    restitution,
    blows,
    parties,
    closed,
    source: whichSource(),
    entering,
    leaving: both((party) => (alone ? party.after : struck(party, [...earlier, blow]))),
    features: [onA, onB],
    speed,
    frameTurns: first.spin !== 0 || last.spin !== 0,
    frameJumps: Math.hypot(last.vx - first.vx, last.vy - first.vy) > AGREEMENT * speed,
  };
}

/** The kinetic energy that this one blow takes from its bodies, less what a wall gives them. */
export function lossOf({ blow, entering, leaving }: Study): number {
  return [blow.a, blow.b].reduce(
    (loss, party, k) =>
      party.kind === "wall"
        ? loss
        : loss + kineticOf(party, entering[k]) - kineticOf(party, leaving[k]),
    wallWork(blow),
  );
}
