import { generator } from "../random-scenes.ts";

/** Four bodies in a still box, some of them clay, with joints of any kind that may close loops. */
export function randomMechanism(seed) {
  const random = generator(seed);
  const between = (low, high) => low + (high - low) * random();
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const body = (x, y) => ({
    position: [x + between(-0.1, 0.1), y + between(-0.1, 0.1)],
    velocity: [between(-2, 2), between(-2, 2)],
    mass: pick(1, 0.1, 10),
    sticky: random() < 0.2,
  });
  const balls = [body(-0.5, 0.4), body(0.5, -0.4)];
  const blocks = [body(-0.5, -0.4), body(0.5, 0.4)].map((one) => ({ ...one, size: [0.4, 0.2] }));
  const places = [...balls, ...blocks].map(({ position }) => position);
  const names = ["ball:0", "ball:1", "block:0", "block:1"];
  const joints = [0, 1, 2].map((a) => {
    const kind = pick("spring", "string", "rod", "pin", "slider");
    const b = pick(null, (a + 1) % 4, (a + 2) % 4);
    const from = places[b] ?? [0, 0];
    const own = {
      spring: { stiffness: 50, damping: pick(0, 0.5) },
      pin: { atB: places[a].map((value, k) => value - from[k]) },
      slider: { direction: [between(-1, 1), 1] },
    };
    return { kind, a: names[a], b: names[b], ...own[kind] };
  });
  const scene = { version: 2, gravity: [0, -9.81], box: { size: [2.4, 1.6] } };
  return { ...scene, restitution: pick(1, 0.5, 0), friction: pick(0, 0.4), balls, blocks, joints };
}
