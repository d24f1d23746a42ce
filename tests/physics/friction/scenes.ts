import { generator } from "../random-scenes.ts";

/** A few rough bodies in a small box, which may spin or lie on a table. Two may be joined. */
export function roughScene(seed) {
  const random = generator(seed);
  const between = (low, high) => low + (high - low) * random();
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const body = (x, y) => ({
    position: [x, y],
    velocity: [between(-3, 3), between(-3, 3)],
    spin: between(-10, 10),
    angle: between(0, 6),
  });
  const mass = () => 10 ** between(-1, 1);
  const ball = (x, y) => ({ ...body(x, y), mass: mass(), radius: between(0.1, 0.2) });
  const block = (x, y) => ({ ...body(x, y), mass: mass(), size: [0.5, between(0.04, 0.25)] });
  const friction = pick(0.1, 0.3, 0.6, 1, 2) * between(0.8, 1.2);
  const onTable = random() < 0.2;
  const kind = pick(null, null, null, "spring", "rod", "string");
  return {
    version: 2,
    friction,
    staticFriction: friction * pick(1, 1.5),
    restitution: pick(0, 0.3, 0.6, 0.9),
    grip: pick(0, 0, 0.8),
    ...(onTable ? { table: { friction: 0.2 } } : { gravity: [0, -9.81] }),
    box: { size: [1.3, 1.3], spin: pick(0, 0, 0, 1), angle: 0 },
    balls: [ball(-0.3, -0.3), ball(0.3, 0.3)],
    blocks: [block(0.3, -0.3), ...(seed % 2 ? [block(-0.3, 0.3)] : [])],
    dice: seed % 2 ? [] : [{ ...body(-0.3, 0.3), arm: 0.2, tipRadius: 0.04 }],
    joints: kind
      ? [{ kind, a: "ball:0", b: "block:0", ...(kind === "spring" && { stiffness: 30 }) }]
      : [],
  };
}
