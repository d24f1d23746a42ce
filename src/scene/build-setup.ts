import {
  type Force,
  norm,
  type BoxSetup,
  type Setup,
  moveAsOne,
  BALL_STRIDE,
  createWorld,
  RIGID_STRIDE,
} from "../../physics/index.ts";
import { countBalls, firstBallOf } from "./kinds/ball.ts";
import { forceOf } from "./formula/force.ts";
import { number } from "./formula/tree.ts";
import { FormulaError, parseFormula } from "./formula/formula.ts";
import { seedGases } from "./gas.ts";
import { refuse } from "./fields/scene-error.ts";
import type { Scene } from "./scene.ts";
import type { SceneBox } from "./kinds/box.ts";
import type { SceneDie } from "./kinds/die.ts";
import type { SceneForce } from "./kinds/kind.ts";

function buildForce(scene: Scene, owner: string, m: number, force?: SceneForce): Force | null {
  if (!force) return null;
  const constants = { m, g: norm(...scene.gravity) };
  const [x, y, torque] = (["x", "y", "torque"] as const).map((part) => {
    const written = force[part] ?? 0;
    try {
      const { tree } = parseFormula(String(written), constants);
      return part === "y" && scene.track ? number(0) : tree;
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      const fault = error.message.replace(/: did you mean (.*)\?$/, "; the likely name is $1");
      return refuse(`${owner}.force.${part}`, `is wrong at character ${error.start + 1}: ${fault}`);
    }
  });
  return forceOf(x, y, torque);
}

function buildBox(scene: Scene, box: SceneBox): BoxSetup {
  const [width, height] = box.size;
  const mass = box.mass ?? Infinity;
  return {
    size: [width, height],
    mass,
    inertia: box.inertia ?? (mass * (width + height) * (width + height)) / 12,
    restitution: box.restitution ?? scene.restitution,
    force: box.mass === undefined ? null : buildForce(scene, "box", mass, box.force),
  };
}

function rigidState({ position, angle, velocity, spin }: SceneBox | SceneDie): number[] {
  return [...position, angle, ...velocity, spin];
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
    dice: scene.dice.map(({ arm, masses: [a, b, c, d], tipRadius, force }, index) => ({
      arm,
      masses: [a, b, c, d],
      tipRadius,
      force: buildForce(scene, `dice[${index}]`, a + b + c + d, force),
    })),
    box: scene.box ? buildBox(scene, scene.box) : null,
    explosions: scene.explosions
      .map(({ time, energy, balls }) => ({ time, energy, balls: balls ? [...balls] : null }))
      .sort((a, b) => a.time - b.time),
    start: createWorld(count, scene.dice.length),
  };

  const { start } = setup;
  scene.balls.forEach(({ position, velocity, radius, mass, force }, index) => {
    setup.radii[index] = radius;
    setup.masses[index] = mass;
    start.balls.set(position, BALL_STRIDE * index);
    start.balls.set(velocity, BALL_STRIDE * index + 2);
    const law = buildForce(scene, `balls[${index}]`, mass, force);
    if (law) setup.ballForces.set(index, law);
  });
  scene.dice.forEach((die, index) => start.dice.set(rigidState(die), RIGID_STRIDE * index));
  if (scene.box) start.box.set(rigidState(scene.box));
  start.stuck = scene.stuck.map((group) => [...group]);
  if (scene.gas.length > 0) seedGases(scene, setup);
  scene.gas.forEach(({ changed = {} }, gas) => {
    for (const [within, { force }] of Object.entries(changed)) {
      const index = firstBallOf(scene, gas) + Number(within);
      const law = buildForce(scene, `balls[${index}]`, setup.masses[index], force);
      if (law) setup.ballForces.set(index, law);
    }
  });
  for (const group of start.stuck) moveAsOne(setup, start, group);
  return setup;
}
