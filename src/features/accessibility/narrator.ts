import { justAfter, horizon, type Impact, type Roster } from "../../../physics/index.ts";
import {
  turns,
  sameBody,
  bodyLabel,
  bodyRef,
  bodyOrWallLabel,
  isBody,
} from "../../scene/kinds/index.ts";
import { formatCount } from "../../text/readings.ts";
import { toDegrees } from "../../text/rounding.ts";
import type { Recording } from "../../run/recording.ts";
import { valueAt } from "../../run/trace.ts";
import { happenedBy, impactAt, listedCount, readImpacts } from "../../run/impact-list.ts";
import type { Lab } from "../../store/store.ts";
import { amount, spinWords, spoken, velocityWords } from "./words.ts";

/** How a body leaves an impact, if its own curves were recorded whole. */
function outcome(recording: Recording, id: number, { t, nz }: Impact) {
  const body = bodyRef(id, recording.roster);
  const traces = recording.bodies.find((record) => sameBody(record.body, body))?.traces;
  if (!traces || recording.thinned) return [];
  const after = (part: keyof typeof traces) => valueAt(traces[part], justAfter(justAfter(t)));
  const name = bodyLabel(body, recording.roster);
  if (nz !== undefined) {
    const rate = toDegrees(Math.hypot(after("spinX"), after("spinY"), after("spin")));
    const [vx, vy, vz] = (["vx", "vy", "vz"] as const).map((part) => spoken(after(part)));
    const spinning = `spinning at ${amount(rate, "degrees per second")}`;
    return [{ name, words: `moving at x ${vx}, y ${vy}, z ${vz} metres per second, ${spinning}` }];
  }
  const motion = { x: 0, y: 0, angle: 0, vx: after("vx"), vy: after("vy"), spin: after("spin") };
  const spin = isBody(body) && (turns(body) || motion.spin !== 0) ? `, ${spinWords(motion)}` : "";
  return [{ name, words: velocityWords(motion) + spin }];
}

function meeting({ t, a, b }: Impact, roster: Roster): string {
  if (bodyRef(b, roster).kind === "joint") {
    const [body, joint] = [a, b].map((id) => bodyOrWallLabel(id, roster));
    return `${joint} snaps taut on ${body} at ${amount(t, "seconds")}`;
  }
  const other = `${b < 0 ? "the " : ""}${bodyOrWallLabel(b, roster)}`;
  return `${bodyOrWallLabel(a, roster)} and ${other} collide at ${amount(t, "seconds")}`;
}

/** Who met, when, how hard, and how they leave. */
function describeImpact(recording: Recording, impact: Impact): string {
  const { a, b, impulse } = impact;
  const size = Number.isNaN(impulse) ? "" : `, impulse ${amount(impulse, "newton seconds")}`;
  const leaving = [a, b].flatMap((id) => outcome(recording, id, impact));
  const alike = leaving.length === 2 && leaving[0].words === leaving[1].words;
  const outcomes = alike
    ? [`Both are now ${leaving[0].words}.`]
    : leaving.map(({ name, words }) => `${name} is now ${words}.`);
  return [`${meeting(impact, recording.roster)}${size}.`, ...outcomes].join(" ");
}

/** A few impacts by name alone, for when there is no time to tell how each came out. */
function listImpacts(impacts: Impact[], roster: Roster): string {
  return impacts.map((impact) => `${meeting(impact, roster)}.`).join(" ");
}

function describeBurst(count: number, from: number, to: number): string {
  const impacts = count === 1 ? "1 impact" : `${formatCount(count)} impacts`;
  return `${impacts} between ${spoken(from)} and ${amount(to, "seconds")}.`;
}

// All in milliseconds.
/** About 300 words a minute, a usual pace for a screen reader. */
const A_LETTER = 35;
/** A gas never stops colliding, so its count is given seldom. */
const AFTER_A_BURST = 8000;
/** A playhead that is moved by hand must rest this long before anything is said. */
const AT_REST = 400;

const MOST_NAMED = 6;

/** How many listed impacts have their outcome on show at `time`, as after a step to an impact. */
export function landedOn({ impacts }: Recording, time: number): number {
  const last = happenedBy(impacts, time);
  const t = last > 0 ? impactAt(impacts, last - 1).t : NaN;
  return time <= justAfter(justAfter(t)) ? last - happenedBy(impacts, horizon(t)) : 0;
}

/** Chooses what a screen reader hears of the impacts, no faster than it can be spoken. */
export class Narrator {
  /** How far the run has been told. */
  private told: { run: number; time: number; count: number };
  private seen = { time: 0, since: -Infinity };
  private quietUntil = -Infinity;

  constructor(run: number) {
    this.told = { run, time: 0, count: 0 };
  }

  /** Whether `listen` could yet have something to say without the playhead moving again. */
  isBehind({ time }: Lab): boolean {
    return time !== this.told.time;
  }

  /**
   * Call it at each change and while it is behind, with the wall clock.
   * Returns what to say now, if anything.
   */
  listen(lab: Lab, now: number): string | null {
    const { run, time, playing, recorded, present, presentRun } = lab;
    if (time !== this.seen.time) this.seen = { time, since: now };
    if (presentRun !== run) return null;
    const here = { run, time, count: present.ledger.impactCount };
    // An edit changes the past, which is no news.
    if (run !== this.told.run || !lab.hearing.speech) this.told = here;
    if (time === 0 || (playing && time < this.told.time)) {
      [this.told, this.quietUntil] = [here, -Infinity];
    }
    if (!this.isBehind(lab) || recorded?.run !== run) return null;
    const waiting = playing ? now < this.quietUntil : now - this.seen.since < AT_REST;
    const { recording } = recorded;
    if (waiting || (recording.reached < time && recorded.streaming)) return null;

    const { told } = this;
    this.told = here;
    const landed = playing ? 0 : landedOn(recording, time);
    const count = landed || here.count - told.count;
    if (count <= 0) return null;
    const last = happenedBy(recording.impacts, time);
    const named =
      count <= MOST_NAMED && (landed > 0 || here.count <= listedCount(recording.impacts));
    const impacts = named ? readImpacts(recording.impacts, Math.max(0, last - count), last) : [];
    let words = landed ? `${count} impacts at once.` : describeBurst(count, told.time, time);
    if (impacts.length === 1) words = describeImpact(recording, impacts[0]);
    else if (impacts.length > 1) words = listImpacts(impacts, recording.roster);
    this.quietUntil = now + (impacts.length > 0 ? A_LETTER * words.length : AFTER_A_BURST);
    return words;
  }
}
