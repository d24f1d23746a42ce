// A lesson and a class's files, for the tests and the benchmark.

/** Ball 1 of mass m meets 1 kg at rest at 2 m/s, and each student has their own m. */
const scene = (restitution) => ({
  title: "Head-on",
  duration: 2,
  restitution,
  balls: [
    { position: [-1, 0], velocity: [2, 0], mass: 2, radius: 0.2 },
    { position: [0.5, 0], mass: 1, radius: 0.2 },
  ],
});
const ranges = [{ dial: "mass ball 0", from: 1.5, to: 6 }];

export const STEPS = {
  number: {
    title: "Sticking",
    scene: scene(0),
    ranges,
    setting: "Ball 1 has a mass of {mass ball:0}.",
    question: { kind: "number", ask: "How fast do they go on?", answer: "speed ball:1 after" },
    explanation: "They share the momentum, at {speed ball:1 after}.",
    note: "Watch for those who halve the speed.",
  },
  pick: {
    title: "Bouncing",
    scene: scene(1),
    ranges,
    question: {
      kind: "pick",
      ask: "Which way does Ball 1 go?",
      options: [
        { label: "Onwards", holds: [{ left: "vx ball:0 after", is: "more", right: 0 }] },
        { label: "Back", holds: [{ left: "vx ball:0 after", is: "less", right: 0 }] },
      ],
    },
  },
  written: { title: "Why", scene: scene(1), question: { kind: "written", ask: "Say why." } },
  arrows: { scene: scene(0.5), ranges, question: { kind: "arrows", ask: "Draw them." } },
  sketch: {
    scene: scene(0),
    ranges,
    question: { kind: "sketch", ask: "Sketch it.", curves: ["xMomentum"] },
  },
};

export function lessonWith(...steps) {
  return { format: "impact-lab-lesson", version: 1, id: "carts", title: "Carts", steps };
}
