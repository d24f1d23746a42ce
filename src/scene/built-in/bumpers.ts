export const BUMPERS = {
  "truck-and-car": {
    title: "Truck and car",
    sliders: [{ vary: "stiffness" }, { vary: "mass ball 0" }],
    description: "Which pushes harder? Then pin the run, and soften it in World, Contact.",
    duration: 2,
    track: true,
    bumper: { stiffness: 200_000 },
    balls: [
      {
        name: "Truck",
        position: [-3.5, 0],
        velocity: [3, 0],
        radius: 1.2,
        mass: 4000,
        look: "truck",
      },
      { name: "Car", position: [0.9, 0], radius: 0.8, mass: 1000, look: "car" },
    ],
  },
  "soft-chain": {
    title: "Soft chain",
    sliders: [{ vary: "stiffness" }, { vary: "mass ball 0" }],
    description: "Bumpers all push at once, so several balls move off, however stiff they are.",
    duration: 2.5,
    track: true,
    bumper: { stiffness: 200 },
    balls: [
      { position: [-1.5, 0], velocity: [1, 0], radius: 0.2 },
      ...[-0.4, 0, 0.4, 0.8].map((x) => ({ position: [x, 0], radius: 0.2 })),
    ],
  },
};
