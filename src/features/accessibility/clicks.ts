import { bodyRef, isInner } from "../../scene/kinds/index.ts";
import { happenedBy, impactAt, listedCount, readImpacts } from "../../run/impact-list.ts";
import type { Recording } from "../../run/recording.ts";
import { valueAt } from "../../run/trace.ts";
import type { Lab } from "../../store/store.ts";
import { landedOn } from "./narrator.ts";

export interface Click {
  /** Seconds from now. */
  delay: number;
  /** The amplitude, from 0 to 1, in proportion to the impulse. */
  gain: number;
  wall: boolean;
}

/** In seconds of the wall clock. Closer clicks than this would blur into a roar. */
const SPACING = 0.025;
/** The gain of a run's hardest impact, which leaves room for an edit to make it harder. */
const HARDEST = 0.5;
/** Impacts that are more seconds behind than this were jumped over, not played. */
const STALE = 0.6;
/** The first few of a crowded stretch are as fair a sample as all of it. */
const MOST_WEIGHED = 200;

/** Turns the playhead's progress into clicks. */
export class ClickTrack {
  /** The impulse that has a gain of 1. It outlasts an edit, so a softer hit sounds softer. */
  private scale = 0;
  private scaled: { recording: Recording; sceneEpoch: number } | null = null;
  private freeAt = -Infinity;

  /** The clicks for one change of the store, at `now` seconds of the wall clock. */
  between(before: Lab, lab: Lab, now: number): Click[] {
    const { recorded, run, time, speed } = lab;
    if (time === before.time || run !== before.run || recorded?.run !== run) return [];
    if (!lab.hearing.sound) return [];
    const { recording } = recorded;
    const last = happenedBy(recording.impacts, time);
    const played = before.playing && time > before.time && time - before.time < STALE * speed;
    const first = played
      ? happenedBy(recording.impacts, before.time)
      : last - landedOn(recording, time);
    const impacts = readImpacts(recording.impacts, first, Math.min(last, first + MOST_WEIGHED));
    const unlisted = played && last === listedCount(recording.impacts) && impacts.length === 0;
    if (unlisted) impacts.push(...standIn(recording, before, lab));
    if (impacts.length === 0) return [];

    this.rescale(recording, lab.sceneEpoch);
    const clicks: Click[] = [];
    for (const { t, b, impulse } of impacts) {
      const delay = (t - impacts[0].t) / speed;
      // Hidden impulses all sound alike.
      const gain = Number.isNaN(impulse) ? HARDEST : impulse / this.scale || 0;
      const click = {
        delay,
        gain: Math.min(1, gain),
        wall: !isInner(bodyRef(b, recording.roster)),
      };
      const latest = clicks.at(-1);
      if (now + delay >= this.freeAt) {
        clicks.push(click);
        this.freeAt = now + delay + SPACING;
      } else if (latest && gain > latest.gain)
        Object.assign(latest, click, { delay: latest.delay });
    }
    return clicks;
  }

  private rescale(recording: Recording, sceneEpoch: number): void {
    if (this.scaled?.recording === recording) return;
    const hardest = readImpacts(recording.impacts).reduce(
      (most, { impulse }) => Math.max(most, impulse),
      0,
    );
    const serves = hardest <= this.scale && hardest > this.scale / 20;
    if (!serves || this.scaled?.sceneEpoch !== sceneEpoch) this.scale = hardest / HARDEST;
    this.scaled = { recording, sceneEpoch };
  }
}

/**
 * Past the end of the list only the count of impacts is known. A listed one stands for them, scaled
 * as impulses in a gas are, by the root of the kinetic energy.
 */
function standIn({ impacts, totals }: Recording, before: Lab, { present, time }: Lab) {
  const count = present.ledger.impactCount;
  const listed = listedCount(impacts);
  if (count <= listed || listed === 0 || count === before.present.ledger.impactCount) return [];
  const impact = impactAt(impacts, count % listed);
  const warmth = valueAt(totals.labKinetic, time) / valueAt(totals.labKinetic, impact.t);
  return [{ ...impact, t: time, impulse: impact.impulse * Math.sqrt(warmth) }];
}
