import { justAfter, type Impact } from "../../../../physics/index.ts";
import { sameBody, bodyLabel, bodyRef, partyLabel } from "../../../scene/kinds/index.ts";
import { formatCount } from "../../../scene/edits/readings.ts";
import type { Recording } from "../../../run/recording.ts";
import { valueAt } from "../../../run/trace.ts";
import { amount, spinWords, spoken, velocityWords } from "./motion-words.ts";

/** How a party leaves an impact, if its own curves were recorded whole. */
function outcome(recording: Recording, id: number, t: number) {
  const body = bodyRef(id, recording.ballCount);
  const traces = recording.bodies.find((record) => sameBody(record.body, body))?.traces;
  if (!traces || recording.thinned) return [];
  const after = (part: keyof typeof traces) => valueAt(traces[part], justAfter(justAfter(t)));
  const motion = { x: 0, y: 0, angle: 0, vx: after("vx"), vy: after("vy"), spin: after("spin") };
  const spin = body.kind === "ball" ? "" : `, ${spinWords(motion)}`;
  return [{ name: bodyLabel(body), words: velocityWords(motion) + spin }];
}

function meeting({ t, a, b }: Impact, ballCount: number): string {
  const other = `${b < 0 ? "the " : ""}${partyLabel(b, ballCount)}`;
  return `${partyLabel(a, ballCount)} and ${other} collide at ${amount(t, "seconds")}`;
}

/** Who met, when, how hard, and how they leave. */
export function describeImpact(recording: Recording, impact: Impact): string {
  const { t, a, b, impulse } = impact;
  const size = Number.isNaN(impulse) ? "" : `, impulse ${amount(impulse, "newton seconds")}`;
  const parties = [a, b].flatMap((id) => outcome(recording, id, t));
  const alike = parties.length === 2 && parties[0].words === parties[1].words;
  const outcomes = alike
    ? [`Both are now ${parties[0].words}.`]
    : parties.map(({ name, words }) => `${name} is now ${words}.`);
  return [`${meeting(impact, recording.ballCount)}${size}.`, ...outcomes].join(" ");
}

/** A few impacts by name alone, for when there is no time to tell how each came out. */
export function listImpacts(impacts: Impact[], ballCount: number): string {
  return impacts.map((impact) => `${meeting(impact, ballCount)}.`).join(" ");
}

export function describeBurst(count: number, from: number, to: number): string {
  const impacts = count === 1 ? "1 impact" : `${formatCount(count)} impacts`;
  return `${impacts} between ${spoken(from)} and ${amount(to, "seconds")}.`;
}
