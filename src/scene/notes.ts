import { jerkedJoints } from "./joint-conditions.ts";
import {
  ballVx,
  ballVy,
  copyWorld,
  startsInFlight,
  moveAsOne,
  norm,
  setBallVelocity,
  type Setup,
  SPEED_LIMIT,
  type World,
  toVector,
  isSolid,
  solidStateOf,
} from "../../physics/index.ts";
import { parseFormula } from "./formula/formula.ts";
import { namesIn } from "./formula/tree.ts";
import {
  allBodies,
  bodyMass,
  bodyPhrase,
  BOX,
  forcedBodies,
  forceOf,
  kindBesidesBalls,
  KINDS,
  motionOf,
  turns,
  hasClay,
  hasContactFriction,
  type ItemPatch,
  type ItemRef,
  listedItems,
} from "./kinds/index.ts";
import { forceParts, showsLook } from "./kinds/kind.ts";
import type { Scene } from "./scene.ts";
import { inWords } from "../text/words.ts";

/** A step takes some microseconds, so this many take minutes at the least. */
const MANY_STEPS = 1e8;
/** A restart mid-run leaves stuck balls' velocities this share away from one rigid motion. */
const VELOCITY_ROUNDING = 1e-6;
const USUAL_LEAF_SIZE = 5;

type Note = string | false | undefined;

/** The first few of a list, as in "Ball 1, Ball 2, Ball 3 and 4 more". */
function some(names: string[]): string {
  return inWords(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);
}

const speedOf = (world: World, ball: number) => norm(ballVx(world, ball), ballVy(world, ball));

function forceNotes(scene: Scene, setup: Setup): Note[] {
  const g = norm(...scene.gravity);
  const movable = forcedBodies(scene).filter((body) => bodyMass(setup, body) < Infinity);
  const bodies = movable.map((body) => {
    const formulas = forceParts(scene).map((part) =>
      parseFormula(String(forceOf(scene, body)?.[part] ?? 0), {
        m: bodyMass(setup, body),
        g,
        dimensions: scene.dimensions,
      }),
    );
    const uses = formulas.flatMap(({ tree }) => namesIn(tree));
    return {
      name: bodyPhrase(body, setup),
      spins: turns(body, setup),
      uses,
      pushesAlongY: formulas[1].term !== 0,
    };
  });
  const namesOf = (found: typeof bodies) => found.length > 0 && some(found.map(({ name }) => name));
  const usingG = namesOf(bodies.filter(({ uses }) => uses.includes("g")));
  const usingSpin = namesOf(
    bodies.filter(
      ({ spins, uses }) => !spins && (uses.includes("theta") || uses.includes("omega")),
    ),
  );
  const offTrack = scene.track && namesOf(bodies.filter(({ pushesAlongY }) => pushesAlongY));
  return [
    g === 0 && usingG && `The force on ${usingG} uses g, which is 0 here: there is no gravity.`,
    usingSpin && `The force on ${usingSpin} uses theta or omega, which are 0 for a ball.`,
    offTrack && `On a track, the y part of the force on ${offTrack} has no effect.`,
    scene.track &&
      scene.gravity[1] !== 0 &&
      !usingG &&
      "On a track, the y part of gravity has no effect.",
  ];
}

/** The stuck groups whose given velocities are not those of one rigid body. */
function groupsAtOdds({ balls }: Scene, setup: Setup): number[][] {
  if (setup.start.stuck.length === 0) return [];
  const given = copyWorld(setup.start);
  balls.forEach(({ velocity }, ball) => setBallVelocity(given, ball, ...toVector(velocity)));
  return given.stuck.filter((group) => {
    if (group.some((id) => id >= setup.radii.length)) return false;
    const fastest = group.reduce((most, ball) => Math.max(most, speedOf(given, ball)), 0);
    const { impulses } = moveAsOne(setup, given, group);
    return group.some(
      (ball, k) => norm(...impulses[k]) / setup.masses[ball] > VELOCITY_ROUNDING * fastest,
    );
  });
}

function stickingNotes(scene: Scene, setup: Setup): Note[] {
  const { stick, restitution } = scene;
  const other = kindBesidesBalls(scene);
  const changed = groupsAtOdds(scene, setup);
  return [
    stick && restitution > 0 && "Balls stick only at restitution 0, so here they bounce.",
    setup.stick &&
      other &&
      !hasClay(scene) &&
      `Only balls stick to one another: a ${KINDS[other].noun} slips.`,
    changed.length > 0 &&
      `${some(changed.flat().map((index) => bodyPhrase({ kind: "ball", index }, setup)))} are stuck together, so they share their momentum ` +
        "and start at one velocity, or turn as one body.",
  ];
}

function apparatusNotes(scene: Scene, setup: Setup): Note[] {
  if (scene.version === 1) return [];
  const items: [ItemRef, ItemPatch][] = listedItems(scene);
  const namesOf = (found: ItemRef[]) =>
    found.length > 0 && some(found.map((item) => bodyPhrase(item, setup)));
  const whose = (test: (item: ItemPatch) => unknown) =>
    namesOf(items.filter(([, values]) => test(values)).map(([item]) => item));
  const jerked = namesOf(jerkedJoints(setup).map((index) => ({ kind: "joint", index })));
  const pushed = whose(({ fixed, force }) => fixed && force);
  const dressed = whose((item) => item.look && !showsLook(scene, item));
  const rubs = hasContactFriction(scene);
  return [
    jerked &&
      `The velocities at the start do not fit ${jerked}, so the run begins with a jerk that takes energy.`,
    pushed && `The force on ${pushed} has no effect, since a fixed body keeps its velocity.`,
    dressed &&
      `The look of ${dressed} shows only on a track, or for a rectangular block on a table.`,
    !rubs &&
      Boolean(scene.grip || whose(({ grip }) => grip)) &&
      "Grip has no effect without friction.",
    rubs &&
      scene.track &&
      "Nothing rubs on a track, so friction has no effect. A table's friction slows what rides it.",
  ];
}

function speedNote(setup: Setup): Note {
  const tooFast = [...allBodies(setup), BOX].filter((body) => {
    const { vx, vy } = motionOf(setup.start, body);
    const vz = isSolid(setup) ? solidStateOf(setup.start, body.kind, body.index).velocity[2] : 0;
    return norm(vx, vy, vz) > SPEED_LIMIT;
  });
  const names = tooFast.map((body) => bodyPhrase(body, setup));
  return (
    names.length > 0 &&
    `The speed of ${some(names)} is above that of light. The lab follows Newton's laws, which ` +
      "no real body does at such a speed."
  );
}

function methodNotes(scene: Scene, setup: Setup, until: number): Note[] {
  const { step, broadPhase, leafSize } = scene;
  const flies = !isSolid(setup) && !setup.bumper && startsInFlight(setup);
  const steps = step === undefined ? 0 : until / step;
  const count = steps.toExponential(0).replace("e+", "e");
  return [
    step !== undefined &&
      flies &&
      "Free flight is exact, so the time step is used only if balls come to rest against something.",
    steps >= MANY_STEPS &&
      `A time step of ${step} s cuts this run into ${count} steps, which ${flies ? "would then" : "will"} ` +
        "take very long. Choose a longer step, or none.",
    leafSize !== USUAL_LEAF_SIZE &&
      (broadPhase === "grid" || broadPhase === "all-pairs") &&
      "The leaf size has no effect on the run, since the broad phase is not the quadtree.",
  ];
}

function gasNotes({ gas, box }: Scene): Note[] {
  return gas.map(({ region }, index) => {
    if (!region || !box) return false;
    const reach = (axis: number) => Math.abs(region.position[axis]) + region.size[axis] / 2;
    // A region that ends at a wall may pass it by rounding.
    const protrudes = [0, 1].some((axis) => reach(axis) > (box.size[axis] / 2) * (1 + 1e-9));
    return protrudes && `Gas ${index + 1} fills only the part of its region that is in the box.`;
  });
}

function explosionNote({ explosions }: Scene, until: number): Note {
  const late = explosions.filter(({ time }) => time >= until).map(({ time }) => `${time} s`);
  return late.length > 0 && `The run ends at ${until} s, before the explosion at ${some(late)}.`;
}

/**
 * What a valid scene holds that has no effect, or not the one that was likely meant, in a run of
 * `until` seconds. No note gives a mass or a velocity, which an assignment may hide.
 */
export function sceneNotes(scene: Scene, setup: Setup, until = scene.duration): string[] {
  return [
    ...forceNotes(scene, setup),
    ...stickingNotes(scene, setup),
    ...apparatusNotes(scene, setup),
    speedNote(setup),
    ...methodNotes(scene, setup, until),
    ...gasNotes(scene),
    explosionNote(scene, until),
  ].filter((note) => typeof note === "string");
}
