// Who joins the crowd and who leaves it. A ball joins when it could touch a member in the step, so
// the calendar and the islands never meet one. Both are decided from the balls' states alone.
import { norm } from "../../math/functions.ts";
import { Groups } from "../../math/groups.ts";
import type { Ledger } from "../../model/ledger.ts";
import { HEAP_CONTACTS, SLEEP_FALLS, SLEEP_TRAVEL } from "../../model/tolerances.ts";
import type { Advance } from "../engine.ts";
import { release, takeBall, takeIsland, type Leaving } from "./exchange.ts";
import type { GrainLoad } from "./loads.ts";
import type { Workspace } from "./workspace.ts";

/** Members that contacts join, directly or through each other. */
interface Group extends Leaving {
  collapsing: boolean;
  loadedPairs: number;
}

export function takeCrowdedIslands(space: Workspace): void {
  const islands = space.islands.queue.unordered();
  const crowded = islands.filter((island) => !island.asleep && island.isCrowded());
  crowded.sort((one, other) => one.lead - other.lead);
  for (const island of crowded) takeIsland(space, island);
}

/** Takes in all that near pairs link to a member. False if the survey must then look farther. */
export function takeNeighbours(space: Workspace): boolean {
  const { memory, grains, islands, strips, survey } = space;
  const { isMember, ground, count } = grains;
  if (strips.count === count || !memory.kernel.leadOutside()) return true;
  const linked = linkToMembers(space);
  const crowd = linked.of(ground);
  for (const ball of strips.list()) {
    if (isMember[ball] === 1 || linked.of(ball) !== crowd) continue;
    const island = islands.islandOf(ball);
    if (island) takeIsland(space, island);
    else takeBall(space, ball);
  }
  return grains.members.subarray(count, grains.count).every((ball) => survey.surrounds(ball));
}

/** Groups the balls by their near pairs and their islands. `Grains.ground` stands for every member. */
function linkToMembers({ memory, flights, grains, islands, contacts }: Workspace): Groups {
  const { pairs } = memory.arrays;
  const { isMember, ground } = grains;
  const linked = new Groups(ground + 1);
  for (let k = 0; k < contacts.nearPairs; k++) {
    const a = pairs[2 * k];
    const b = pairs[2 * k + 1];
    if (isMember[a] + isMember[b] < 2)
      linked.join(isMember[a] === 1 ? ground : a, isMember[b] === 1 ? ground : b);
  }
  for (const { bodySet, lead } of islands.queue.unordered()) {
    for (const { body } of bodySet.movableParts)
      linked.join(flights.slotOf(lead), flights.slotOf(body.id));
  }
  return linked;
}

/**
 * Lets go of each heap that has come to rest, and of each smaller group that is not collapsing.
 * Returns whether any left. Their loads first give the impulse of the time `owed`.
 */
export function review(space: Workspace, owed: number, ledger: Ledger, advance: Advance): boolean {
  const { groups, joined } = findGroups(space);
  for (const [root, group] of groups) {
    const isHeap = group.loadedPairs > HEAP_CONTACTS;
    group.asleep &&= isHeap;
    if (isHeap ? !group.asleep : group.collapsing) groups.delete(root);
  }
  if (groups.size === 0) return false;

  const groupOf = (ball: number) => groups.get(joined.of(ball));
  for (const load of giveLoads(space, owed, ledger, (ball) => groupOf(ball) !== undefined))
    groupOf(load[0])!.loads.push(load);
  release(space, [...groups.values()], advance);
  return true;
}

/** The loads of an island's balls have given all their impulse, so they take back what the members' owe. */
export function alignArrivals(space: Workspace, owed: number, ledger: Ledger): void {
  const { arrivals } = space;
  if (arrivals.size > 0) giveLoads(space, -owed, ledger, (ball) => arrivals.has(ball));
  arrivals.clear();
}

/** Gives and books what the loads on some of the balls give in this time, and returns those loads. */
function giveLoads(
  { memory, contacts, loads }: Workspace,
  time: number,
  ledger: Ledger,
  includes: (ball: number) => boolean,
): GrainLoad[] {
  const given: GrainLoad[] = [];
  for (let c = 0; c < contacts.count; c++) {
    const first = contacts.firstSide(c);
    const second = contacts.secondSide(c);
    const force = includes(first) ? loads.find(first, second) : 0;
    if (force === 0) continue;
    memory.kernel.give(c, force * time);
    given.push([first, second, force]);
  }
  contacts.takeBooked(ledger);
  return given;
}

/** The groups are by the ball that stands for each in `joined`. */
function findGroups({ memory, flights, grains, contacts, loads, history, fixtures }: Workspace) {
  const { ends } = memory.arrays;
  const { pairs } = contacts;
  const joined = new Groups(grains.ground);
  for (let c = 0; c < pairs; c++) joined.join(ends[2 * c], ends[2 * c + 1]);

  const size = grains.smallestRadius;
  const falling = Math.sqrt(size / norm(grains.gx, grains.gy));
  const settling = fixtures.box?.moves ? Infinity : SLEEP_FALLS * falling;
  const groups = new Map<number, Group>();
  for (let k = 0; k < grains.count; k++) {
    const ball = grains.members[k];
    let group = groups.get(joined.of(ball));
    if (!group) {
      group = { balls: [], loads: [], asleep: true, collapsing: false, loadedPairs: 0 };
      groups.set(joined.of(ball), group);
    }
    group.balls.push(ball);
    if (history.takeCollapse(ball)) group.collapsing = true;
    const calm = history.timeCalm(ball, flights.now, SLEEP_TRAVEL * size);
    // Nothing slows a smooth ball's spin, so one that spins is never at rest.
    if (calm < settling || flights.spins(ball)) group.asleep = false;
  }
  for (let c = 0; c < pairs; c++) {
    if (loads.find(ends[2 * c], ends[2 * c + 1]) > 0)
      groups.get(joined.of(ends[2 * c]))!.loadedPairs++;
  }
  return { groups, joined };
}
