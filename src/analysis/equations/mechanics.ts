import { BOX, massDistribution, motionOf, forceOf, type BodyRef } from "../../scene/kinds/index.ts";
import { norm, type Setup, type World, hasApparatus } from "../../../physics/index.ts";
import { namesIn } from "../../scene/formula/tree.ts";
import { parseFormula } from "../../scene/formula/formula.ts";
import type { RunState } from "../../run/run-state.ts";
import { formulaTex, given, sum, tex } from "./tex.ts";

export type Subject = Pick<RunState, "scene" | "setup"> & {
  body: BodyRef;
  /** Writes a question mark for the mass. */
  massHidden?: boolean;
  /** The lab at some instant, which says what is stuck to the body. By default it is the start. */
  world?: World;
};

/** One body's mechanics in the lab frame. Each string is one equation in TeX. */
export interface Mechanics {
  coordinates: string[];
  constants: string[];
  /** Where an uneven die's centre of mass is. Empty for any other body. */
  offset: string[];
  kinetic: string;
  potential: string;
  /** The user's own formulas. */
  forces: string[];
  /** One for each coordinate. */
  motion: string[];
}

const FORCES = [
  ["x", "Q_x"],
  ["y", "Q_y"],
  ["torque", tex`Q_\theta`],
] as const;

function forcesOn({ scene, body }: Subject, mass: number, count: number) {
  const force = forceOf(scene, body);
  const constants = { m: mass, g: norm(...scene.gravity) };
  return FORCES.slice(0, count).map(([part, symbol]) => {
    const { tree } = parseFormula(String(force?.[part] ?? 0), constants);
    return tree.kind === "number" && tree.value === 0 ? null : { symbol, tree };
  });
}

/** Gravity that points straight down is written g; any other by its parts. */
function gravityTerms({ gravity: [x, y] }: Setup, uneven: boolean) {
  const [across, up] = uneven ? [tex`(x + \rho_x)`, tex`(y + \rho_y)`] : ["x", "y"];
  if (x === 0 && y < 0) {
    const weight = [false, tex`-m\,g`, uneven && tex`-m\,g\,\rho_x`] as const;
    return { weight, potential: tex`m\,g\,${up}`, named: true, constants: [] };
  }
  const torque = sum(y !== 0 && tex`m\,g_y\,\rho_x`, x !== 0 && tex`-m\,g_x\,\rho_y`);
  return {
    weight: [x !== 0 && tex`m\,g_x`, y !== 0 && tex`m\,g_y`, uneven && torque !== "0" && torque],
    potential: sum(x !== 0 && tex`-m\,g_x\,${across}`, y !== 0 && tex`-m\,g_y\,${up}`),
    named: false,
    constants: [x !== 0 && given("g_x", x, "m/s^2"), y !== 0 && given("g_y", y, "m/s^2")],
  } as const;
}

/** d/dt ∂K/∂q̇ − ∂K/∂q, with the body's position at its centre of mass and away from it. */
const INERTIAL = [tex`m\,\ddot{x}`, tex`m\,\ddot{y}`, tex`I\,\ddot{\theta}`];
const INERTIAL_UNEVEN = [
  tex`m\,(\ddot{x} - \rho_y\,\ddot{\theta} - \rho_x\,\dot{\theta}^{2})`,
  tex`m\,(\ddot{y} + \rho_x\,\ddot{\theta} - \rho_y\,\dot{\theta}^{2})`,
  tex`I\,\ddot{\theta} + m\,(\rho_x\,\ddot{y} - \rho_y\,\ddot{x})`,
];
const OFFSET = [
  tex`\rho_x = c_x \cos\theta - c_y \sin\theta`,
  tex`\rho_y = c_x \sin\theta + c_y \cos\theta`,
];
const LASTING = ["F_x", "F_y", tex`\tau`];
const BUMPERS = [tex`\sum F\,n_x`, tex`\sum F\,n_y`];

/** Null for a fixed body, whose motion is given and not solved for. */
export function mechanicsOf(subject: Subject): Mechanics | null {
  const { scene, setup, body } = subject;
  const { mass, inertia, centre } = massDistribution(setup, body);
  if (mass === Infinity) return null;
  const count = inertia !== null ? 3 : scene.track ? 1 : 2;
  const forces = forcesOn(subject, mass, count);
  const named = new Set(forces.flatMap((force) => (force ? namesIn(force.tree) : [])));
  const gravity = gravityTerms(setup, centre !== null);
  const constants = [
    subject.massHidden ? tex`m = {?}\ \mathrm{kg}` : given("m", mass, "kg"),
    inertia !== null &&
      (subject.massHidden ? tex`I = {?}\ \mathrm{kg\,m^2}` : given("I", inertia, tex`kg\,m^2`)),
    centre !== null && given("c_x", centre[0], "m"),
    centre !== null && given("c_y", centre[1], "m"),
    (gravity.named || named.has("g")) && given("g", norm(...scene.gravity), "m/s^2"),
    ...gravity.constants,
    // A formula may name a coordinate that this body does not have.
    count < 2 && named.has("y") && given("y", motionOf(setup.start, body).y, "m"),
    count < 2 && named.has("vy") && tex`\dot{y} = 0`,
    count < 3 && named.has("theta") && tex`\theta = 0`,
    count < 3 && named.has("omega") && tex`\dot{\theta} = 0`,
  ];
  const kinetic = sum(
    count === 1
      ? tex`\tfrac{1}{2} m\,\dot{x}^{2}`
      : tex`\tfrac{1}{2} m\,(\dot{x}^{2} + \dot{y}^{2})`,
    count === 3 && tex`\tfrac{1}{2} I\,\dot{\theta}^{2}`,
    centre && tex`m\,\dot{\theta}\,(\rho_x\,\dot{y} - \rho_y\,\dot{x})`,
  );
  return {
    coordinates: ["x", "y", tex`\theta`].slice(0, count),
    constants: constants.filter((constant) => constant !== false),
    offset: centre ? OFFSET : [],
    kinetic: `K = ${kinetic}`,
    potential: `U = ${gravity.potential}`,
    forces: forces.flatMap((force) => (force ? `${force.symbol} = ${formulaTex(force.tree)}` : [])),
    motion: forces.map((force, i) => {
      const causes = sum(
        gravity.weight[i],
        force?.symbol,
        scene.bumper && BUMPERS[i],
        hasApparatus(setup) && LASTING[i],
      );
      return `${(centre ? INERTIAL_UNEVEN : INERTIAL)[i]} = ${causes}`;
    }),
  };
}

/** What stands in for the equations of motion of a fixed body. */
export function drivenMotion({ start }: Setup, body = BOX): string[] {
  const { vx, vy, spin } = motionOf(start, body);
  return [
    given(tex`\dot{x}`, vx, "m/s"),
    given(tex`\dot{y}`, vy, "m/s"),
    given(tex`\dot{\theta}`, spin, "rad/s"),
  ];
}
