import { measureDie, type Vector } from "../../../physics/index.ts";
import { type KindEntry, rigidMotion, type SceneForce } from "./kind.ts";

export interface SceneDie {
  position: Vector;
  velocity: Vector;
  angle: number;
  spin: number;
  arm: number;
  masses: [number, number, number, number];
  tipRadius: number;
  color?: string;
  force?: SceneForce;
}

export const DIE: KindEntry<{ dice: SceneDie[] }, SceneDie> = {
  noun: "die",
  plural: "dice",
  turns: true,
  encloses: false,
  palette: ["#007a5a", "#9c1c24", "#1c4654", "#667500"],
  listed: (scene) => scene.dice,
  color: (scene, index) => scene.dice[index]?.color,
  force: (scene, index) => scene.dice[index]?.force,
  count: (setup) => setup.dice.length,
  motion: (world, index) => rigidMotion(world.dice, index),
  reach: ({ dice }, index) => dice[index].arm + dice[index].tipRadius,
  mass({ dice }, index) {
    const { arm, masses } = dice[index];
    const mass = masses[0] + masses[1] + masses[2] + masses[3];
    const centre = [0, 1].map((tip) => (arm * (masses[tip] - masses[tip + 2])) / mass);
    return { mass, inertia: mass * arm * arm, centre: centre.some((c) => c !== 0) ? centre : null };
  },
  measure: measureDie,
};
