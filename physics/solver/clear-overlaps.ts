import { allowedOverlap } from "../model/tolerances.ts";
import { isFixed } from "../model/shapes.ts";
import { add3, scale3, type Vec3 } from "../math/space.ts";
import { solidOverlaps } from "../collision/solid-overlaps.ts";
import { Candidates } from "../collision/candidates.ts";
import { Constraint } from "../collision/constraint.ts";
import { findOverlaps } from "../collision/overlaps.ts";
import { separationOf } from "../collision/separation.ts";
import { cos, norm, sin } from "../math/functions.ts";
import { BodySet } from "../model/body-set.ts";
import { Body } from "../model/body.ts";
import type { BodyId } from "../model/impact.ts";
import { measureScales } from "../model/scales.ts";
import type { Setup } from "../model/setup.ts";
import {
  copyWorld,
  countOf,
  setState,
  stateOf,
  type World,
  setSolidState,
  solidStateOf,
} from "../model/world.ts";
import { ContactSolver } from "./contact-solver.ts";

const PASSES = 80;
/** Passes × bodies: a large scene gets fewer passes, so that a refusal comes quickly. */
const MOST_MOVES = 40_000;
/** With this many more overlaps than a close packing has contacts, it is a pile: too much to untangle. */
const PILE_OVERLAPS = 500;
/**
 * More overlaps than this are a heap's, and to leave them all exactly touching would take minutes.
 * So each is opened by this share of the deepest more, which covers what the sweeps miss.
 */
const HEAP_OVERLAPS = 100;
const SPARE = 0.3;
/** Every so many passes, bodies that are still stuck are shaken out of line. */
const SHAKE_EVERY = 10;
/** Successive multiples of it point evenly in all directions. */
const GOLDEN_ANGLE = 2.399963229728653;

/** As `clearOverlaps`, in space: each body steps out of whatever it is in, until none is in anything. */
function clearSolids(setup: Setup, world: World, held?: BodyId): boolean {
  const { extent, size } = measureScales(setup, world);
  const trial = copyWorld(world);
  function shift(id: BodyId, by: Vec3): void {
    if (id < 0 || id === held || isFixed(setup, id)) return;
    const block = id - setup.radii.length;
    const [kind, index] = block < 0 ? (["ball", id] as const) : (["block", block] as const);
    const state = solidStateOf(trial, kind, index);
    setSolidState(trial, kind, index, { ...state, position: add3(state.position, by) });
  }
  for (let pass = 0; pass < PASSES; pass++) {
    const overlaps = solidOverlaps(setup, trial, allowedOverlap(extent, size));
    if (overlaps.length === 0) {
      Object.assign(world, trial);
      return true;
    }
    for (const { a, b, depth, normal } of overlaps) {
      shift(a, scale3(normal, depth));
      shift(b, scale3(normal, -depth));
    }
  }
  return false;
}

/**
 * Moves bodies apart by as little as it can, without turning them or changing a velocity. The box,
 * fixed things and `held` stay put. Returns false, with the world as it was, if they cannot be made to fit.
 */
export function clearOverlaps(setup: Setup, world: World, held?: BodyId): boolean {
  if (findOverlaps(setup, world, 1).length === 0) return true;
  if (world.solid) return clearSolids(setup, world, held);
  const { size, closedGap } = measureScales(setup, world);
  const bodySet = BodySet.from(setup, world);
  const candidates = new Candidates(bodySet, size);
  const solver = new ContactSolver();
  const trial = copyWorld(world);
  const firstBlock = setup.radii.length + setup.dice.length;

  // Each body has a stand-in whose velocity is the shift that it is to make.
  const fixed = [bodySet.box, held === undefined ? null : bodySet.parts[held].body];
  const shifts = new Map<Body, Body>(
    bodySet.bodies.map((body) => [
      body,
      new Body(body.id, fixed.includes(body) || body.inverseMass === 0 ? Infinity : 1, Infinity),
    ]),
  );
  const constrain = (a: Body, b: Body, nx: number, ny: number, shortfall: number) =>
    Object.assign(new Constraint(shifts.get(a)!, shifts.get(b)!, false), { nx, ny, shortfall });

  const passes = Math.max(SHAKE_EVERY, Math.min(PASSES, MOST_MOVES / bodySet.parts.length));
  const mostOverlaps = PILE_OVERLAPS + 3 * bodySet.parts.length;
  let isHeap = false;
  for (let pass = 1; pass <= passes; pass++) {
    const overlaps = findOverlaps(setup, trial, mostOverlaps);
    if (overlaps.length === mostOverlaps) return false;
    if (overlaps.length === 0) {
      copyPositions(trial, world);
      return true;
    }
    isHeap ||= overlaps.length > HEAP_OVERLAPS;
    // A die tangled with another body has contacts that pull both ways: part their centres instead.
    const tangled = overlaps.filter(
      ({ b, depth }) => b >= setup.radii.length && b < firstBlock && depth > size / 50,
    );
    const isTangled = (a: BodyId, b: BodyId) =>
      tangled.some((pair) => pair.a === Math.min(a, b) && pair.b === Math.max(a, b));
    const near = candidates.measureWithin(size / 2);
    const constraints = near
      .filter(({ first, second, pair }) => !pair.meets && !isTangled(first.id, second.id))
      .map(({ a, b, nx, ny, gap }) => constrain(a, b, nx, ny, -gap));
    // A block or a ramp is parted from another body as a whole.
    const wholes = [
      ...near.filter(({ pair }) => pair.meets).map(({ first, second }) => [first.id, second.id]),
      ...overlaps.filter(({ b }) => b >= firstBlock).map(({ a, b }) => [a, b]),
    ].map((ids) => ids.sort((a, b) => a - b));
    for (const ids of new Map(wholes.map((pair) => [pair.join(), pair])).values()) {
      const [one, other] = ids.map((id) => bodySet.parts[id]);
      const { gap, nx, ny } = separationOf(one, other);
      constraints.push(constrain(one.body, other.body, nx, ny, -gap));
    }
    for (const pair of tangled) {
      const [a, b] = [bodySet.parts[pair.a].body, bodySet.parts[pair.b].body];
      const distance = norm(a.x - b.x, a.y - b.y);
      const [nx, ny] = distance > 0 ? [(a.x - b.x) / distance, (a.y - b.y) / distance] : [1, 0];
      constraints.push(constrain(a, b, nx, ny, Math.max(pair.depth, size / 2)));
    }

    // Deep overlaps are only eased, since the contacts' directions will change as they open.
    const deepest = overlaps.reduce((most, { depth }) => Math.max(most, depth), 0);
    const movable = constraints.filter((constraint) => constraint.mobility() > 0);
    if (deepest > size / 50) solver.relax(movable);
    else if (!isHeap) solver.solve(movable, closedGap / 100);
    else {
      for (const one of movable) if (one.shortfall > closedGap) one.shortfall += SPARE * deepest;
      solver.approximate(movable, (SPARE * deepest) / 1000);
    }

    const stuck = new Set(
      overlaps.flatMap(({ a, b }) => [a, b]).map((id) => bodySet.parts[id]?.body),
    );
    const shake = pass % SHAKE_EVERY === 1 && pass > 1 ? Math.min(deepest, size) / 4 : 0;
    bodySet.bodies.forEach((body, k) => {
      const shift = shifts.get(body)!;
      const jolt = shift.inverseMass > 0 && stuck.has(body) ? shake : 0;
      body.x += shift.vx + jolt * cos(GOLDEN_ANGLE * (k + pass));
      body.y += shift.vy + jolt * sin(GOLDEN_ANGLE * (k + pass));
      shift.vx = shift.vy = 0;
    });
    bodySet.writeWorld(trial);
  }
  return false;
}

function copyPositions(from: World, to: World): void {
  for (const kind of ["ball", "die", "block"] as const) {
    for (let index = 0; index < countOf(to, kind); index++) {
      const { x, y } = stateOf(from, kind, index);
      setState(to, kind, index, { x, y });
    }
  }
}
