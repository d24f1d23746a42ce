// A body on strings or rods, or on a pin, in its angle from the vertical.
import { cross, dot, type Vector, toVector } from "../../../physics/index.ts";
import { type Motion, motionOf } from "../../scene/kinds/index.ts";
import { toDegrees } from "../../text/rounding.ts";
import { ALIKE, between, isSlack, pointOn, tiesOf, unitOf, velocityAt } from "../impacts/rigid.ts";
import { type Coordinate, energies, type Held, type Reduced, type Value } from "./reduced.ts";
import { given, tex } from "./tex.ts";

const wrapped = (angle: number) => Math.atan2(Math.sin(angle), Math.cos(angle));

/** The size of gravity, and the angle of a direction from straight down. */
function vertical({ setup: { gravity } }: Held) {
  const g = Math.hypot(...gravity);
  const down: Vector = g > 0 ? unitOf(toVector(gravity)) : [0, -1];
  return { g, angleOf: (arm: Vector) => Math.atan2(cross(down, arm), dot(down, arm)) };
}

const angleCoordinate = (of: Coordinate["of"]): Coordinate => ({
  name: "Angle",
  symbol: "θ",
  angular: true,
  of,
});

function angleValues(angle: number, rate: number): Value[] {
  return [
    { symbol: tex`\theta`, value: toDegrees(angle), unit: "°" },
    { symbol: tex`\dot{\theta}`, value: toDegrees(rate), unit: "°/s" },
  ];
}

const acceleration = (value: number, scale: number): Value[] => [
  { symbol: tex`\ddot{\theta}`, value, unit: " rad/s²", scale },
];

const force = (symbol: string, value: number, scale: number): Value => ({
  symbol,
  value,
  unit: " N",
  scale,
  weighed: true,
});

/** On one string or rod at its centre of mass, or on several that are equal and parallel. */
function simplePendulum(held: Held): Reduced | null {
  const { setup, id, rigid, ties } = held;
  if (!ties.every(({ joint }) => joint.kind === "string" || joint.kind === "rod")) return null;
  const [first] = ties;
  const { length, kind } = first.joint;
  const isSmall = (offset: Vector) => Math.hypot(...offset) <= ALIKE * length;
  const arm = between(first.far, first.near);
  const parallel = ties.every(
    (tie) => !isSlack(tie) && isSmall(between(arm, between(tie.far, tie.near))),
  );
  const central = isSmall(between(first.near, [rigid.x, rigid.y]));
  const several = ties.length > 1;
  const spread = ties.some(({ near }) => !isSmall(between(first.near, near)));
  if (first.own !== id || !(several ? parallel && spread : central)) return null;

  const { g, angleOf } = vertical(held);
  const { mass } = rigid;
  const holder = several ? `${kind}s` : kind;
  const coordinate = angleCoordinate((motion: Motion) => {
    const point = pointOn(motion, first.at);
    const out = between(first.far, point);
    return [angleOf(out), cross(out, velocityAt(motion, point)) / dot(out, out)];
  });
  const apart = several
    ? "It does not turn, so every point of it moves alike."
    : rigid.inertia > 0 && "Its spin is a motion apart, which stays as it is.";
  return {
    coordinate,
    meaning: tex`$\theta$ is the angle of its ${holder} from straight down, anticlockwise. ${apart || ""}`,
    constants: [
      held.weighed("m", mass, "kg"),
      given(tex`\ell`, length, "m"),
      given("g", g, "m/s^2"),
    ],
    kinetic: tex`K = \tfrac{1}{2} m\,\ell^{2}\,\dot{\theta}^{2}`,
    potential: tex`U = -m\,g\,\ell \cos\theta`,
    laws: [
      {
        when: `Swinging on its ${holder}`,
        equations: [tex`\ddot{\theta} = -\frac{g}{\ell} \sin\theta`],
      },
    ],
    remarks: g > 0 ? [period(tex`\ell / g`, given("", swing(length / g), "s"))] : [],
    constraint: [
      `The ${holder} ${several ? "together hold" : "holds"} it on its circle with the tension`,
      [tex`T = m\,(g \cos\theta + \ell\,\dot{\theta}^{2})`],
      kind === "string"
        ? "A string cannot push, so it goes slack where this would be negative."
        : "Where this is negative, a rod pushes.",
    ],
    departure({ world }) {
      const now = tiesOf(setup, world, [id]);
      if (now.some(isSlack)) return "A string is slack, so these equations do not hold now.";
      const turned = now.some(
        ({ near, far }) => !isSmall(between(between(far, near), between(now[0].far, now[0].near))),
      );
      return turned ? "It has turned, so these equations do not hold now." : null;
    },
    values(read) {
      const [angle, rate] = coordinate.of(read);
      const [weight, speed] = [mass * g, length * rate];
      const [kinetic, potential] = [(mass * speed ** 2) / 2, -weight * length * Math.cos(angle)];
      return {
        coordinate: angleValues(angle, rate),
        lagrangian: energies(kinetic, potential, weight * length),
        motion: acceleration((-g / length) * Math.sin(angle), g / length),
        constraint: [force("T", weight * Math.cos(angle) + mass * speed * rate, weight)],
      };
    },
  };
}

const swing = (ratio: number) => 2 * Math.PI * Math.sqrt(ratio);

function period(ratio: string, result: string): string {
  return tex`A small swing takes $2\pi \sqrt{${ratio}} ${result}$, there and back. A wide one takes longer.`;
}

/** A rigid body on one pin. */
function physicalPendulum(held: Held): Reduced | null {
  const { world, body, rigid, ties } = held;
  if (ties.length > 1 || ties[0].joint.kind !== "pin" || rigid.inertia === 0) return null;
  const { g, angleOf } = vertical(held);
  const { mass } = rigid;
  const arm = between(ties[0].far, [rigid.x, rigid.y]);
  const balanced = Math.hypot(...arm) <= ALIKE * Math.sqrt(rigid.inertia / mass);
  const d = balanced ? 0 : Math.hypot(...arm);
  const inertia = rigid.inertia + mass * d * d;
  const offset = angleOf(arm) - motionOf(world, body).angle;
  const coordinate = angleCoordinate(({ angle, spin }) => [
    balanced ? angle : wrapped(angle + offset),
    spin,
  ]);
  const stiffness = (mass * g * d) / inertia;
  return {
    coordinate,
    meaning: balanced
      ? tex`$\theta$ is its angle. The pin is at its centre of mass, so $d = 0$.`
      : tex`Its centre of mass is a distance $d$ from the pin, at the angle $\theta$ from straight down, anticlockwise. $I$ is about the pin.`,
    constants: [
      held.weighed("m", mass, "kg"),
      held.weighed("I", inertia, tex`kg\,m^2`),
      held.weighed("d", d, "m"),
      given("g", g, "m/s^2"),
    ],
    kinetic: tex`K = \tfrac{1}{2} I\,\dot{\theta}^{2}`,
    potential: tex`U = -m\,g\,d \cos\theta`,
    laws: [
      { when: "Turning on its pin", equations: [tex`I\,\ddot{\theta} = -m\,g\,d \sin\theta`] },
    ],
    remarks:
      stiffness > 0 ? [period(tex`I / m g d`, held.weighed("", swing(1 / stiffness), "s"))] : [],
    constraint: [
      tex`The pin pulls with $R_r$ from the centre of mass towards itself, and with $R_\theta$ the way that $\theta$ grows:`,
      [
        tex`R_r = m\,(g \cos\theta + d\,\dot{\theta}^{2})`,
        tex`R_\theta = m\,(g \sin\theta + d\,\ddot{\theta})`,
      ],
    ],
    departure: () => null,
    values(read) {
      const [angle, rate] = coordinate.of(read);
      const [cos, sin, weight] = [Math.cos(angle), Math.sin(angle), mass * g];
      const turning = -stiffness * sin;
      return {
        coordinate: angleValues(angle, rate),
        lagrangian: energies((inertia * rate * rate) / 2, -weight * d * cos, weight * d),
        motion: acceleration(turning, stiffness).map((value) => ({ ...value, weighed: true })),
        constraint: [
          force("R_r", weight * cos + mass * d * rate * rate, weight),
          force(tex`R_\theta`, weight * sin + mass * d * turning, weight),
        ],
      };
    },
  };
}

export function pendulumOf(held: Held): Reduced | null {
  if (held.ties.length === 0) return null;
  return simplePendulum(held) ?? physicalPendulum(held);
}
