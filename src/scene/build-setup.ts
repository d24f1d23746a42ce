import {
  type BoxSetup,
  createWorld,
  type Force,
  moveAsOne,
  norm,
  type Setup,
  setState,
} from "../../physics/index.ts";
import { refuse } from "./fields/scene-error.ts";
import { forceOf as asForce } from "./formula/force.ts";
import { FormulaError, parseFormula } from "./formula/formula.ts";
import { number } from "./formula/tree.ts";
import { seedGases } from "./gas/seed.ts";
import type { SceneBox } from "./kinds/box.ts";
import { countBalls } from "./kinds/gas.ts";
import { ALL_KINDS, BOX, type BodyRef, forcedBodies, forceOf, KINDS } from "./kinds/index.ts";
import { FORCE_PARTS } from "./kinds/kind.ts";
import type { Scene } from "./scene.ts";

function buildForce(scene: Scene, body: BodyRef, m: number): Force | null {
  const force = forceOf(scene, body);
  if (!force) return null;
  const constants = { m, g: norm(...scene.gravity) };
  const [x, y, torque] = FORCE_PARTS.map((part) => {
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
  return asForce(x, y, torque);
}

function buildBox(scene: Scene, box: SceneBox): BoxSetup {
  const [width, height] = box.size;
  const mass = box.mass ?? Infinity;
  return {
    size: [width, height],
    mass,
    inertia: box.inertia ?? (mass * (width + height) * (width + height)) / 12,
    restitution: box.restitution ?? scene.restitution,
    force: box.mass === undefined ? null : buildForce(scene, BOX, mass),
  };
}

/** A valid scene as the engine takes it. The setup holds no reference into the scene. */
export function buildSetup(scene: Scene): Setup {
  const count = countBalls(scene);
  const setup: Setup = {
    startTime: scene.startTime,
    duration: scene.duration,
    gravity: [scene.gravity[0], scene.track ? 0 : scene.gravity[1]],
    restitution: scene.restitution,
    stick: scene.stick && scene.restitution === 0,
    bumper: scene.bumper ? { ...scene.bumper } : null,
    method: scene.method,
    integrator: scene.integrator,
    step: scene.step ?? null,
    broadPhase: scene.broadPhase,
    leafSize: scene.leafSize,
    radii: new Float64Array(count),
    masses: new Float64Array(count),
    ballForces: new Map(),
    dice: scene.dice.map(({ arm, masses: [a, b, c, d], tipRadius }, index) => ({
      arm,
      masses: [a, b, c, d],
      tipRadius,
      force: buildForce(scene, { kind: "die", index }, a + b + c + d),
    })),
    box: scene.box ? buildBox(scene, scene.box) : null,
    explosions: scene.explosions
      .map(({ time, energy, balls }) => ({ time, energy, balls: balls ? [...balls] : null }))
      .sort((a, b) => a.time - b.time),
    start: createWorld(count, scene.dice.length),
  };

  const { start } = setup;
  scene.balls.forEach(({ radius, mass }, index) => {
    setup.radii[index] = radius;
    setup.masses[index] = mass;
  });
  for (const kind of ALL_KINDS) {
    KINDS[kind].listed(scene).forEach((body, index) => {
      const [[x, y], [vx, vy]] = [body.position, body.velocity];
      const turning = "spin" in body && { angle: body.angle, spin: body.spin };
      setState(start, kind, index, { x, y, vx, vy, ...turning });
    });
  }
  start.stuck = scene.stuck.map((group) => [...group]);
  if (scene.gas.length > 0) seedGases(scene, setup);
  for (const body of forcedBodies(scene).filter(({ kind }) => kind === "ball")) {
    const force = buildForce(scene, body, setup.masses[body.index]);
    if (force) setup.ballForces.set(body.index, force);
  }
  for (const group of start.stuck) moveAsOne(setup, start, group);
  return setup;
}
