const gravity = [0, -9.81];

export const DICE = {
  "spinning-box": {
    title: "Die in a spinning box",
    description: "A motor spins the box up, and its walls fling the die: the energy is its work.",
    gravity,
    box: {
      size: [4, 4],
      mass: 20,
      force: { x: "-400*x - 40*vx", y: "m*g - 400*y - 40*vy", torque: "30" },
    },
    dice: [{ position: [0.2, 0.5], angle: 0.3, tipRadius: 0.08 }],
  },
  "shaken-box": {
    title: "Die in a shaken box",
    description: "A rising floor gives the die energy, and a falling floor takes some away.",
    gravity,
    box: {
      size: [4, 3],
      mass: 50,
      force: {
        x: "-2000*x - 200*vx",
        y: "m*g + 600*sin(2*pi*t) - 500*y - 200*vy",
        torque: "-4000*theta - 800*omega",
      },
    },
    dice: [{ position: [0, 0.4], angle: 0.5, tipRadius: 0.08 }],
  },
  "loaded-die": {
    title: "Loaded die",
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
};
