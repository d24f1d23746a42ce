import { seededRandom } from "../../../src/scene/gas/random.ts";

export function gaussian(seed) {
  const random = seededRandom(seed);
  return () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** From x = 0, through legs of [duration, velocity at the leg's start, acceleration]. */
export function motion(legs, from = 0) {
  return (t) => {
    let x = from;
    for (const [duration, velocity, acceleration = 0] of legs) {
      const spent = Math.min(t, duration);
      x += velocity * spent + (acceleration * spent * spent) / 2;
      t -= spent;
    }
    return x;
  };
}

/** A run sampled from functions of time. A body is `{ x, y }`, either of which may be missing. */
export function record(bodies, { duration, rate = 50, noise = 0.0005, seed = 1 }) {
  const error = gaussian(seed);
  const t = Float64Array.from({ length: Math.round(duration * rate) + 1 }, (_, row) => row / rate);
  const read = (path) => (path ? t.map((time) => path(time) + noise * error()) : null);
  const tracks = bodies.map(({ x, y }, k) => ({ name: `Body ${k + 1}`, x: read(x), y: read(y) }));
  return { name: "Trial", t, tracks };
}

/** The textbook's velocities after a head-on impact. */
export function headOn([m1, m2], [u1, u2], e) {
  const centre = (m1 * u1 + m2 * u2) / (m1 + m2);
  return [centre - e * (u1 - centre), centre - e * (u2 - centre)];
}

/** Cart 1 is launched at 0.4 s, hits cart 2 at 1.41 s, and both are caught at 2.6 s. */
export function carts(e, { masses = [0.5, 0.25], facing = 1 } = {}) {
  const [v1, v2] = headOn(masses, [0.6, 0], e);
  const second = motion(
    [
      [1.41, 0],
      [1.19, v2],
    ],
    0.3,
  );
  return [
    {
      x: motion([
        [0.4, 0],
        [1.01, 0.6],
        [1.19, v1],
      ]),
    },
    { x: (t) => facing * second(t) },
  ];
}

/** The height of a ball dropped from 1 m, through its first four bounces. */
export function dropped(e, g = 9.8) {
  const speed = Math.sqrt(2 * g);
  const hops = [1, 2, 3, 4].map((k) => [(2 * speed * e ** k) / g, speed * e ** k, -g]);
  return motion([[speed / g, 0, -g], ...hops], 1);
}

/** Equal pucks of radius 0.05 m meet at 0.505 s, with the line of centres at 30°. */
export function pucks(e) {
  const [c, s] = [Math.cos(Math.PI / 6), Math.sin(Math.PI / 6)];
  const kick = ((1 + e) / 2) * c;
  const path = (from, before, after) =>
    motion(
      [
        [0.505, before],
        [9, after],
      ],
      from,
    );
  return [
    { x: path(-0.505, 1, 1 - kick * c), y: path(0, 0, -kick * s) },
    { x: path(0.1 * c, 0, kick * c), y: path(0.1 * s, 0, kick * s) },
  ];
}
