// How a ball, with its state and its loads, passes between the crowd and the rest of the engine.
import { BOUND, enclose, setBound } from "../../collision/broad-phase.ts";
import { norm } from "../../math/functions.ts";
import { numbersOf } from "../../math/numbers.ts";
import type { BodySet } from "../../model/body-set.ts";
import { Body } from "../../model/body.ts";
import { KEPT_TOGETHER } from "../../model/tolerances.ts";
import { Cluster } from "../ballistic/cluster.ts";
import { FixedPart } from "../ballistic/scenery.ts";
import type { Advance } from "../engine.ts";
import type { Island } from "../islands/island.ts";
import { X, Y } from "./grains.ts";
import { FIELDS } from "./memory.ts";
import type { GrainLoad } from "./loads.ts";
import type { Workspace } from "./workspace.ts";

/** Members that leave together, with the loads between them and on them. */
export interface Leaving {
  balls: number[];
  loads: GrainLoad[];
  asleep: boolean;
}

/** The free ball must have been written in the grains. */
export function takeBall({ flights, islands, grains, history }: Workspace, ball: number): void {
  islands.withdraw(ball);
  grains.add(ball);
  history.begin(ball, flights.now, false);
}

export function takeIsland(space: Workspace, island: Island): void {
  const { flights, grains, history } = space;
  const { bodySet } = island;
  const { loadedKeys, loads } = space.islands.dissolve(island);
  for (const { body } of bodySet.movableParts) {
    const ball = flights.slotOf(body.id);
    grains.read(ball, body);
    grains.add(ball);
    history.begin(ball, flights.now, body.collapsing);
    if (loads.length > 0) space.arrivals.add(ball);
  }
  const sides = new Map(sidesIn(space, bodySet).map(([side, index]) => [index, side]));
  loadedKeys.forEach((key, k) => {
    const second = key % bodySet.shapeCount;
    const first = (key - second) / bodySet.shapeCount;
    space.loads.add([sides.get(first)!, sides.get(second)!, loads[k]]);
  });
}

/** Each group that carries a load becomes an island, and the other balls fly free. */
export function release(space: Workspace, groups: Leaving[], advance: Advance): void {
  const { flights, predictor, islands, grains } = space;
  const balls = groups.flatMap((group) => group.balls);
  for (const ball of balls) {
    const id = flights.ids[ball];
    const body = new Body(id, flights.setup.masses[id], Infinity);
    flights.turn(ball, body, flights.now);
    grains.write(ball, body);
    grains.isMember[ball] = 0;
    islands.launch(ball, body);
  }
  predictor.readmit(balls);

  for (const group of groups.filter(({ loads }) => loads.length > 0)) {
    const cluster = new Cluster(flights, predictor);
    for (const ball of group.balls) cluster.balls.add(ball);
    for (const fixed of fixedAround(space, group.balls)) cluster.movers.add(fixed);
    const island = islands.merge(cluster, advance, grains.count);
    handLoads(space, group.loads, island);
    islands.start(island, group.asleep, advance);
  }
}

/** A fixed part that an island lacks would wake it as soon as their circles were found to touch. */
function fixedAround({ flights, grains, islands }: Workspace, balls: number[]): FixedPart[] {
  const centreOf = (ball: number) =>
    grains.place.subarray(FIELDS * ball + X, FIELDS * ball + Y + 1);
  const bounds = new Float64Array(BOUND * balls.length);
  balls.forEach((ball, k) => {
    const [x, y] = centreOf(ball);
    setBound(bounds, k, x, y, (1 + KEPT_TOGETHER) * flights.radius(ball));
  });
  const { left, bottom, right, top } = enclose(bounds);
  const isNear = ([x, y]: Iterable<number>, reach: number) =>
    norm(Math.max(0, left - x, x - right), Math.max(0, bottom - y, y - top)) <= reach;
  const pegs = flights.pegs.filter((peg) => isNear(centreOf(peg), flights.radius(peg)));
  return [...islands.fixedParts.values()]
    .filter(({ part }) => isNear(part.body.toWorld(part.x, part.y), part.reach))
    .concat(Array.from(pegs, (peg) => new FixedPart(flights.setup, flights.ids[peg])));
}

/** An island keeps its loads by their contacts' keys, in rising order. */
function handLoads(space: Workspace, loads: GrainLoad[], { bodySet, stepper }: Island): void {
  const indices = new Map(sidesIn(space, bodySet));
  const keyed = loads.map(([first, second, force]) => {
    const ends = [indices.get(first)!, indices.get(second)!];
    // Whatever is fixed comes second whatever its index.
    if (space.grains.canMove(second)) ends.sort((a, b) => a - b);
    return { key: ends[0] * bodySet.shapeCount + ends[1], force };
  });
  keyed.sort((one, other) => one.key - other.key);
  stepper.start.loadedKeys = numbersOf(keyed, ({ key }) => key);
  stepper.start.loads = numbersOf(keyed, ({ force }) => force);
}

/** For each shape of the set: the side of a contact that it is in the crowd, and its index in the set. */
function sidesIn({ flights, fixtures, grains }: Workspace, { parts, walls }: BodySet) {
  const sides = walls.map(({ index }, wall): [number, number] => [grains.ground + wall, index]);
  for (const { shapes } of parts) {
    const { id } = shapes[0];
    const first = id < grains.ground ? flights.slotOf(id) : fixtures.firstSideOf(id);
    shapes.forEach(({ index }, k) => sides.push([first + k, index]));
  }
  return sides;
}
