const focus = "gas" as const;
const GAS = { count: 500, radius: 0.025, mass: 0.01, speed: 8 };
const box = { size: [8, 4] };
/** The gap at each end of a lid is too narrow for a ball. */
const LID = { name: "Lid", size: [0.2, 3.98] };
const slider = (direction: number[]) => [{ kind: "slider", a: "block:0", direction }];
const between = (left: number, right: number) => ({
  position: [(left + right) / 2, 0],
  size: [right - left, 4],
});

export const PISTONS = {
  "slow-compression": {
    title: "Slow compression",
    sliders: [{ vary: "speed block 0" }, { vary: "gas speed 0", from: 0.5, to: 16 }],
    description: "The lid's work heats the gas: half the area, about twice as hot.",
    focus,
    duration: 19,
    box,
    blocks: [{ ...LID, position: [3.7, 0], velocity: [-0.2, 0], fixed: true }],
    gas: [{ ...GAS, region: between(-4, 3.6) }],
  },
  "free-expansion": {
    title: "Free expansion",
    sliders: [
      { vary: "mass block 0", from: 0.01, to: 20 },
      { vary: "gas speed 0", to: 8 },
    ],
    description: "The light lid takes almost no work, so the gas does not cool.",
    focus,
    duration: 12,
    box,
    blocks: [{ ...LID, mass: 0.01 }],
    joints: slider([1, 0]),
    gas: [{ ...GAS, speed: 2.5, region: between(-4, -0.1) }],
  },
  "heavy-lid": {
    title: "A heavy lid",
    sliders: [
      { vary: "mass block 0", from: 10, to: 100 },
      { vary: "gas speed 0", from: 5, to: 12 },
    ],
    description: "The gas warms as the lid falls, and cools as it lifts the lid again.",
    focus,
    duration: 15,
    gravity: [0, -1.6],
    box: { size: [4, 5] },
    blocks: [{ ...LID, size: [3.98, 0.2], position: [0, 1.6], mass: 40 }],
    joints: slider([0, 1]),
    gas: [{ ...GAS, count: 300, mass: 0.008, region: { position: [0, -0.5], size: [4, 4] } }],
  },
  "loose-wall": {
    title: "Two gases and a loose wall",
    sliders: [
      { vary: "gas speed 0", from: 2, to: 12 },
      { vary: "mass block 0", from: 0.1, to: 20 },
    ],
    description:
      "The wall swings about the place where the pressures match, and one side stays hotter.",
    focus,
    duration: 20,
    box,
    blocks: [{ ...LID, name: "Wall", mass: 2 }],
    joints: slider([1, 0]),
    gas: [
      { ...GAS, count: 300, color: "#c85200", region: between(-4, -0.1) },
      { ...GAS, count: 300, color: "#0072b2", speed: 4, region: between(0.1, 4) },
    ],
  },
};
