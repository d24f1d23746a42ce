import type { Vector } from "../../../../physics/index.ts";
import { extent, valueAt, traceAbout } from "../../../run/trace.ts";
import type { Lesson, Run } from "../../../store/lesson.ts";
import { atEnd, atStart, exceeds, isKept, same, withUnit } from "../format/findings.ts";

const STRIKE = {
  version: 1,
  title: "A ball strikes a die’s tip",
  duration: 3,
  balls: [{ position: [-1.8, 0.5], velocity: [1.2, 0], radius: 0.14, mass: 0.5 }],
  dice: [{ tipRadius: 0.08 }],
};

const ELSEWHERE: Vector = [0, -1];

const about = ({ recording: { totals } }: Run, point: Vector) =>
  traceAbout(point, totals.angularMomentum, totals.xMomentum, totals.yMomentum);
const finalAbout = (run: Run, point: Vector) => valueAt(about(run, point), Infinity);
const [before, after] = [atStart, atEnd].map((at) => (run: Run) => at(run, "xMomentum"));

export default {
  order: 4,
  title: "Spin from a straight hit",
  fits: "AP Physics C: Mechanics. About 30 minutes.",
  belief: "Straight motion has no angular momentum; linear momentum turns into angular.",
  steps: [
    {
      title: "Where does spin come from?",
      scene: STRIKE,
      charts: { column: ["usual", "energyLedger", "usual"] },
      setting:
        "A 0.5 kg ball at 1.2 m/s strikes the tip of a resting die, in open space. The die will be set spinning.",
      question: {
        kind: "choice",
        ask: "What happens to the total linear momentum?",
        options: [
          {
            label: "It falls, as some turns into spin",
            holds: (run) => exceeds(before(run), after(run)),
          },
          { label: "It stays the same", holds: (run) => same(before(run), after(run)) },
          { label: "It rises", holds: (run) => exceeds(after(run), before(run)) },
        ],
      },
      explain: (run) =>
        `It is ${withUnit(after(run), "kg·m/s")} throughout. Energy can go into spin, and ${withUnit(atEnd(run, "rotation"), "J")} does. Linear momentum cannot: it is a different quantity, with books of its own.`,
      note: "Ask for the units of the two momenta. Quantities with different units cannot turn into each other.",
    },
    {
      title: "Before the hit",
      scene: STRIKE,
      charts: { column: ["angularMomentum", "usual", "usual"] },
      setting:
        "The same hit. Take angular momentum about the die’s starting centre, with anticlockwise positive. The ball’s path passes 0.5 m above it.",
      question: {
        kind: "choice",
        ask: "How does the total angular momentum behave?",
        options: [
          {
            label: "It is zero until the die spins",
            holds: (run) =>
              atStart(run, "angularMomentum") === 0 && !isKept(run, "angularMomentum"),
          },
          {
            label: "It is zero throughout",
            holds: (run) => atStart(run, "angularMomentum") === 0 && isKept(run, "angularMomentum"),
          },
          {
            label: "It is there from the start, and never changes",
            holds: (run) => atStart(run, "angularMomentum") !== 0 && isKept(run, "angularMomentum"),
          },
          {
            label: "It is there from the start, and changes at the hit",
            holds: (run) =>
              atStart(run, "angularMomentum") !== 0 && !isKept(run, "angularMomentum"),
          },
        ],
      },
      explain: (run) =>
        `The ball brought it in. Moving straight, it has mv times its distance from the point: ${withUnit(atStart(run, "angularMomentum"), "kg·m²/s")}. The hit only hands it on to the die.`,
      note: "Seen from the point, the line to the ball swings clockwise as the ball goes by: that is the turning. Show the ball’s own curve, level until the hit.",
    },
    {
      title: "Another point",
      scene: STRIKE,
      charts: { column: ["angularMomentum", "usual", "usual"] },
      pivot: ELSEWHERE,
      setting:
        "The same hit again, but the point is moved 1 m down, so that the ball’s path passes 1.5 m above it. Anticlockwise is positive.",
      question: {
        kind: "number",
        ask: "What is the total angular momentum after the hit?",
        unit: "kg·m²/s",
        answer: (run) => finalAbout(run, ELSEWHERE),
      },
      explain: (run) =>
        `About the first point it was ${withUnit(finalAbout(run, [0, 0]), "kg·m²/s")}. The value depends on the point, but about any fixed point it holds. Drag the point anywhere, and the total stays level.`,
      note: "The quick way is to work it out before the hit. Ask for a point about which the total is zero: any on the ball’s path.",
    },
    {
      title: "A motor joins in",
      scene: {
        version: 1,
        title: "A box that a motor turns",
        duration: 8,
        box: { size: [4, 4], spin: 0.6 },
        dice: [{ position: [0.4, 0.2], velocity: [1, 0.4], angle: 0.3, tipRadius: 0.08 }],
      },
      charts: { column: ["angularMomentum", "energyLedger", "usual"] },
      setting:
        "A die bounces elastically in a box that a motor keeps turning at a steady rate Ω. There is no gravity. L is taken about the box’s centre.",
      question: {
        kind: "choice",
        ask: "Which of these stays constant for the die?",
        options: [
          { label: "Its energy, E", holds: (run) => isKept(run, "energy") },
          { label: "Its angular momentum, L", holds: (run) => isKept(run, "angularMomentum") },
          { label: "E − ΩL", holds: (run) => isKept(run, "jacobi") },
          { label: "None of them", holds: (run) => !isKept(run, "jacobi") },
        ],
      },
      explain(run) {
        const [least, most] = extent(run.recording.totals.energy).map((end) => withUnit(end, "J"));
        return `At each blow the motor’s work is Ω times the angular impulse. So E wanders between ${least} and ${most}, L follows it, and E − ΩL stays at ${withUnit(atEnd(run, "jacobi"), "J")}.`;
      },
      note: "“Elastic, so energy is kept” forgets that the wall moves. Choose the box’s frame: there the walls stand still, and E − ΩL is the energy, with a centrifugal potential.",
    },
  ],
} satisfies Lesson;
