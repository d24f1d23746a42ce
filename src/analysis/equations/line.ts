// A body that moves along a straight line: on a spring, a slider, a ramp or a rough floor.
import { cross, dot, toVector } from "../../../physics/index.ts";
import { motionOf, reachOf } from "../../scene/kinds/index.ts";
import { roundToFigures } from "../../text/numbers.ts";
import { toDegrees } from "../../text/rounding.ts";
import { ALIKE, between, pointOn, velocityAt } from "../impacts/rigid.ts";
import { guideOf, type Guide, keepsTo } from "./guides.ts";
import { type Coordinate, energies, type Held, type Reduced, type Value } from "./reduced.ts";
import { given, numberTex, sum, tex } from "./tex.ts";

/** The weight's parts along the line and across it, in TeX and as accelerations. */
function slopeOf({ setup: { gravity } }: Held, { along }: Guide) {
  const g = Math.hypot(...gravity);
  const clean = (part: number) => (Math.abs(part) <= ALIKE * g ? 0 : part);
  const [down, across] = [
    dot(toVector(gravity), along),
    Math.abs(cross(toVector(gravity), along)),
  ].map(clean);
  const slants = down !== 0 && across !== 0;
  const degrees = roundToFigures(toDegrees(Math.atan2(Math.abs(down), across)), 6);
  const size = slants ? tex`m\,g \sin\alpha` : tex`m\,g`;
  return {
    g,
    down,
    across,
    slants,
    pull: down !== 0 && `${down < 0 ? "-" : ""}${size}`,
    potential: down !== 0 && tex`${down < 0 ? "" : "-"}m\,g\,s${slants ? tex` \sin\alpha` : ""}`,
    normal: across === 0 ? "0" : slants ? tex`m\,g \cos\alpha` : tex`m\,g`,
    constants: [
      g > 0 && given("g", g, "m/s^2"),
      slants && tex`\alpha = ${numberTex(degrees)}^\circ`,
    ],
  };
}

function coordinateOf({ setup, body }: Held, { along, spring }: Guide): Coordinate {
  const at = spring?.at ?? [0, 0];
  const origin = spring?.far ?? pointOn(motionOf(setup.start, body), at);
  return {
    name: spring ? "Stretch" : "Distance",
    symbol: "s",
    angular: false,
    of(motion) {
      const point = pointOn(motion, at);
      const distance = dot(along, between(origin, point));
      return [distance - (spring?.joint.length ?? 0), dot(along, velocityAt(motion, point))];
    },
  };
}

/** `pull` is the sum of the forces along the line, apart from friction. */
function lawsOf({ name, friction, rolls }: Guide, pull: string): Reduced["laws"] {
  const newton = (rubbing: string | false) =>
    tex`m\,\ddot{s} = ${sum(pull !== "0" && pull, rubbing)}`;
  if (!friction) return [{ when: `Moving along ${name}`, equations: [newton(false)] }];
  const rubbing = (slip: string) => tex`\mu\,N \operatorname{sgn}(${slip})`;
  if (!rolls) {
    return [
      { when: `While it slides on ${name}`, equations: [newton(`-${rubbing(tex`\dot{s}`)}`)] },
    ];
  }
  const skid = rubbing(tex`\dot{s} - r\,\omega`);
  return [
    {
      when: `While it rolls on ${name}`,
      equations: [tex`(m + \tfrac{I}{r^{2}})\,\ddot{s} = ${pull}`],
    },
    { when: "While it skids", equations: [newton(`-${skid}`), tex`I\,\dot{\omega} = r\,${skid}`] },
  ];
}

function constraintOf({ name, friction, rolls, supports }: Guide, normal: string) {
  if (!supports) return ["Nothing but its own motion keeps it on the spring’s line."];
  const held = [`It is held to ${name} by the normal force`, [`N = ${normal}`]];
  if (!friction) return held;
  const keeps = rolls
    ? tex`It rolls, with $\dot{s} = r\,\omega$, while the friction that this needs, $f = -I\,\ddot{s} / r^{2}$, is`
    : "At rest it stays so while the friction $f$ that balances the other forces is";
  return [...held, tex`${keeps} no larger than $\mu_s N$.`];
}

export function lineOf(held: Held): Reduced | null {
  const guide = guideOf(held);
  if (!guide) return null;
  const { setup, body, rigid } = held;
  const { spring, friction, rolls } = guide;
  const { mass } = rigid;
  const [k, c] = [spring?.joint.stiffness ?? 0, spring?.joint.damping ?? 0];
  const radius = reachOf(setup, body);
  /** I / r²: the mass that rolling adds. */
  const added = rolls ? rigid.inertia / radius ** 2 : 0;
  const slope = slopeOf(held, guide);
  const coordinate = coordinateOf(held, guide);
  const pull = sum(slope.pull, spring && tex`-k\,s`, c > 0 && tex`-c\,\dot{s}`);
  const constants = [
    held.weighed("m", mass, "kg"),
    rolls && held.weighed("I", rigid.inertia, tex`kg\,m^2`),
    rolls && given("r", radius, "m"),
    spring && given("k", k, "N/m"),
    c > 0 && given("c", c, tex`N\,s/m`),
    ...slope.constants,
    friction && tex`\mu = ${numberTex(friction.sliding)}`,
    friction && tex`\mu_s = ${numberTex(friction.static)}`,
  ];
  const meaning = [
    spring
      ? "$s$ is the stretch of its spring beyond its natural length."
      : `$s$ is how far it has gone ${slope.down > 0 ? "down" : "along"} ${guide.name} from its start.`,
    slope.slants && tex`The line slopes at $\alpha$.`,
    rolls && tex`$\omega$ is its spin, counted the way that it rolls as $s$ grows.`,
  ];
  const period = held.weighed("", 2 * Math.PI * Math.sqrt((mass + added) / k), "s");
  const inertia = rolls ? tex`(m + I / r^{2})` : "m";
  return {
    coordinate,
    meaning: meaning.filter(Boolean).join(" "),
    constants: constants.filter((constant) => typeof constant === "string"),
    kinetic: `K = ${sum(tex`\tfrac{1}{2} m\,\dot{s}^{2}`, rolls && tex`\tfrac{1}{2} I\,\omega^{2}`)}`,
    potential: `U = ${sum(spring && tex`\tfrac{1}{2} k\,s^{2}`, slope.potential)}`,
    laws: lawsOf(guide, pull),
    lossy: friction !== null || c > 0,
    remarks:
      k > 0
        ? [
            tex`Without losses it goes to and fro in $2\pi \sqrt{${inertia} / k} ${period}$, whatever its amplitude.`,
          ]
        : [],
    constraint: constraintOf(guide, slope.normal),
    support: guide.surface,
    departure: ({ world }) =>
      keepsTo(held, guide, world)
        ? null
        : `It has left ${guide.name}, or turned, so these equations do not hold now.`,
    values(read, exact) {
      const [s, rate] = coordinate.of(read);
      const [weight, normal] = [mass * slope.g, mass * slope.across];
      const force = mass * slope.down - k * s - c * rate;
      const spin = rolls ? guide.sense * read.spin : 0;
      const speed = coordinate.of(exact)[1];
      const slip = speed - (rolls ? radius * guide.sense * exact.spin : 0);
      const slips = Math.abs(slip) > ALIKE * (Math.abs(speed) + Math.sqrt(slope.g * radius));
      const needed = -force * (rolls ? added / (mass + added) : 1);
      const holds = friction && !slips && Math.abs(needed) <= friction.static * normal;
      const sliding = (friction?.sliding ?? 0) * normal * Math.sign(slips ? -slip : needed);
      const rubbing = holds ? needed : sliding;
      const kinetic = (mass * rate ** 2 + added * (radius * spin) ** 2) / 2;
      const newtons = { unit: " N", scale: weight, weighed: true };
      const parts = (...values: (Value | false | null)[]) => values.filter((value) => !!value);
      return {
        coordinate: parts(
          { symbol: "s", value: s, unit: " m" },
          { symbol: tex`\dot{s}`, value: rate, unit: " m/s", scale: Math.sqrt(slope.g * radius) },
          rolls && { symbol: tex`r\,\omega`, value: radius * spin, unit: " m/s" },
        ),
        lagrangian: energies(kinetic, (k * s * s) / 2 - mass * slope.down * s, weight * radius),
        motion: parts({
          symbol: tex`\ddot{s}`,
          value: (force + rubbing) / mass,
          unit: " m/s²",
          scale: slope.g,
          weighed: spring !== undefined,
        }),
        constraint: parts(
          guide.supports && { symbol: "N", value: normal, ...newtons },
          friction && { symbol: "f", value: rubbing, ...newtons },
        ),
      };
    },
  };
}
