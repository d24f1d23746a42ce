const solid = { version: 2, dimensions: 3 };
const gravity = [0, -9.81, 0];
const die = { pips: true, size: [0.4, 0.4, 0.4] };
const poolBall = { radius: 0.03, mass: 0.17 };

/** A box in which dice come to rest. Its floor is at y = 0. */
export const DICE_TRAY = {
  ...solid,
  gravity,
  restitution: 0.5,
  friction: 0.4,
  box: { size: [3.2, 1.4, 2.2], position: [0, 0.7, 0] },
};

export const SOLIDS = {
  "real-die": {
    title: "Real die in a spinning box",
    sliders: [{ vary: "spin box 0" }, { vary: "gravity" }],
    description: "The walls give the die energy and take it back, yet E − Ω·L holds.",
    ...solid,
    duration: 8,
    gravity,
    box: { size: [2, 1.6, 2], spin: [0, Math.PI / 2, 0] },
    blocks: [{ ...die, position: [-0.5, 0.3, -0.3], velocity: [2, 0, -0.6], spin: [2, -1, 3] }],
  },
  handful: {
    title: "A handful of dice",
    sliders: [{ vary: "friction" }, { vary: "gravity" }],
    description: "Impacts and friction take the energy, until all lie still.",
    ...DICE_TRAY,
    duration: 2.5,
    blocks: [
      { ...die, position: [-1.2, 0.45, -0.7], velocity: [3, 0, 0.4], spin: [4, 2, -7] },
      { ...die, position: [-1.1, 0.4, 0], velocity: [3.4, 0.5, -0.2], spin: [-5, 3, -4] },
      { ...die, position: [-1.2, 0.45, 0.7], velocity: [2.6, 0, -0.6], spin: [2, -6, -5] },
      { ...die, position: [-1, 1.05, -0.4], velocity: [2, 0, 0.5], spin: [6, 1, 3] },
      {
        ...die,
        position: [-1, 1.05, 0.4],
        velocity: [2.4, -0.5, 0],
        spin: [-3, -4, -8],
        color: "#24357f",
      },
    ],
  },
  "weighted-die": {
    title: "A die loaded for sixes",
    sliders: [{ vary: "load block 0" }, { vary: "length block 0" }],
    description: "A weight behind the 1 makes it wobble, and favours the 6.",
    ...DICE_TRAY,
    duration: 2.5,
    blocks: [
      {
        ...die,
        load: { mass: 0.5, position: [0.15, 0, 0] },
        position: [-1, 1, 0],
        velocity: [2, 0.5, 0.3],
        spin: [1, 4, -7],
      },
    ],
  },
  "tumbling-book": {
    title: "Tumbling book",
    sliders: [{ vary: "length block 0", from: 0.1, to: 0.4 }, { vary: "spin block 0" }],
    focus: "angular momentum" as const,
    description: "Spun about its middle axis, the book flips over and over, while L never changes.",
    ...solid,
    duration: 20,
    blocks: [{ name: "Book", size: [0.16, 0.24, 0.03], mass: 0.6, spin: [4, 0.04, 0] }],
  },
  turntable: {
    title: "Ball on a turntable",
    sliders: [{ vary: "spin box 0" }, { vary: "inertia ratio ball 0" }, { vary: "friction" }],
    description: "The ball is not flung off: it rolls round a circle, twice in seven turns.",
    ...solid,
    duration: 15,
    gravity,
    friction: 0.8,
    box: { size: [3, 0.5, 3], position: [0, 0.25, 0], spin: [0, 3, 0] },
    balls: [
      {
        position: [0.8, 0.1, 0],
        velocity: [0, 0, -0.5],
        spin: [19, 0, 0],
        radius: 0.1,
        inertiaRatio: 0.4,
      },
    ],
  },
  swerve: {
    title: "Swerving pool shot",
    sliders: [{ vary: "spin ball 0" }, { vary: "speed ball 0" }, { vary: "own friction box 0" }],
    description: "While it skids, the cue ball curves round the blocker. Then it rolls straight.",
    ...solid,
    duration: 2,
    gravity,
    restitution: 0.95,
    friction: 0.05,
    box: { size: [2, 0.2, 1], position: [0, 0.1, 0], restitution: 0.7, friction: 0.2 },
    balls: [
      {
        ...poolBall,
        name: "Cue",
        position: [-0.8, 0.03, 0],
        velocity: [1.5, 0, 0.6],
        spin: [-85, 0, -15],
      },
      { ...poolBall, name: "Blocker", position: [-0.35, 0.03, 0] },
      { ...poolBall, name: "Target", position: [0.15, 0.03, 0] },
    ],
  },
};
