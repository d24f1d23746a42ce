const gravity = [0, -9.81];

export const RESTING = {
  "coming-to-rest": {
    title: "Coming to rest",
    description: "Each bounce lasts 0.8 of the one before, so infinitely many are over by 5.75 s.",
    duration: 7,
    gravity,
    restitution: 0.8,
    box: { size: [5, 2.8] },
    balls: [{ position: [-2.1, 0.8], velocity: [0.6, 0], radius: 0.2 }],
  },
  collapse: {
    title: "Inelastic collapse",
    sliders: [{ vary: "speed ball 0" }, { vary: "mass ball 1" }],
    description: "The middle ball rattles ever faster between the others, until all move as one.",
    duration: 5,
    restitution: 0.05,
    track: true,
    balls: [
      { position: [-1.8, 0], velocity: [1, 0], radius: 0.2 },
      { position: [-0.6, 0], radius: 0.2 },
      { position: [0.4, 0], radius: 0.2 },
    ],
  },
  "knocked-free": {
    title: "Knocked free",
    sliders: [{ vary: "speed ball 1" }, { vary: "mass ball 1" }],
    description: "The large ball comes to rest, until the sliding one scoops it off the floor.",
    duration: 6,
    gravity,
    restitution: 0.6,
    box: { size: [8, 3.6] },
    balls: [
      { position: [2, -1], radius: 0.6, mass: 0.5 },
      { position: [-3.7, -1.65], velocity: [4, 0], radius: 0.15, mass: 4 },
    ],
  },
  heap: {
    title: "A heap of 300 balls",
    sliders: [{ vary: "count 0", to: 400 }, { vary: "gravity" }],
    description: "All the energy that the fall releases is dissipated, and the heap lies still.",
    duration: 8,
    gravity,
    restitution: 0.5,
    box: { size: [3, 2.6] },
    gas: [{ count: 300, radius: [0.045, 0.06], mass: [0.08, 0.14], speed: 0.5 }],
  },
};
