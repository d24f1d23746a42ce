// Which of an island's parts still belong together, and which of its balls can fly free.
import { BOUND, setBound, visitPairs } from "../../collision/broad-phase.ts";
import { distanceOf } from "../../collision/faces.ts";
import type { Body } from "../../model/body.ts";
import { wallId, type BodyId } from "../../model/impact.ts";
import type { Part } from "../../model/shapes.ts";
import { KEPT_GAP, KEPT_TOGETHER } from "../../model/tolerances.ts";
import type { Flights } from "../ballistic/flights.ts";
import { gapAtOffset } from "../ballistic/meetings.ts";
import { Approach, runnersOf } from "./crowds.ts";
import { Groups } from "../../math/groups.ts";
import type { Island } from "./island.ts";
import type { Ties } from "./ties.ts";

export interface Split {
  free: Part[];
  /** The members of each island that is left, in rising order. */
  pieces: BodyId[][];
}

/** The share of a crowded island that must be free to leave before it is built again without them. */
const WORTH_SHEDDING = 1 / 8;

const idOf = ({ shapes }: Part) => shapes[0].id;

/**
 * For an island whose impacts have just been resolved; null if it stays as it is. Parts within
 * `least` of each other always stay together.
 */
export function splitIsland(
  island: Island,
  ties: Ties,
  flights: Flights,
  least: number,
): Split | null {
  const { bodySet } = island;
  const { bodies, box, setup } = bodySet;
  const { parts } = bodySet;
  const isHeld = (part: Part) => part.body.inverseMass > 0 && !ties.canFly(idOf(part));
  const together = parts.length === 1 || (box !== null && box.inverseMass > 0);
  if (together && parts.every(isHeld)) return null;
  const crowd = crowdOf(island);
  if (crowd.length > 0 && crowd.length >= (1 - WORTH_SHEDDING) * runnersOf(island).length)
    return null;
  const movable = bodySet.movableParts;
  const groups = new Groups(bodies.length);
  const stays = findStaying(island, crowd, ties, groups);
  const free = movable.filter(({ body }) => !stays[groups.of(body.index)]);
  const kept = movable.filter(({ body }) => stays[groups.of(body.index)]);

  const circles = parts.filter(
    ({ body }) => body.inverseMass === 0 || stays[groups.of(body.index)],
  );
  const fixtures: [Body, BodyId][] = [];
  const link = (one: Body, { body, shapes }: Pick<Part, "body" | "shapes">) => {
    if (body.inverseMass > 0) groups.join(one.index, body.index);
    else fixtures.push([one, shapes[0].id]);
  };
  visitNear(circles, flights, least, (one, other) => {
    if (one.body.inverseMass > 0) link(one.body, other);
    else if (other.body.inverseMass > 0) link(other.body, one);
  });
  for (const part of kept) {
    if (box && box.inverseMass > 0) groups.join(box.index, part.body.index);
    for (const id of ties.of(idOf(part))) if (id >= 0) link(part.body, bodySet.partOf(id)!);
  }

  const members = new Map<number, Set<BodyId>>();
  const fixedBox = setup.box?.mass === Infinity ? [wallId(0)] : [];
  for (const part of kept) {
    const group = groups.of(part.body.index);
    members.set(group, (members.get(group) ?? new Set(fixedBox)).add(idOf(part)));
  }
  for (const [body, id] of fixtures) members.get(groups.of(body.index))!.add(id);
  const pieces = [...members.values()];
  if (pieces.length === 1 && pieces[0].size === bodySet.members.length) return null;
  return { free, pieces: pieces.map((ids) => [...ids].sort((a, b) => a - b)) };
}

/**
 * Groups the bodies whose contacts may last. A group stays if it leans on something fixed, is in or
 * near a crowd, or holds more than plain balls. Returns 1 for such a group.
 */
function findStaying(island: Island, crowd: Body[], ties: Ties, groups: Groups): Uint8Array {
  const { stepper, bodySet } = island;
  const anchors: Body[] = [];
  for (const part of bodySet.movableParts) {
    if (!ties.canFly(idOf(part)) || part.body.turningRadius > 0) anchors.push(part.body);
  }
  for (const body of crowd) groups.join(crowd[0].index, body.index);
  if (crowd.length > 0) anchors.push(crowd[0]);
  const slow = stepper.shortBounce();
  for (const contact of stepper.nearContacts(new Set(crowd))) {
    const { a, b, first, second, force } = contact;
    const radius = Math.max(first.radius, second.radius);
    const near = force > 0 || distanceOf(contact, radius) <= KEPT_GAP * radius;
    if (!near || contact.rate() > slow) continue;
    if (b.inverseMass > 0) groups.join(a.index, b.index);
    else anchors.push(a);
  }
  const stays = new Uint8Array(bodySet.bodies.length);
  for (const body of anchors) stays[groups.of(body.index)] = 1;
  return stays;
}

function crowdOf(island: Island): Body[] {
  if (!island.isCrowded()) return [];
  const runners = runnersOf(island);
  const collapsing = runners.filter((body) => body.collapsing);
  if (collapsing.length >= (1 - WORTH_SHEDDING) * runners.length) return collapsing;
  const reaches = new Approach(island).reaches(runners);
  return runners.filter((_, k) => reaches[k]);
}

function visitNear(
  parts: Part[],
  flights: Flights,
  least: number,
  visit: (one: Part, other: Part) => void,
): void {
  if (parts.length < 2) return;
  const centres = Array.from(parts, ({ body, x, y }) => body.toWorld(x, y));
  const bounded = parts.map((part) => ({
    part,
    rectangle: flights.rectangle(flights.slotOf(idOf(part))),
  }));
  const bounds = new Float64Array(BOUND * parts.length);
  parts.forEach(({ reach }, k) => {
    setBound(bounds, k, centres[k][0], centres[k][1], (1 + KEPT_TOGETHER) * reach + least);
  });
  visitPairs(bounds, { broadPhase: "auto", leafSize: 16 }, (i, j) => {
    const [dx, dy] = [centres[i][0] - centres[j][0], centres[i][1] - centres[j][1]];
    const gap = gapAtOffset(bounded[i], bounded[j], dx, dy);
    const smaller = Math.min(parts[i].reach, parts[j].reach);
    if (gap <= least + KEPT_TOGETHER * smaller) visit(parts[i], parts[j]);
  });
}
