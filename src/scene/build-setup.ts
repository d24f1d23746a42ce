import {
  type BallTraits,
  type BlockSetup,
  type BoxSetup,
  itemKey,
  rosterOf,
  createWorld,
  type Force,
  moveAsOne,
  norm,
  type Setup,
  setState,
  isSolid,
  setSolidState,
  solidBlock,
  solidBox,
  toVec3,
} from "../../physics/index.ts";
import { buildJoints } from "./build-joints.ts";
import { refuse } from "./fields/scene-error.ts";
import { forceOf as asForce } from "./formula/force.ts";
import { FormulaError, parseFormula } from "./formula/formula.ts";
import { number } from "./formula/tree.ts";
import { seedGases } from "./gas/seed.ts";
import { cornersOf, type SceneBlock } from "./kinds/block.ts";
import type { SceneBox } from "./kinds/box.ts";
import { countBalls } from "./kinds/gas.ts";
import {
  ALL_KINDS,
  ballsTurn,
  BOX,
  type BodyRef,
  forcedBodies,
  forceOf,
  KINDS,
  listedItems,
  nameIn,
  reachOf,
  refOf,
} from "./kinds/index.ts";
import { forceParts, planeSpin, spinOf } from "./kinds/kind.ts";
import { materialOf } from "./kinds/material.ts";
import { spreadOf } from "./kinds/polygon.ts";
import type { Scene } from "./scene.ts";

function buildForce(scene: Scene, body: BodyRef, m: number): Force | null {
  const force = forceOf(scene, body);
  if (!force) return null;
  const constants = { m, g: norm(...scene.gravity), dimensions: scene.dimensions };
  const formulas = forceParts(scene).map((part) => {
    const written = force[part] ?? 0;
    try {
      const { tree } = parseFormula(String(written), constants);
      return part === "y" && scene.track ? number(0) : tree;
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      const fault = error.message.replace(/: did you mean (.*)\?$/, "; the likely name is $1");
      const field = `${KINDS[body.kind].path(body.index)}.force.${part}`;
      return refuse(field, `is wrong at character ${error.start + 1}: ${fault}`);
    }
  });
  return asForce(...formulas);
}

function buildBox(scene: Scene, box: SceneBox): BoxSetup {
  const [width, height] = box.size;
  const mass = box.mass ?? Infinity;
  return {
    ...(isSolid(scene) && { solid: solidBox(toVec3(box.size), mass) }),
    size: [...box.size],
    mass,
    inertia: box.inertia ?? (mass * (width + height) * (width + height)) / 12,
    restitution: box.restitution ?? scene.restitution,
    material: materialOf(box),
    force: box.mass === undefined ? null : buildForce(scene, BOX, mass),
  };
}

/** A multiple of 15° that was typed to a few decimals, such as 1.5708, stands for that multiple. */
function meantAngle(angle: number): number {
  const exact = (Math.round((12 * angle) / Math.PI) * Math.PI) / 12;
  const isRounded = [3, 4, 5, 6, 7, 8].some((places) => Number(exact.toFixed(places)) === angle);
  return isRounded ? exact : angle;
}

function buildBlock(scene: Scene, block: SceneBlock, index: number): BlockSetup {
  const corners = cornersOf(block);
  const { centre, gyration } = spreadOf(corners);
  const load = block.load && { ...block.load, position: toVec3(block.load.position) };
  const mass = block.fixed ? Infinity : block.mass + (load?.mass ?? 0);
  return {
    ...(isSolid(scene) && {
      solid: solidBlock(toVec3(block.size!), block.fixed ? Infinity : block.mass, load),
      pips: block.pips ?? false,
    }),
    corners,
    centre,
    mass,
    inertia: mass * gyration,
    track: scene.track ? block.position[1] : null,
    sticky: block.sticky ?? false,
    material: materialOf(block),
    force: block.fixed ? null : buildForce(scene, { kind: "block", index }, mass),
  };
}

function buildTraits({ balls }: Scene): Map<number, BallTraits> {
  const traits = new Map<number, BallTraits>();
  balls.forEach((ball, index) => {
    const { sticky, inertiaRatio, restitution, friction, staticFriction, grip } = ball;
    if ((sticky ?? inertiaRatio ?? restitution ?? friction ?? staticFriction ?? grip) === undefined)
      return;
    const material = materialOf(ball);
    traits.set(index, { material, sticky: sticky ?? false, inertiaRatio: inertiaRatio ?? 0.4 });
  });
  return traits;
}

function namesIn(scene: Scene): Record<string, string> {
  const named = listedItems(scene).map(([item]) => [itemKey(item), nameIn(scene, item)]);
  return Object.fromEntries(named.filter(([, name]) => name));
}

/** A valid scene as the engine takes it. The setup holds no reference into the scene. */
export function buildSetup(scene: Scene): Setup {
  const count = countBalls(scene);
  const { blocks = [], ramps = [], joints = [] } = scene;
  const { friction = 0, staticFriction = friction, grip = 0 } = scene;
  const counts = {
    ball: count,
    die: scene.dice.length,
    block: blocks.length,
    joint: joints.length,
  };
  const turning = ballsTurn(scene);
  const setup: Setup = {
    dimensions: scene.dimensions ?? 2,
    startTime: scene.startTime,
    duration: scene.duration,
    gravity: scene.track ? [scene.gravity[0], 0] : [...scene.gravity],
    restitution: scene.restitution,
    friction,
    staticFriction,
    grip,
    tableFriction: scene.table?.friction ?? 0,
    ballsTurn: turning,
    stick: scene.stick && scene.restitution === 0,
    bumper: scene.bumper ? { ...scene.bumper } : null,
    method: scene.method,
    integrator: scene.integrator,
    step: scene.step ?? null,
    broadPhase: scene.broadPhase,
    leafSize: scene.leafSize,
    radii: new Float64Array(count),
    masses: new Float64Array(count),
    ballTraits: buildTraits(scene),
    ballForces: new Map(),
    dice: scene.dice.map(({ arm, masses: [a, b, c, d], tipRadius }, index) => ({
      arm,
      masses: [a, b, c, d],
      tipRadius,
      material: materialOf(scene.dice[index]),
      force: buildForce(scene, { kind: "die", index }, a + b + c + d),
    })),
    blocks: blocks.map((block, index) => buildBlock(scene, block, index)),
    ramps: ramps.map((ramp) => ({
      from: [...ramp.from],
      to: [...ramp.to],
      bend: meantAngle(ramp.bend),
      material: materialOf(ramp),
    })),
    joints: [],
    names: namesIn(scene),
    box: scene.box ? buildBox(scene, scene.box) : null,
    explosions: scene.explosions
      .map(({ time, energy, balls }) => ({ time, energy, balls: balls ? [...balls] : null }))
      .sort((a, b) => a.time - b.time),
    start: createWorld(counts, turning, scene.dimensions),
  };

  const { start } = setup;
  scene.balls.forEach(({ radius, mass, fixed }, index) => {
    setup.radii[index] = radius;
    setup.masses[index] = fixed ? Infinity : mass;
  });
  for (const kind of ALL_KINDS) {
    KINDS[kind].listed(scene).forEach((body, index) => {
      if ("orientation" in body && body.orientation) {
        const [position, velocity] = [body.position, body.velocity].map(toVec3);
        const { orientation } = body;
        setSolidState(start, kind, index, { position, velocity, orientation, spin: spinOf(body) });
        return;
      }
      const [[x, y], [vx, vy]] = [body.position, body.velocity];
      setState(start, kind, index, { x, y, vx, vy, angle: body.angle, spin: planeSpin(body) });
    });
  }
  blocks.forEach(({ angle }, index) =>
    setState(start, "block", index, { angle: meantAngle(angle) }),
  );
  start.stuck = scene.stuck.map((group) => [...group]);
  if (scene.gas.length > 0) seedGases(scene, setup);
  for (const body of forcedBodies(scene).filter(({ kind }) => kind === "ball")) {
    const force = buildForce(scene, body, setup.masses[body.index]);
    if (force) setup.ballForces.set(body.index, force);
  }
  const reach = (id: number) => reachOf(setup, refOf(setup, id));
  setup.joints = buildJoints(joints, rosterOf(setup), start, reach);
  for (const group of start.stuck) moveAsOne(setup, start, group);
  return setup;
}
