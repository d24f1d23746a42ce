import {
  bodyMass,
  INNER_KINDS,
  isInner,
  KINDS,
  turns,
  allBodies,
  bodyCount,
  BOX,
  bodyLabel,
  forceOf,
  idOf,
  refOf,
  type BodyRef,
  type Kind,
  movableCount,
  listedBodies,
} from "../../scene/kinds/index.ts";
import {
  type Setup,
  hasApparatus,
  type JointKind,
  hasFriction,
  materialBetween,
} from "../../../physics/index.ts";
import { formatTick } from "../../text/quantities.ts";
import { asRigid, membersOf, tiesOf } from "../impacts/rigid.ts";
import { lineOf } from "./line.ts";
import { pendulumOf } from "./pendulum.ts";
import type { Held, Reduced, Values } from "./reduced.ts";
import { numberTex, given, type Passage, sum, tex } from "./tex.ts";
import { bodyVelocityOf, frameOf, seenFromBox, NOTATION } from "./kinematics.ts";
import { drivenMotion, mechanicsOf, type Mechanics, type Subject } from "./mechanics.ts";

export interface Section {
  title: string;
  passages: Passage[];
  /** Which of a reduced description's values go under it. */
  values?: keyof Values;
}

/** With more bodies than this, the Lagrangian is written as a sum over each kind. */
const MOST_NAMED = 3;

export const BUMPER_LAW = {
  potential: tex`U_b = \sum \tfrac{1}{2} e^{2}\,k\,\delta^{2}`,
  squashing: tex`F = k\,\delta`,
  recovering: tex`F = e^{2}\,k\,\delta`,
};

const JOINT_LAWS: Record<JointKind, string> = {
  spring: tex`A spring stretched by $s$ holds $\tfrac{1}{2} k\,s^{2}$, and pulls with $k\,s + c\,\dot{s}$.`,
  string: "A taut string pulls just enough to keep its length, and never pushes.",
  rod: "A rod pulls or pushes just enough to keep its length.",
  pin: "A pin gives whatever force keeps its two points together, and no torque about itself.",
  slider: "A slider gives whatever force and torque keep the body on its line without turning.",
};

function section(title: string, ...passages: (Passage | false)[]): Section {
  return {
    title,
    passages: passages.filter((one) => one !== false).filter((one) => one.length > 0),
  };
}

function frames({ setup, body }: Subject): Section {
  const { letter, origin, parts } = NOTATION[body.kind];
  const ofParts = parts?.(setup, body.index);
  const inBox = setup.box !== null && isInner(body);
  return section(
    "Frames",
    `$W$ is the world. $${letter}$ is at ${origin}, and ${turns(body, setup) ? "turns with it" : "does not turn"}.`,
    ofParts ? [frameOf(body, setup), ofParts.frame] : [frameOf(body, setup)],
    ofParts?.text ?? false,
    inBox && `The walls stand still in $B$, at the box’s centre, where $${seenFromBox(body)}$.`,
  );
}

/** Its terms go by number, since no text of the user's may reach the TeX. */
function wholeLagrangian(setup: Setup, soft: boolean): string {
  const named = (body: BodyRef) => tex`L_{\text{${bodyLabel(body).toLowerCase()}}}`;
  const moves = (body: BodyRef) => bodyMass(setup, body) < Infinity;
  const over = (kind: Kind) => {
    const fixed = bodyCount(setup) > movableCount(setup);
    const count = KINDS[kind].count(setup);
    return (
      count > 0 && tex`\sum_{${fixed ? "i" : `i=1}^{${count}`}} L_{\text{${KINDS[kind].noun} } i}`
    );
  };
  const bodies =
    movableCount(setup) <= MOST_NAMED
      ? allBodies(setup).filter(moves).map(named)
      : INNER_KINDS.map(over);
  const sprung = setup.joints.some(({ kind }) => kind === "spring");
  return `L = ${sum(...bodies, moves(BOX) && named(BOX), soft && "-U_b", sprung && tex`-U_{\text{springs}}`)}`;
}

function lagrangian({ scene, setup, body }: Subject, own: Mechanics | null): Section {
  const whole = [wholeLagrangian(setup, scene.bumper !== undefined)];
  if (!own)
    return section("Lagrangian", whole, "Nothing can change its motion, so it has no term.");
  const { inertia, summedOver, letter, origin } = NOTATION[body.kind];
  const parts = summedOver ? `, summed over ${summedOver}` : "";
  return section(
    "Lagrangian",
    whole,
    tex`${bodyLabel(body)}’s term is $K - U$, with $K = \tfrac{1}{2} V^{b\top} \mathcal{I}\,V^b$ and $\mathcal{I} = \operatorname{diag}(${body.kind === "ball" && setup.ballsTurn ? "m, m, I" : inertia})$${parts}:`,
    [own.kinetic, own.potential],
    own.offset.length > 0 &&
      tex`Its centre of mass is at $c$ in $${letter}$, and so at $\rho$ from ${origin} in $W$. $I$ is about ${origin}.`,
    own.offset,
    own.constants,
    setup.gravity.some((part) => part !== 0) &&
      "$U$ is zero at the origin of $W$; the energy chart has its own zero.",
  );
}

function eulerLagrange({ scene, setup, body }: Subject, own: Mechanics | null): Section {
  if (!own) {
    return section(
      "Motion",
      "No impact can move it. It keeps these rates:",
      drivenMotion(setup, body),
    );
  }
  const clock = `In a formula, $t$ is the clock plus ${formatTick(scene.startTime)} s.`;
  return section(
    "Euler–Lagrange equations",
    [eulerLagrangeIn("q"), `q = ${own.coordinates.join(", ")}`],
    scene.track && "The track holds $y$ fixed.",
    own.motion,
    own.forces.length > 0
      ? "Your forces, in SI units and radians:"
      : "No force formula acts on it.",
    own.forces,
    own.forces.length > 0 && scene.startTime !== 0 && clock,
  );
}

function lastingForces({ setup }: Subject, { coordinates }: Mechanics): Section {
  const kinds = new Set(setup.joints.map(({ kind }) => kind));
  const torque =
    coordinates.length === 3 ? tex`, and $\tau$ is their torque about its position` : "";
  return section(
    "Constraint forces",
    `$F$ is the sum of the forces from what it is joined to or rests on${torque}.`,
    ...[...kinds].map((kind) => JOINT_LAWS[kind]),
    setup.tableFriction > 0 &&
      tex`The table slows whatever moves at $\mu \times 9.81\ \mathrm{m/s^2}$, with $\mu = ${numberTex(setup.tableFriction)}$.`,
  );
}

/** The restitution of a body's impacts, in words. */
function restitutionOf({ setup, body }: Subject): string {
  const own = idOf(setup, body);
  const write = (e: number) => `$e = ${numberTex(e)}$`;
  if (!hasApparatus(setup)) {
    const walls = setup.box?.restitution ?? setup.restitution;
    const atWall = walls === setup.restitution ? "" : `, or $${numberTex(walls)}$ at a wall`;
    return write(setup.restitution) + atWall;
  }
  const ids = Array.from({ length: bodyCount(setup) + setup.ramps.length }, (_, id) => id);
  const others = [...ids, ...(setup.box ? [-1] : [])].filter((id) => id !== own);
  const values = new Set(others.map((id) => materialBetween(setup, own, id).restitution));
  return values.size > 1
    ? "$e$ depends on what it hits"
    : write([...values].at(0) ?? setup.restitution);
}

function contacts(subject: Subject): Section {
  const { scene, setup } = subject;
  const e = restitutionOf(subject);
  if (scene.bumper) {
    return section(
      "Bumpers",
      tex`Each contact has an overlap $\delta$ and a normal $n$, which points into this ball. The bumpers store`,
      [BUMPER_LAW.potential, given("k", scene.bumper.stiffness, "N/m")],
      `They push with $${BUMPER_LAW.squashing}$ while they squash, and $${BUMPER_LAW.recovering}$ while they recover; at rest they hold any load in between. The part beyond $e^{2} k \\delta$ belongs to $Q$, and its work is lost. Here ${e}.`,
    );
  }
  return section(
    "Contacts",
    tex`These equations hold between contacts. When a gap $\varphi$ closes, the momenta jump:`,
    [
      tex`\Delta p = \lambda\,\nabla\varphi`,
      tex`\lambda = -\frac{(1 + e)\,\dot{\varphi}}{\nabla\varphi^\top M^{-1}\,\nabla\varphi}`,
    ],
    `Here ${e}. A body that rests on another, or is stuck to it, also feels the force that keeps it there.`,
    listedBodies(scene).some(([, body]) => "sticky" in body) &&
      "A sticky body joins the first movable one that it meets instead.",
    hasFriction(setup) &&
      tex`Friction adds an impulse of at most $\mu\lambda$ along the surfaces, which can change $\lambda$ too.`,
    setup.joints.some(({ kind }) => kind !== "spring") &&
      "Strings, rods, pins and sliders add impulses of their own. The inspector works out each impact.",
  );
}

/** Null unless fixed apparatus leaves the body one coordinate, and nothing else acts on it. */
export function reducedOf(subject: Subject): Reduced | null {
  const { scene, setup, body, massHidden, world = setup.start } = subject;
  if (!isInner(body) || bodyMass(setup, body) === Infinity || setup.tableFriction > 0) return null;
  const id = idOf(setup, body);
  const members = membersOf(world, id);
  const ties = tiesOf(setup, world, members);
  const forced = members.some((member) => forceOf(scene, refOf(setup, member)));
  if (forced || scene.bumper || ties.some(({ anchored }) => !anchored)) return null;
  const weighed: Held["weighed"] = (symbol, value, unit) =>
    massHidden ? tex`${symbol} = {?}\ \mathrm{${unit}}` : given(symbol, value, unit);
  const held = { ...subject, id, world, ties, weighed, rigid: asRigid(setup, world, members) };
  return (!scene.track && pendulumOf(held)) || lineOf(held);
}

const eulerLagrangeIn = (q: string) =>
  tex`\frac{d}{dt} \frac{\partial L}{\partial \dot{${q}}} - \frac{\partial L}{\partial ${q}} = Q_{${q}}`;

function reducedSections({ setup, body, world = setup.start }: Subject, own: Reduced): Section[] {
  const joined = membersOf(world, idOf(setup, body)).length > 1;
  const q = own.coordinate.angular ? tex`\theta` : "s";
  const cases = own.laws.flatMap(({ when, equations }) => [`${when}:`, equations]);
  return [
    {
      ...section("Coordinate", own.meaning, joined && "It moves as one with what is stuck to it."),
      values: "coordinate",
    },
    {
      ...section(
        "Lagrangian",
        ["L = K - U", own.kinetic, own.potential],
        own.constants,
        "The energy chart has its own zero of $U$.",
      ),
      values: "lagrangian",
    },
    {
      ...section(
        "Euler–Lagrange equation",
        [eulerLagrangeIn(q)],
        own.lossy ? "$Q$ is the friction or damping." : "No force is left over, so $Q = 0$.",
        ...cases,
        ...own.remarks,
      ),
      values: "motion",
    },
    { ...section("Constraint force", ...own.constraint), values: "constraint" },
  ];
}

/** From a body's frame or its one coordinate to its equations of motion, in the lab frame. */
export function derivation(subject: Subject): Section[] {
  const reduced = reducedOf(subject);
  if (reduced) return [...reducedSections(subject, reduced), contacts(subject)];
  const own = mechanicsOf(subject);
  return [
    frames(subject),
    section("Body velocity", "Its velocity and spin, along its own axes:", [
      bodyVelocityOf(subject.body, subject.setup),
    ]),
    lagrangian(subject, own),
    eulerLagrange(subject, own),
    ...(own && hasApparatus(subject.setup) ? [lastingForces(subject, own)] : []),
    contacts(subject),
  ];
}
