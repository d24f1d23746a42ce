const POOL_BALL = { radius: 0.028575, mass: 0.17 };

/** Fifteen touching balls in a triangle that points left. */
function rack(apex: number) {
  const { radius } = POOL_BALL;
  return [0, 1, 2, 3, 4].flatMap((row) =>
    Array.from({ length: row + 1 }, (_, place) => ({
      ...POOL_BALL,
      position: [apex + row * radius * Math.sqrt(3), (2 * place - row) * radius],
    })),
  );
}

export const MANY_BALLS = {
  cradle: {
    title: "Newton's cradle",
    sliders: [{ vary: "mass ball 0" }, { vary: "speed ball 0" }],
    description: "The impulse passes down the row: one ball comes in, and one ball goes out.",
    box: { size: [4, 1.6] },
    balls: [
      { position: [-1.5, 0], velocity: [1, 0], radius: 0.15 },
      ...[-0.45, -0.15, 0.15, 0.45].map((x) => ({ position: [x, 0], radius: 0.15 })),
    ],
  },
  "billiard-break": {
    title: "Billiard break",
    sliders: [{ vary: "speed ball 0" }, { vary: "mass ball 0" }],
    description: "One ball's energy is shared among sixteen, and none of it is lost.",
    duration: 6,
    box: { size: [1.8, 0.9] },
    balls: [{ ...POOL_BALL, position: [-0.6, 0], velocity: [2.5, 0.03] }, ...rack(0.3)],
  },
  "mixed-balls": {
    title: "100 mixed balls",
    sliders: [{ vary: "gas speed 0" }, { vary: "count 2" }],
    description: "Light balls end up fast and heavy ones slow, with the same energy on average.",
    duration: 20,
    box: { size: [8, 4.5] },
    gas: [
      { count: 10, radius: [0.24, 0.3], mass: [6, 9], distribution: "equal" },
      { count: 30, radius: [0.13, 0.17], mass: [1.7, 2.9], distribution: "equal" },
      { count: 60, radius: [0.07, 0.09], mass: [0.5, 0.8], distribution: "equal" },
    ],
  },
};
