import { cos, sin } from "../../../physics/index.ts";

const gravity = [0, -9.81];

const [LENGTH, WIDTH] = [1.2, 0.05];
/** From the rod's centre to the centre of percussion of its top end: I / (m L/2), or about L/6. */
const PERCUSSION = (LENGTH * LENGTH + WIDTH * WIDTH) / (6 * LENGTH);
const STRUCK_ROD = {
  balls: [{ name: "Ball", position: [-1.1, -PERCUSSION], velocity: [1, 0], mass: 0.5 }],
  blocks: [{ name: "Rod", size: [WIDTH, LENGTH] }],
};

/** Each hangs beside the top of its own block, and is drawn aside by 45°. */
const MOODS = [
  { name: "Happy", restitution: 0.9, x: -1 },
  { name: "Sad", restitution: 0, x: 0.7 },
];
const ASIDE = 0.6 * Math.SQRT1_2;

/** The first domino leans on its right foot, just past its balance. */
const LEAN = 0.2;
const FIRST_DOMINO = {
  position: [-1.47 + 0.25 * sin(LEAN) - 0.03 * cos(LEAN), 0.25 * cos(LEAN) + 0.03 * sin(LEAN)],
  angle: -LEAN,
};

export const BLOCKS = {
  "struck-rod": {
    title: "A rod struck off-centre",
    sliders: [{ vary: "offset" }, { vary: "mass ball 0" }],
    description: "Struck two thirds of the way down, the rod begins to turn about its top end.",
    focus: "angular momentum" as const,
    duration: 4,
    ...STRUCK_ROD,
  },
  "pinned-rod": {
    title: "A pinned rod, struck",
    sliders: [{ vary: "offset" }, { vary: "mass ball 0" }],
    description: "At this spot the pin takes no impulse, so momentum holds through the hit.",
    duration: 4,
    ...STRUCK_ROD,
    joints: [{ kind: "pin", a: "block:0", atA: [0, LENGTH / 2], atB: [0, LENGTH / 2] }],
  },
  "happy-and-sad": {
    title: "Happy and sad balls",
    sliders: [{ vary: "own restitution ball 0" }, { vary: "own restitution ball 1" }],
    description: "Bouncing back gives more impulse, so only the happy ball topples its block.",
    duration: 1.5,
    gravity,
    box: { size: [3.4, 1.3], position: [0, 0.65], restitution: 0, friction: 1 },
    balls: MOODS.map(({ x, ...mood }) => ({
      ...mood,
      position: [x - ASIDE, 1.05 - ASIDE],
      radius: 0.06,
      mass: 0.1,
    })),
    blocks: MOODS.map(({ x }) => ({ size: [0.1, 0.5], position: [x + 0.11, 0.25] })),
    joints: MOODS.map(({ x }, ball) => ({ kind: "string", a: `ball:${ball}`, atB: [x, 1.05] })),
  },
  "loose-wedge": {
    title: "A block on a loose wedge",
    sliders: [{ vary: "mass block 1" }, { vary: "mass block 0" }, { vary: "gravity" }],
    description: "Nothing outside pushes sideways, so the wedge recoils as the block slides down.",
    duration: 1.2,
    gravity,
    restitution: 0,
    box: { size: [7, 2.6], position: [1.4, 1.3] },
    blocks: [
      // The slope is 5 in 12, and the block's centre is 0.13 m above it.
      { name: "Block", size: [0.5, 0.26], position: [0.41, 1.47], angle: -0.3947911196997615 },
      {
        name: "Wedge",
        position: [1.2, 0.5],
        corners: [
          [-1.2, -0.5],
          [2.4, -0.5],
          [-1.2, 1],
        ],
        mass: 2,
      },
    ],
  },
  dominoes: {
    title: "Dominoes",
    sliders: [{ vary: "friction" }, { vary: "gravity" }],
    description: "Each fall releases more energy than the next domino needs to tip.",
    duration: 3,
    gravity,
    restitution: 0,
    friction: 0.1,
    box: { size: [3.6, 1.2], position: [0, 0.6], friction: 0.8 },
    blocks: Array.from({ length: 9 }, (_, k) => ({
      size: [0.06, 0.5],
      mass: 0.2,
      ...(k === 0 ? FIRST_DOMINO : { position: [(3 * k - 15) / 10, 0.25] }),
    })),
  },
};
