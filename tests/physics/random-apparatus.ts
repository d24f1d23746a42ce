import { generator } from "./random-scenes.ts";

const { PI, sin, cos } = Math;
/** Half the side of the pen, in cells. */
export const PEN = 2.5;

/** Four walls of ramps, with the lower corners rounded if `round`. */
function penOf(round) {
  const [side, flat] = [PEN, round ? PEN - 0.15 : PEN];
  const corners = [
    [-side, side],
    [-side, -flat],
    [-flat, -side],
    [flat, -side],
    [side, -flat],
    [side, side],
  ];
  return corners
    .map((from, k) => ({ from, to: corners[(k + 1) % 6], bend: k === 1 || k === 3 ? 1.5708 : 0 }))
    .filter(({ bend }) => round || bend === 0);
}

/**
 * Balls, dice, blocks, ramps and fixed bodies, one to a cell of a 5 × 5 board in a closed pen. In a
 * `tidy` scene the blocks fill their cells and the numbers are round, so that corners meet corners.
 */
export function randomApparatus(seed, { friction = true, joints = true } = {}) {
  const random = generator(seed);
  const between = (low, high) => low + (high - low) * random();
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const tidy = pick(false, false, true);
  const cells = Array.from({ length: 25 }, (_, cell) => ({ cell, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ cell }) => [(cell % 5) - 2, Math.floor(cell / 5) - 2]);
  const some = (most, make) => Array.from({ length: Math.floor(between(0, most + 1)) }, make);
  const rough = pick(false, true) && friction;
  const material = () => ({
    ...pick({}, {}, {}, { restitution: pick(0, 0.5, 1) }),
    ...(rough
      ? pick({}, {}, { friction: pick(0, 0.2, 1) }, { friction: 0.3, staticFriction: 0.6 })
      : {}),
  });
  const speed = () => (tidy ? pick(0, 0, 1, -1, 2) : between(-3, 3));
  const body = () => ({ position: cells.pop(), velocity: [speed(), speed()], ...material() });
  const mass = () => pick(1, 1, 0.2, 5);
  const turning = () => (tidy ? {} : { angle: between(0, 6), spin: between(-4, 4) });
  const polygon = (sides, squash) =>
    Array.from({ length: sides }, (_, k) => {
      const angle = (2 * PI * (k + between(0, 0.6))) / sides;
      return [0.45 * cos(angle), 0.45 * squash * sin(angle)];
    });
  const outline = () =>
    tidy
      ? pick(
          { size: [1, 1] },
          { size: [1, 1] },
          { size: [1, 0.5] },
          {
            corners: [
              [-0.5, -0.5],
              [0.5, -0.5],
              [-0.5, 0.5],
            ],
          },
        )
      : pick(
          { size: [between(0.2, 0.6), between(0.2, 0.6)] },
          { size: [0.9, pick(0.1, 0.02)] },
          { corners: polygon(pick(3, 4, 5, 7), pick(1, 0.4)) },
        );
  const radius = () => (tidy ? pick(0.5, 0.25) : between(0.08, 0.44));
  const shelf = () => {
    const [[x, y], angle] = [cells.pop(), tidy ? pick(0, PI / 2) : between(0, 7)];
    if (tidy) return { from: [x - 0.5, y - 0.5], to: [x + 0.5, y + pick(-0.5, 0.5)] };
    const bend = pick(0, 1, -2, PI, 5);
    const at = (turn) => [x + 0.45 * cos(turn), y + 0.45 * sin(turn)];
    return { from: at(angle), to: at(angle + (bend || PI)), bend, ...material() };
  };
  const still = () => ({ position: cells.pop(), fixed: true });

  const walls = pick("box", "square", tidy ? "square" : "round");
  const scene = {
    version: 2,
    duration: 3,
    gravity: pick([0, -9.81], [0, -9.81], [0, 0]),
    restitution: pick(1, 0.9, 0.5, 0.1, 0),
    friction: rough ? pick(0.1, 0.5, 1) : 0,
    box: walls === "box" ? { size: [2 * PEN, 2 * PEN] } : undefined,
    balls: some(3, () => ({ ...body(), radius: radius(), mass: mass() })),
    dice: some(1, () => ({ ...body(), ...turning(), arm: 0.38, tipRadius: 0.05 })),
    blocks: [0, ...some(tidy ? 7 : 3, () => 0)].map(() => ({
      ...body(),
      ...turning(),
      ...outline(),
      mass: mass(),
    })),
    ramps: [...some(3, shelf), ...(walls === "box" ? [] : penOf(walls === "round"))],
  };
  const movable = ["ball", "die", "block"].flatMap((kind, k) =>
    [scene.balls, scene.dice, scene.blocks][k].map((_, index) => `${kind}:${index}`),
  );
  scene.balls.push(...some(1, () => ({ ...still(), radius: radius() })));
  scene.blocks.push(...some(1, () => ({ ...still(), ...outline() })));
  if (!joints || pick(true, false)) return scene;

  // Each joint ties a new body to an earlier one or to the world, so none contradicts another.
  const tied = movable.filter(() => pick(true, false)).slice(0, 3);
  const tie = (a, k) => {
    const kind = pick("spring", "string", "rod");
    const ends = k > 0 && pick(true, false) ? { b: tied[k - 1] } : { atB: [between(-2, 2), 2.6] };
    const spring = kind === "spring" ? { stiffness: pick(10, 100), damping: pick(0, 1) } : {};
    return { kind, a, ...ends, ...spring };
  };
  return { ...scene, joints: tied.map(tie) };
}
