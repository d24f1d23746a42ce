import type { Lesson, Run } from "../../../store/lesson.ts";
import { atEnd, atStart, bodyAtEnd, exceeds, isKept, same, withUnit } from "../format/findings.ts";

const LINE = { version: 1, track: true, duration: 3 };
const HEAVY = { radius: 0.25, mass: 1.5 };
const LIGHT = { radius: 0.15, mass: 0.5 };

const heavyOnLight = (title: string, restitution: number) => ({
  ...LINE,
  title,
  restitution,
  stick: restitution === 0,
  balls: [
    { ...HEAVY, position: [-1.6, 0], velocity: [1, 0] },
    { ...LIGHT, position: [0, 0] },
  ],
});

const lost = (run: Run) => atStart(run, "kinetic") - atEnd(run, "kinetic");
const momentum = (run: Run, ball: number) => bodyAtEnd(run, ball, "xMomentum");
const keeps = (ofMomentum: boolean, ofEnergy: boolean) => (run: Run) =>
  isKept(run, "xMomentum") === ofMomentum && isKept(run, "kinetic") === ofEnergy;

export default {
  order: 1,
  title: "What is conserved?",
  fits: "AP Physics 1, unit 4. About 25 minutes.",
  belief: "Momentum has no direction; energy and momentum are kept or lost together.",
  steps: [
    {
      title: "Equal masses",
      scene: {
        ...LINE,
        title: "Equal masses on a line",
        balls: [
          { position: [-1.6, 0], velocity: [1, 0], radius: 0.2 },
          { position: [0, 0], radius: 0.2 },
        ],
      },
      setting:
        "A 1 kg ball at 1 m/s hits another 1 kg ball at rest. The hit is perfectly elastic, and there are no walls.",
      question: { kind: "arrows", ask: "How does each ball move just after the hit?" },
      explain: (run) =>
        `Sharing the speed would keep the momentum but lose half the energy. Only a clean swap keeps both: ${withUnit(atEnd(run, "xMomentum"), "kg·m/s")} and ${withUnit(atEnd(run, "kinetic"), "J")}.`,
      note: "Many draw both balls going on at half speed. Have the class tabulate p and K for each ball, before and after, from the Bodies table; Impacts lays the same table out for them.",
    },
    {
      title: "Light on heavy",
      scene: {
        ...LINE,
        title: "Light on heavy",
        balls: [
          { ...LIGHT, position: [-1.6, 0], velocity: [1, 0] },
          { ...HEAVY, position: [0, 0] },
        ],
      },
      view: { momentumArrows: true },
      setting: "Now a 0.5 kg ball at 1 m/s hits a resting 1.5 kg ball, again elastically.",
      question: {
        kind: "choice",
        ask: "How much momentum does the heavy ball leave with?",
        options: [
          {
            label: "Less than the light ball brought",
            holds: (run) => exceeds(atStart(run, "xMomentum"), momentum(run, 1)),
          },
          {
            label: "Just what the light ball brought",
            holds: (run) => same(atStart(run, "xMomentum"), momentum(run, 1)),
          },
          {
            label: "More than the light ball brought",
            holds: (run) => exceeds(momentum(run, 1), atStart(run, "xMomentum")),
          },
        ],
      },
      explain: (run) =>
        `Momentum has a direction. The light ball bounces back with ${withUnit(momentum(run, 0), "kg·m/s")}, so the heavy one needs ${withUnit(momentum(run, 1), "kg·m/s")} for the total to stay ${withUnit(atEnd(run, "xMomentum"), "kg·m/s")}.`,
      note: "“More” feels like something for nothing. Add the two sizes without their signs, and ask where the extra came from.",
    },
    {
      title: "Sticking",
      scene: heavyOnLight("Heavy sticks to light", 0),
      setting: "A 1.5 kg ball at 1 m/s hits a resting 0.5 kg ball, and they stick together.",
      question: {
        kind: "sketch",
        ask: "Sketch both totals through the hit.",
        curves: ["xMomentum", "kinetic"],
      },
      explain: (run) =>
        `The balls push on each other equally and oppositely, so momentum cannot change. No such rule guards kinetic energy: ${withUnit(lost(run), "J")} goes into denting and warming them.`,
      note: "Look for sketches in which both curves drop, or neither. Ask what would have to push on the pair for its momentum to fall.",
    },
    {
      title: "In between",
      scene: heavyOnLight("Restitution 0.5", 0.5),
      pins: [
        { name: "e = 1", scene: heavyOnLight("Restitution 1", 1) },
        { name: "e = 0", scene: heavyOnLight("Restitution 0", 0) },
      ],
      setting:
        "The same two balls now part at half the speed at which they met: the restitution e is 0.5.",
      question: {
        kind: "number",
        ask: "How much kinetic energy is lost?",
        unit: "J",
        answer: lost,
      },
      explain: (run, elastic, stuck) =>
        `The loss goes as 1 − e²: ${withUnit(lost(elastic), "J")}, ${withUnit(lost(run), "J")} and ${withUnit(lost(stuck), "J")} at e = 1, 0.5 and 0. The three totals of energy part, while those of momentum are one line.`,
      note: "Half the loss of sticking is the usual guess; it is three quarters. The loss is ½μ(1 − e²)u², with reduced mass μ and closing speed u.",
    },
    {
      title: "An explosion",
      scene: {
        ...LINE,
        title: "Pushed apart",
        balls: [
          { ...HEAVY, position: [-0.25, 0] },
          { ...LIGHT, position: [0.15, 0] },
        ],
        explosions: [{ time: 1, energy: 0.48 }],
      },
      view: { momentumArrows: true },
      setting: "The two balls rest side by side. After 1 s a spring between them fires.",
      question: {
        kind: "choice",
        ask: "Which totals change?",
        options: [
          { label: "Both momentum and kinetic energy", holds: keeps(false, false) },
          { label: "Only momentum", holds: keeps(false, true) },
          { label: "Only kinetic energy", holds: keeps(true, false) },
          { label: "Neither", holds: keeps(true, true) },
        ],
      },
      explain: (run) =>
        `The spring supplies ${withUnit(-lost(run), "J")}. The momenta, ${withUnit(momentum(run, 0), "kg·m/s")} and ${withUnit(momentum(run, 1), "kg·m/s")}, cancel: with no push from outside, momentum is conserved in every one of these runs.`,
      note: "This is sticking played backwards. Ask why the light ball takes three times the energy: K = p²/2m at equal p.",
    },
  ],
} satisfies Lesson;
