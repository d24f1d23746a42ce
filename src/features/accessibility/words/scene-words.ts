import { allBodies, bodyCount, BOX, bodyLabel, type BodyRef } from "../../../scene/kinds/index.ts";
import { formatCount } from "../../../scene/edits/readings.ts";
import { frameTitle } from "../../../frames/wording.ts";
import type { Lab } from "../../../store/store.ts";
import { readBody, readMotion, type AtPlayhead } from "../../../analysis/visibility/readings.ts";
import {
  amount,
  angleWords,
  placeWords,
  spinWords,
  spoken,
  velocityWords,
} from "./motion-words.ts";

/** More bodies than this are summed up, and only the selected ones are told one by one. */
const MOST_TOLD = 8;

export type Described = AtPlayhead & Pick<Lab, "selected" | "referenceFrame">;

function sizeWords(lab: Described, body: BodyRef): string {
  const { setup } = lab;
  if (body.kind === "box") return setup.box!.size.map(spoken).join(" by ") + " metres";
  const { mass } = readBody(lab, body);
  const weight = Number.isNaN(mass) ? "mass hidden" : amount(mass, "kilograms");
  if (body.kind === "die") return weight;
  return `${weight}, radius ${amount(setup.radii[body.index], "metres")}`;
}

export function describeBody(lab: Described, body: BodyRef): string {
  const motion = readMotion(lab, body);
  const parts = [sizeWords(lab, body), placeWords(motion, lab.scene.track), velocityWords(motion)];
  if (body.kind !== "ball" && motion.angle !== 0) parts.push(angleWords(motion));
  if (body.kind !== "ball" && motion.spin !== 0) parts.push(spinWords(motion));
  return `${bodyLabel(body)}: ${parts.join(", ")}.`;
}

/** The mean speed of the balls from one index up to another, and how many are left of the middle. */
function describeCrowd({ present: { world } }: Described, name: string, from: number, to: number) {
  const { balls, box } = world;
  let [speeds, left, low] = [0, 0, 0];
  for (let at = 4 * from; at < 4 * to; at += 4) {
    speeds += Math.sqrt(balls[at + 2] ** 2 + balls[at + 3] ** 2);
    left += Number(balls[at] < box[0]);
    low += Number(balls[at + 1] < box[1]);
  }
  const share = (count: number) => `${Math.round((100 * count) / (to - from))}%`;
  const speed = amount(speeds / (to - from), "metres per second");
  return `${name}: mean speed ${speed}, ${share(left)} left of the middle and ${share(low)} below it.`;
}

function describeCrowds(lab: Described): string[] {
  const { scene, setup } = lab;
  if (scene.gas.length < 2) return [describeCrowd(lab, "The balls", 0, setup.radii.length)];
  let end = scene.balls.length;
  return scene.gas.map(({ count }, index) =>
    describeCrowd(lab, `Gas ${index + 1}, of ${formatCount(count)}`, end, (end += count)),
  );
}

function describeSetting({ scene, setup, time, referenceFrame }: Described): string {
  const counted = (count: number, one: string, many: string) =>
    count > 0 ? [`${formatCount(count)} ${count === 1 ? one : many}`] : [];
  const cast = [
    ...counted(setup.radii.length, "ball", "balls"),
    ...counted(setup.dice.length, "die", "dice"),
  ];
  const place = scene.track ? "on a track" : setup.box ? "in a box" : "in open space";
  const gravity = scene.gravity.some((part) => part !== 0) ? ", under gravity" : "";
  const frame = referenceFrame.kind === "lab" ? "" : ` ${frameTitle(referenceFrame)}.`;
  const when = time > 0 ? `At ${amount(time, "seconds")}` : "At the start";
  return `${when}: ${cast.join(" and ") || "no bodies"} ${place}${gravity}.${frame}`;
}

/** The stage at the playhead, in words. It tells nothing of what is to come. */
export function describeScene(lab: Described): string {
  const { scene, setup, selected, present } = lab;
  const crowded = bodyCount(setup) > MOST_TOLD;
  const told = crowded ? selected.filter(({ kind }) => kind !== "box") : allBodies(setup);
  const { kinetic } = present.totals;
  const known = !Number.isNaN(kinetic) && bodyCount(setup) > 0;
  const { stuck } = present.world;
  return [
    describeSetting(lab),
    ...(crowded && setup.radii.length > 0 ? describeCrowds(lab) : []),
    ...[...told, ...(scene.box ? [BOX] : [])].map((body) => describeBody(lab, body)),
    ...(crowded ? [] : stuck).map(
      (group) => `Balls ${group.map((index) => index + 1).join(" and ")} are stuck together.`,
    ),
    ...(known ? [`Kinetic energy ${amount(kinetic, "joules")} in all.`] : []),
  ].join(" ");
}
