import { valueAt } from "../../../run/trace.ts";
import type { Lesson, LessonStep, Run } from "../../../store/lesson.ts";
import { bodyAtEnd, exceeds, same, withUnit } from "../format/findings.ts";

const crash = (title: string, stiffness: number) => ({
  version: 1,
  title,
  duration: 2,
  track: true,
  bumper: { stiffness },
  balls: [
    { position: [-3.5, 0], velocity: [3, 0], radius: 1.2, mass: 4000 },
    { position: [0.9, 0], radius: 0.8, mass: 1000 },
  ],
});

const STIFF = crash("Truck and car, stiff bumper", 200_000);
const SOFT = crash("Truck and car, soft bumper", 50_000);
const [TRUCK, CAR] = [0, 1];

/** The force alone, from just before they meet at 0.8 s until the softest bumper lets go. */
const FORCE_CLOSE_UP = {
  charts: { column: ["none", "none", "force"] },
  timeWindow: [0.7, 1.3],
} satisfies Partial<LessonStep>;

const touch = ({ recording }: Run) => recording.touches[0];

function change(run: Run, body: number, channel: "xMomentum" | "vx"): number {
  const start = valueAt(run.recording.bodies[body].traces[channel], 0);
  return Math.abs(bodyAtEnd(run, body, channel) - start);
}

/** From each body's own change of momentum, so that the two are found apart. */
const meanForceOn = (run: Run, body: number) =>
  change(run, body, "xMomentum") / touch(run).duration;

export default {
  order: 2,
  title: "Truck and car",
  fits: "Newton’s third law and impulse. About 20 minutes.",
  belief: "The heavier body pushes harder.",
  steps: [
    {
      title: "Who pushes harder?",
      scene: STIFF,
      ...FORCE_CLOSE_UP,
      speed: 0.5,
      setting:
        "A 4,000 kg truck (ball 1) at 3 m/s runs into a parked 1,000 kg car (ball 2). A springy bumper lies between them.",
      question: {
        kind: "choice",
        ask: "While they touch, which pushes harder?",
        options: [
          {
            label: "The truck pushes harder on the car",
            holds: (run) => exceeds(meanForceOn(run, CAR), meanForceOn(run, TRUCK)),
          },
          {
            label: "The car pushes harder on the truck",
            holds: (run) => exceeds(meanForceOn(run, TRUCK), meanForceOn(run, CAR)),
          },
          {
            label: "They push equally hard",
            holds: (run) => same(meanForceOn(run, CAR), meanForceOn(run, TRUCK)),
          },
        ],
      },
      explain: (run) =>
        `The two force curves mirror each other, each peaking at ${withUnit(touch(run).peak / 1000, "kN")}. What differs is the effect: the car’s velocity changes by ${withUnit(change(run, CAR, "vx"), "m/s")}, the truck’s by only ${withUnit(change(run, TRUCK, "vx"), "m/s")}.`,
      note: "Take a vote first: most choose the truck. They are right that the car suffers more, so give that idea its proper name, acceleration. One spring cannot push harder at one end than at the other.",
    },
    {
      title: "A softer bumper",
      scene: SOFT,
      pins: [{ name: "Stiff", scene: STIFF }],
      ...FORCE_CLOSE_UP,
      speed: 0.5,
      setting:
        "The same crash, with a bumper a quarter as stiff. Recall how high the last force curve rose, and how long it lasted. To the right is positive.",
      question: {
        kind: "sketch",
        ask: "Sketch the force on the car (ball 2).",
        curves: ["force 2"],
      },
      explain: (soft, stiff) =>
        `The peak falls from ${withUnit(touch(stiff).peak / 1000, "kN")} to ${withUnit(touch(soft).peak / 1000, "kN")}, and the touch grows from ${withUnit(1000 * touch(stiff).duration, "ms")} to ${withUnit(1000 * touch(soft).duration, "ms")}. It is half a swing of a mass on a spring, and lasts π√(μ/k).`,
      note: "Write the last peak and duration on the board before moving on. Expect curves that are lower but no wider. Choose Charts to lay the two force curves over each other; μ is the reduced mass, 800 kg.",
    },
    {
      title: "The area",
      scene: crash("Truck and car, very stiff bumper", 800_000),
      pins: [
        { name: "Stiff", scene: STIFF },
        { name: "Soft", scene: SOFT },
      ],
      ...FORCE_CLOSE_UP,
      speed: 0.5,
      setting: "Now the bumper is four times as stiff as the first one.",
      question: {
        kind: "number",
        ask: "What is the area under the car’s force curve?",
        unit: "N·s",
        answer: (run) => touch(run).area,
      },
      explain: (run, _, soft) =>
        `The area is the impulse, and so the car’s gain in momentum: ${withUnit(change(run, CAR, "xMomentum"), "kg·m/s")} here, and ${withUnit(change(soft, CAR, "xMomentum"), "kg·m/s")} with the soft bumper. Softness spreads the same impulse over more time.`,
      note: "Students can work it out from the car’s final speed in either earlier run. Link it to airbags, crumple zones and bent knees.",
    },
  ],
} satisfies Lesson;
