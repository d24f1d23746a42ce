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
} from "../../scene/kinds/index.ts";
import type { Setup } from "../../../physics/index.ts";
import { formatTick } from "../../text/quantities.ts";
import { numberTex, given, sum, tex } from "./tex.ts";
import { bodyVelocityOf, frameOf, seenFromBox, NOTATION } from "./kinematics.ts";
import { drivenMotion, mechanicsOf, type Mechanics, type Subject } from "./mechanics.ts";

/** A sentence, in which TeX stands between dollar signs, or a row of equations. */
export type Passage = string | string[];

export interface Section {
  title: string;
  passages: Passage[];
}

/** With more bodies than this, the Lagrangian is written as a sum over each kind. */
const MOST_NAMED = 3;

export const BUMPER_LAW = {
  potential: tex`U_b = \sum \tfrac{1}{2} e^{2}\,k\,\delta^{2}`,
  squashing: tex`F = k\,\delta`,
  recovering: tex`F = e^{2}\,k\,\delta`,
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
    `$W$ is the world. $${letter}$ is at ${origin}, and ${turns(body) ? "turns with it" : "does not turn"}.`,
    ofParts ? [frameOf(body), ofParts.frame] : [frameOf(body)],
    ofParts?.text ?? false,
    inBox && `The walls stand still in $B$, at the box’s centre, where $${seenFromBox(body)}$.`,
  );
}

function wholeLagrangian(setup: Setup, soft: boolean): string {
  const over = (count: number, kind: string) =>
    count > 0 && tex`\sum_{i=1}^{${count}} L_{\text{${kind} } i}`;
  const named = (label: string) => tex`L_{\text{${label.toLowerCase()}}}`;
  const bodies =
    bodyCount(setup) <= MOST_NAMED
      ? allBodies(setup)
          .map((body) => bodyLabel(body))
          .map(named)
      : INNER_KINDS.map((kind) => over(KINDS[kind].count(setup), KINDS[kind].noun));
  const free = bodyMass(setup, BOX) < Infinity;
  return `L = ${sum(...bodies, free && named(bodyLabel(BOX)), soft && "-U_b")}`;
}

function lagrangian({ scene, setup, body }: Subject, own: Mechanics | null): Section {
  const whole = [wholeLagrangian(setup, scene.bumper !== undefined)];
  if (!own)
    return section("Lagrangian", whole, "The box has no mass of its own, so it has no term.");
  const { inertia, summedOver } = NOTATION[body.kind];
  const parts = summedOver ? `, summed over ${summedOver}` : "";
  return section(
    "Lagrangian",
    whole,
    tex`${bodyLabel(body)}’s term is $K - U$, with $K = \tfrac{1}{2} V^{b\top} \mathcal{I}\,V^b$ and $\mathcal{I} = \operatorname{diag}(${inertia})$${parts}:`,
    [own.kinetic, own.potential],
    own.offset.length > 0 &&
      tex`Its centre of mass is at $c$ in $D$, and so at $\rho$ from the crossing in $W$. $I$ is about the crossing.`,
    own.offset,
    own.constants,
    setup.gravity.some((part) => part !== 0) &&
      "$U$ is zero at the origin of $W$; the energy chart has its own zero.",
  );
}

function eulerLagrange({ scene, setup }: Subject, own: Mechanics | null): Section {
  if (!own) {
    return section(
      "Motion",
      "No impact can move this box. It keeps these rates:",
      drivenMotion(setup),
    );
  }
  const clock = `In a formula, $t$ is the clock plus ${formatTick(scene.startTime)} s.`;
  return section(
    "Euler–Lagrange equations",
    [
      tex`\frac{d}{dt} \frac{\partial L}{\partial \dot{q}} - \frac{\partial L}{\partial q} = Q_q`,
      `q = ${own.coordinates.join(", ")}`,
    ],
    scene.track && "The track holds $y$ fixed.",
    own.motion,
    own.forces.length > 0
      ? "Your forces, in SI units and radians:"
      : "No force formula acts on it.",
    own.forces,
    own.forces.length > 0 && scene.startTime !== 0 && clock,
  );
}

function contacts({ scene, setup }: Subject): Section {
  const walls = setup.box?.restitution ?? scene.restitution;
  const e = `$e = ${numberTex(scene.restitution)}$${walls === scene.restitution ? "" : `, or $${numberTex(walls)}$ at a wall`}`;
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
  );
}

/** From a body's frame to its equations of motion, in the lab frame. */
export function derivation(subject: Subject): Section[] {
  const own = mechanicsOf(subject);
  return [
    frames(subject),
    section("Body velocity", "Its velocity and spin, along its own axes:", [
      bodyVelocityOf(subject.body),
    ]),
    lagrangian(subject, own),
    eulerLagrange(subject, own),
    contacts(subject),
  ];
}
