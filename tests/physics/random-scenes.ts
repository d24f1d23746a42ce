import fc from "fast-check";

/** Marsaglia's xorshift, giving numbers in [0, 1). */
export function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/**
 * A scene with one body in each of some cells of a 5 × 5 board, `unit` metres a cell. Its speeds go
 * as √unit, so under the same gravity it does as much in √unit seconds at any size.
 */
export function randomScene({ seed, unit, massRatio, balls, dice, box, gravity, restitution }) {
  const random = generator(seed);
  const between = (low, high) => low + (high - low) * random();
  const tick = Math.sqrt(unit);
  const cells = Array.from({ length: 25 }, (_, cell) => ({ cell, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ cell }) => [(cell % 5) - 2, Math.floor(cell / 5) - 2]);
  const body = () => ({
    position: cells.pop().map((centre) => unit * (centre + between(-0.05, 0.05))),
    velocity: [tick * between(-3, 3), tick * between(-3, 3)],
  });
  const mass = () => massRatio ** Math.round(2 * random()) / massRatio;
  const walls = { size: [5 * unit, 5 * unit] };
  const boxes = {
    none: undefined,
    fixed: walls,
    driven: { ...walls, spin: between(-1.5, 1.5) / tick },
    free: { ...walls, mass: 30 * Math.sqrt(mass()), spin: between(-1, 1) / tick },
  };
  return {
    duration: 4 * tick,
    gravity: gravity ? [0, -9.81] : [0, 0],
    restitution,
    box: boxes[box],
    balls: Array.from({ length: balls }, () => ({
      ...body(),
      radius: unit * between(0.1, 0.44),
      mass: Math.sqrt(mass()),
    })),
    dice: Array.from({ length: dice }, () => {
      const tip = Math.sqrt(mass()) / 4;
      return {
        ...body(),
        angle: between(0, 6),
        spin: between(-4, 4) / tick,
        arm: unit * between(0.25, 0.38),
        tipRadius: unit * 0.05,
        masses: [tip * between(1, 3), tip, tip * between(1, 2), tip],
      };
    }),
  };
}

/** Recipes for `randomScene`: millimetres to kilometres, and mass ratios to a million. */
export function recipes(overrides = {}) {
  return fc.record({
    seed: fc.integer({ min: 1, max: 1e9 }),
    unit: fc.constantFrom(1, 1e-3, 0.03, 1e3),
    massRatio: fc.constantFrom(1, 10, 1e3, 1e6),
    balls: fc.integer({ min: 1, max: 20 }),
    dice: fc.constantFrom(0, 0, 1, 3),
    box: fc.constantFrom("fixed", "fixed", "driven", "free", "none"),
    gravity: fc.boolean(),
    restitution: fc.constantFrom(1, 0.9, 0.5, 0.1, 0),
    ...overrides,
  });
}
