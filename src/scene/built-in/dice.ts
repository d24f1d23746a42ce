const gravity = [0, -9.81];

export const DICE = {
  "spinning-box": {
    title: "Die in a spinning box",
    description: "A motor spins the box up, and at every blow the box and the die trade energy.",
    gravity,
    box: {
      size: [4, 4],
      mass: 4,
      force: { x: "-400*x - 20*vx", y: "m*g - 400*y - 20*vy", torque: "30*(2.5 - omega)" },
    },
    dice: [{ position: [0.2, 0.5], angle: 0.3, arm: 0.7, tipRadius: 0.12 }],
  },
  "shaken-box": {
    title: "Die in a shaken box",
    description: "A rising floor gives the die energy, and a falling floor takes some away.",
    gravity,
    box: {
      size: [4, 3],
      mass: 10,
      force: {
        x: "-400*x - 40*vx",
        y: "m*g + 100*sin(2*pi*t) - 100*y - 40*vy",
        torque: "-2000*theta - 400*omega",
      },
    },
    dice: [{ position: [-0.8, 0.4], velocity: [1, 0], angle: 0.5, tipRadius: 0.08 }],
  },
  "loaded-die": {
    title: "Loaded die",
    sliders: [{ vary: "tip die 0" }, { vary: "spin die 0" }],
    description: "One tip is heavy, so the crossing wobbles about the centre of mass in flight.",
    gravity,
    box: { size: [5, 3.4] },
    dice: [
      {
        position: [-1.2, 0.5],
        velocity: [1, 0],
        angle: 0.5,
        spin: 4,
        masses: [0.7, 0.1, 0.1, 0.1],
        tipRadius: 0.08,
      },
    ],
  },
  "struck-die": {
    title: "Spin from a straight hit",
    sliders: [{ vary: "offset" }, { vary: "mass ball 0" }],
    description: "The die gains spin, yet total angular momentum holds: the ball brought it in.",
    focus: "angular momentum" as const,
    duration: 4,
    balls: [{ position: [-1.8, 0.5], velocity: [1.2, 0], radius: 0.14, mass: 0.5 }],
    dice: [{ tipRadius: 0.08 }],
  },
  "steady-spin": {
    title: "Steadily spinning box",
    description: "The motor changes E and L, yet E − ΩL holds: see the energy ledger.",
    focus: "angular momentum" as const,
    duration: 12,
    box: { size: [4, 4], spin: 0.6 },
    dice: [{ position: [0.4, 0.2], velocity: [1, 0.4], angle: 0.3, tipRadius: 0.08 }],
  },
  "free-box": {
    title: "Die in a free box",
    sliders: [{ vary: "mass box 0" }, { vary: "speed die 0" }],
    description: "The box recoils at every blow, so momentum and energy only change hands.",
    duration: 15,
    box: { size: [3, 3], mass: 4, velocity: [-0.4, -0.2] },
    dice: [{ position: [-0.3, 0], velocity: [1.6, 0.8], angle: 0.2, spin: -1, tipRadius: 0.08 }],
  },
  "dice-and-balls": {
    title: "Dice and balls",
    sliders: [{ vary: "mass ball 0" }, { vary: "mass die 0" }],
    description: "Balls strike tips and sticks, and energy flows between travelling and spinning.",
    duration: 20,
    box: { size: [5, 3] },
    balls: [
      { position: [-2, 0.9], velocity: [1.5, -0.8], radius: 0.15, mass: 0.5 },
      { position: [0, -1], velocity: [0.6, 1.4], radius: 0.18, mass: 0.8 },
      { position: [2, -0.8], velocity: [-1.2, 0.7], radius: 0.12, mass: 0.3 },
    ],
    dice: [
      { position: [-1, -0.1], velocity: [0.6, 0], angle: 0.3, tipRadius: 0.08 },
      { position: [1, 0.2], velocity: [-0.6, 0], angle: 1, tipRadius: 0.08 },
    ],
  },
  "three-dice": {
    title: "Three dice in a tumbler",
    sliders: [{ vary: "spin box 0" }, { vary: "gravity" }],
    description: "The turning box does work on the dice, and their impacts dissipate it again.",
    duration: 30,
    gravity,
    restitution: 0.6,
    box: { size: [4, 4], spin: 1.2 },
    dice: [
      { position: [-1.1, 0.3], angle: 0.3, tipRadius: 0.08 },
      { position: [0.1, 0.9], angle: 0.9, tipRadius: 0.08 },
      { position: [1.1, -0.2], angle: 1.3, tipRadius: 0.08 },
    ],
  },
};
