import type { Vector } from "../../../../physics/index.ts";
import { along } from "../../../analysis/instruments/geometry.ts";
import { valueAt } from "../../../run/trace.ts";
import type { Lesson, Run } from "../../../store/lesson.ts";
import { toDegrees } from "../../../text/rounding.ts";
import { bodyAtEnd, exceeds, finalSpeed, same, withUnit } from "../format/findings.ts";

/** `offset` is how far ball 1's path misses ball 2's centre, in m. They touch at 0.4 m. */
const hit = (title: string, offset: number, restitution = 1) => ({
  version: 1,
  title,
  duration: 2,
  restitution,
  box: { size: [4, 1.7] },
  balls: [
    { position: [-1.3, offset / 2], velocity: [1, 0], radius: 0.2 },
    { position: [0.05, -offset / 2], radius: 0.2 },
  ],
});

/**
 * A protractor at ball 1's centre as the balls touch, with an arm on each ball's last strobe mark,
 * at 2 s. Being on marks, its points follow the paths when a ball is moved.
 */
function onThePaths(offset: number): [Vector, Vector, Vector] {
  const [sine, cosine] = [offset / 0.4, Math.sqrt(1 - (offset / 0.4) ** 2)];
  const lineOfCentres: Vector = [cosine, -sine];
  const target: Vector = [0.05, -offset / 2];
  const vertex = along(target, lineOfCentres, -0.4);
  const sinceHit = 2 - (vertex[0] + 1.3);
  // Ball 2 takes the part of the velocity along the line of centres, and ball 1 keeps the rest.
  return [
    vertex,
    along(target, lineOfCentres, cosine * sinceHit),
    along(vertex, [sine, cosine], sine * sinceHit),
  ];
}

const MARKS = { strobe: true, strobeInterval: 0.25, forecast: false };
/** Below ball 1's first marks, to show how a speed is measured. */
const UNDER_THREE_GAPS: [Vector, Vector] = [
  [-1.3, -0.1],
  [-0.55, -0.1],
];
const TRIANGLE = { momentumDiagram: true, trails: true, forecast: false };

const heading = (run: Run, ball: number) =>
  toDegrees(Math.atan2(bodyAtEnd(run, ball, "vy"), bodyAtEnd(run, ball, "vx")));
const parting = (run: Run) => Math.abs(heading(run, 0) - heading(run, 1));
const incoming = ({ recording }: Run) => valueAt(recording.bodies[0].traces.vx, 0);
const addedSpeeds = (run: Run) => finalSpeed(run, 0) + finalSpeed(run, 1);

export default {
  order: 3,
  title: "Glancing hits",
  fits: "IB A.2, or an A-level practical. About 30 minutes.",
  belief: "Speeds add like numbers.",
  steps: [
    {
      title: "Off centre",
      scene: hit("Off centre", 0.2),
      view: { ...MARKS, ruler: true, rulerPoints: UNDER_THREE_GAPS, arrows: false },
      setting:
        "A 1 kg ball at 1 m/s hits an equal ball at rest, off centre. The balls are smooth and perfectly elastic.",
      question: { kind: "arrows", ask: "How does each ball move just after the hit?" },
      explain: () =>
        "Smooth balls can push only along the line between their centres, so ball 2 leaves along it. Check both speeds with the ruler: the marks are 0.25 s apart.",
      note: "The ruler’s ends snap to the strobe marks. Have each pair measure over three gaps and divide by the time, before they read the table.",
    },
    {
      title: "Adding the speeds",
      scene: hit("Further off centre", 0.28),
      view: TRIANGLE,
      setting: "The same balls, further off centre. Ball 1 again comes in at 1 m/s.",
      question: {
        kind: "choice",
        ask: "Add the two speeds after the hit. What do they come to?",
        options: [
          { label: "Less than 1 m/s", holds: (run) => exceeds(incoming(run), addedSpeeds(run)) },
          { label: "Exactly 1 m/s", holds: (run) => same(incoming(run), addedSpeeds(run)) },
          { label: "More than 1 m/s", holds: (run) => exceeds(addedSpeeds(run), incoming(run)) },
        ],
      },
      explain: (run) =>
        `${withUnit(finalSpeed(run, 0), "m/s")} and ${withUnit(finalSpeed(run, 1), "m/s")} make ${withUnit(addedSpeeds(run), "m/s")}. Momenta add as arrows, tip to tail, and two sides of a triangle are always longer than the third.`,
      note: "Have students draw the momentum triangle to scale before they look at the one on the stage. “Exactly 1 m/s” is conservation applied to sizes.",
    },
    {
      title: "Nearly head-on",
      scene: hit("Nearly head-on", 0.12),
      pins: [{ name: "Further off", scene: hit("Further off centre", 0.28) }],
      view: {
        ...MARKS,
        protractor: true,
        protractorPoints: onThePaths(0.12),
        arrows: false,
      },
      setting: "This time the hit is much nearer to head-on.",
      question: {
        kind: "number",
        ask: "What is the angle between the two paths afterwards?",
        unit: "°",
        answer: parting,
      },
      explain: (run, wider) =>
        `${withUnit(parting(run), "°")} here, and ${withUnit(parting(wider), "°")} last time. Momentum closes the triangle; energy says u² = v₁² + v₂², which is Pythagoras. Try any offset: press Restart, move ball 2 up or down by its handle, and play.`,
      note: "Give each pair a different y for ball 2 to type into the table after Restart, and pool their protractor readings.",
    },
    {
      title: "Losing energy",
      scene: hit("Off centre, restitution 0.5", 0.2, 0.5),
      view: TRIANGLE,
      setting: "Back to the first offset, but with less bouncy balls: the restitution is 0.5.",
      question: {
        kind: "choice",
        ask: "What is the angle between the two paths now?",
        options: [
          { label: "Less than 90°", holds: (run) => exceeds(90, parting(run)) },
          { label: "Still 90°", holds: (run) => same(90, parting(run)) },
          { label: "More than 90°", holds: (run) => exceeds(parting(run), 90) },
        ],
      },
      explain: (run) =>
        `They part at ${withUnit(parting(run), "°")}. The triangle still closes, since momentum is kept, but the right angle came from keeping the energy too.`,
      note: "This is why real pucks part at a little under 90°. To go on, set the restitution back to 1 and make the masses unequal.",
    },
  ],
} satisfies Lesson;
