import {
  type BodyId,
  type Impact,
  measureAll,
  type Setup,
  type Vector,
  justAfter,
  type Simulation,
} from "../../../physics/index.ts";
import { idOf, isInner, measureBody, motionOf, bodyCount } from "../../scene/kinds/index.ts";
import { observerOf, pointSeenBy, worldSeenBy } from "../../frames/frame.ts";
import { contactIn } from "../../run/impact-list.ts";
import { startSimulation } from "../../run/replay.ts";
import type { Encounter, SurveyJob } from "./survey-log.ts";

const MOST_ENCOUNTERS = 5000;
/** The share of the run by which the leader keeps ahead, to know of impacts that overlap. */
const LEAD = 0.1;
/** Stands for every wall. */
const WALL = -1;

/** An impact whose `t` is when it began. */
type Touch = Impact & { end: number };

/** An impact's bodies. A string stands for its two ends. */
function partiesTo(setup: Setup, { a, b }: Impact): BodyId[] {
  const joint = setup.joints[b - bodyCount(setup) - setup.ramps.length];
  return joint ? [joint.a, joint.b ?? joint.a] : [a, Math.max(WALL, b)];
}

/**
 * Finds the momenta on each side of the impacts of a few bodies. One run goes ahead to learn when
 * they are, so that the other need stop for none of a gas's other impacts.
 */
export class EncounterFinder {
  /** Those not yet collected. */
  readonly found: Encounter[] = [];
  private readonly setup: Setup;
  private readonly job: Pick<SurveyJob, "frame" | "bodies">;
  private readonly ids: BodyId[];
  private readonly leader: Simulation;
  private follower: Simulation;
  private readonly waiting: Touch[] = [];
  private open: { encounter: Encounter; involved: Set<BodyId> } | null = null;
  /** The open encounter's touches, each to be placed where it begins. */
  private readonly unplaced: Touch[] = [];
  private count = 0;

  constructor(setup: Setup, job: Pick<SurveyJob, "frame" | "bodies">) {
    this.setup = setup;
    this.job = job;
    this.ids = job.bodies.map((body) => (isInner(body) ? idOf(setup, body) : WALL));
    this.follower = startSimulation(setup);
    this.leader = startSimulation(setup);
    this.leader.onImpact = (impact) => {
      if (partiesTo(setup, impact).some((id) => this.ids.includes(id))) {
        const t = Math.max(0, impact.t - (impact.duration ?? 0));
        // Bumpers are reported as they part, which need not be the order in which they met.
        const at = this.waiting.findLastIndex((other) => other.t <= t) + 1;
        this.waiting.splice(at, 0, { ...impact, t, end: justAfter(impact.t) });
      }
    };
  }

  /** Every encounter before this time has been found. */
  get next(): number {
    return this.open?.encounter.t ?? this.waiting.at(0)?.t ?? this.leader.time;
  }

  get full(): boolean {
    return this.count >= MOST_ENCOUNTERS;
  }

  /** True once every encounter up to `until` is found, or no more can be. */
  work(until: number, effort: number): boolean {
    const { leader, waiting, open, unplaced } = this;
    if (this.full) return true;
    const farEnough = Math.min(until, (waiting.at(0)?.t ?? until) + LEAD * until);
    if (!leader.stopped && leader.time < farEnough && waiting.length < MOST_ENCOUNTERS) {
      leader.advanceTo(until, { effort });
      return false;
    }
    const target = unplaced.at(0)?.t ?? open?.encounter.end ?? waiting.at(0)?.t;
    if (target === undefined) return true;
    if (target < this.follower.time) this.follower = startSimulation(this.setup);
    if (this.follower.advanceTo(target, { effort }) === "exhausted") return false;
    if (!open) this.begin(target);
    else if (unplaced.length > 0) open.encounter.contacts.push(this.place(unplaced.shift()!));
    else this.close(open.encounter, open.involved);
    return false;
  }

  private look() {
    const { setup, job } = this;
    const inLab = this.follower.world();
    const observer = observerOf(job.frame, setup, inLab);
    const world = worldSeenBy(observer, setup, inLab);
    const momenta = job.bodies.map((body): Vector => {
      const { px, py } = measureBody(setup, world, body);
      return [px, py];
    });
    return { observer, world, momenta };
  }

  private place(touch: Touch): Vector {
    const world = this.follower.world();
    const observer = observerOf(this.job.frame, this.setup, world);
    return pointSeenBy(observer, contactIn(this.setup, world, touch).point);
  }

  private begin(t: number): void {
    const { observer, world, momenta } = this.look();
    const contacts: Vector[] = [];
    const involved = new Set<BodyId>();
    let end = t;
    for (const impact of this.waiting) {
      if (impact.t > end) break;
      end = Math.max(end, impact.end);
      if (impact.duration) this.unplaced.push(impact);
      else contacts.push(pointSeenBy(observer, [impact.x, impact.y]));
      for (const id of partiesTo(this.setup, impact)) involved.add(id);
    }
    this.waiting.splice(0, contacts.length + this.unplaced.length);
    const exchanges = this.job.bodies.map((body, i) => {
      const { x, y } = motionOf(world, body);
      const place: Vector = [x, y];
      return { place, before: momenta[i], after: momenta[i], struck: false };
    });
    const { px, py } = measureAll(this.setup, world);
    this.open = { encounter: { t, end, contacts, exchanges, totalBefore: [px, py] }, involved };
  }

  private close(encounter: Encounter, involved: Set<BodyId>): void {
    const { world, momenta } = this.look();
    // A joint hands an impulse on to its other end. Each pass follows the joints one step further.
    const joints = this.setup.joints.filter(({ kind }) => kind !== "spring" && kind !== "string");
    for (let count = 0; count < involved.size;) {
      count = involved.size;
      for (const { a, b } of joints) {
        if (b !== null && (involved.has(a) || involved.has(b))) involved.add(a).add(b);
      }
    }
    const joined = world.stuck.filter((group) => group.some((ball) => involved.has(ball))).flat();
    encounter.exchanges.forEach((exchange, i) => {
      exchange.after = momenta[i];
      exchange.struck = involved.has(this.ids[i]) || joined.includes(this.ids[i]);
    });
    this.found.push(encounter);
    this.open = null;
    this.count++;
  }
}
