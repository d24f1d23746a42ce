// Simulated experiments with a known restitution. The motion is integrated here in small steps, so
// the fit is checked against nothing that it shares with the lab's engine.
import { seededRandom } from "../../../src/scene/gas/random.ts";
import { gaussian } from "./experiments.ts";

const STEP = 1e-3;
const G = 9.8;

const along = (angle, length = 1) => [length * Math.cos(angle), length * Math.sin(angle)];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
const plus = (a, b, times = 1) => [a[0] + times * b[0], a[1] + times * b[1]];

/**
 * One step of gravity, dry friction (in m/s²), quadratic drag (in 1/m) and a spring (in 1/s²) that
 * is slack at the impact. A negative step undoes one.
 */
function advance(body, { gravity = [0, 0], friction = 0, drag = 0, spring = 0 }, step) {
  const speed = Math.hypot(...body.v);
  const kept = speed > 0 ? Math.max(0, 1 - ((friction + drag * speed ** 2) * step) / speed) : 0;
  const pull = plus(gravity, plus(body.p, body.home, -1), -spring);
  const v = plus([kept * body.v[0], kept * body.v[1]], pull, step);
  body.p = plus(body.p, plus(body.v, v), step / 2);
  body.v = v;
}

/**
 * The paths through an impact, from `lead` seconds before it to `tail` after. `act(bodies, since)`
 * changes the velocities at each step from the impact on.
 */
function paths(atImpact, forces, [lead, tail], act) {
  const follow = (duration, step) => {
    const bodies = atImpact.map((body) => ({ ...body, home: body.p }));
    return Array.from({ length: Math.ceil(duration / STEP) + 1 }, (_, k) => {
      if (step > 0) act(bodies, k * STEP);
      for (const body of bodies) advance(body, forces, step);
      return bodies.map(({ p }) => p);
    });
  };
  const start = atImpact.map(({ p }) => p);
  return [...follow(lead, -STEP).reverse(), start, ...follow(tail, STEP)];
}

/** Gives two bodies opposite impulses that change their relative velocity by `change`. */
function push([first, second], ratio, change) {
  first.v = plus(first.v, change, 1 / (1 + ratio));
  second.v = plus(second.v, change, -ratio / (1 + ratio));
}

/** Two carts. `ratio` is m₁/m₂, and a soft contact pushes as half a sine wave for `contact` seconds. */
function carts({ e, speed, span }, { ratio, forces, other = 0, contact = 0, later }) {
  const bodies = [
    { p: [0.5, 0], v: [speed + other, 0] },
    { p: [0.7, 0], v: [other, 0] },
  ];
  const done = (since) =>
    since >= contact ? 1 : (1 - Math.cos((Math.PI * Math.max(0, since)) / contact)) / 2;
  const act = (both, since) => {
    const share = done(since) - (since > 0 ? done(since - STEP) : 0);
    push(both, ratio, [-(1 + e) * speed * share, 0]);
    later?.(both, since);
  };
  return { axes: "x", path: paths(bodies, forces, [span[0], span[1] + contact], act) };
}

/** Two pucks with rough rims. `later` may act on them afterwards. */
function pucks({ e, speed, span, between }, forces, later) {
  const [heading, aim, ratio] = [between(0, 6.3), between(-0.9, 0.9), between(0.5, 2)];
  const [normal, tangent] = [along(heading + aim), along(heading + aim + Math.PI / 2)];
  const bodies = [
    { p: [0, 0], v: along(heading, speed) },
    { p: plus([0, 0], normal, between(0.06, 0.15)), v: [0, 0] },
  ];
  const [closing, sliding] = [normal, tangent].map((direction) => dot(bodies[0].v, direction));
  const grip = Math.sign(sliding) * Math.min(Math.abs(sliding) / 3, between(0, 0.2) * closing);
  const change = plus(plus([0, 0], normal, -(1 + e) * closing), tangent, -grip);
  const act = (both, since) =>
    since === 0 ? push(both, ratio, change) : later?.(both, since, ratio);
  return { axes: "xy", path: paths(bodies, forces, span, act) };
}

/** Keeps two bodies at their distance, as a rod would. */
function join(both, _, ratio) {
  const apart = plus(both[0].p, both[1].p, -1);
  const parting = dot(plus(both[0].v, both[1].v, -1), apart) / dot(apart, apart);
  push(both, ratio, plus([0, 0], apart, -parting));
}

/** One body that meets a wall at `wall` radians from the x axis, whose friction is `grip`. */
function bounce({ e, speed, span }, { wall = 0, slant = 0, grip = 0, forces, axes = "xy" }) {
  const [tangent, normal] = [along(wall), along(wall + Math.PI / 2)];
  const [sliding, closing] = [speed * Math.sin(slant), speed * Math.cos(slant)];
  const bodies = [{ p: [0, 0], v: plus(plus([0, 0], tangent, sliding), normal, -closing) }];
  const lost = Math.min(0.4 * sliding, grip * (1 + e) * closing);
  const act = ([body], since) => {
    if (since === 0) body.v = plus(plus(body.v, normal, (1 + e) * closing), tangent, -lost);
  };
  return { axes, path: paths(bodies, forces, span, act) };
}

function ball(trial, more) {
  const [e, speed] = [trial.between(0.5, 0.9), trial.between(3, 5)];
  const span = [(0.85 * speed) / G, (1.5 * e * speed) / G];
  const forces = { gravity: [0, -G], drag: trial.between(0, 0.12) };
  return { e, ...bounce({ e, speed, span }, { forces, axes: "y", ...more }) };
}

const track = (trial, forces, more) =>
  carts(trial, { ratio: trial.between(0.4, 2.5), forces, ...more });

/** Each gives the paths, and may change how they are filmed. */
export const EXPERIMENTS = {
  "carts without friction": (trial) => track(trial, {}),
  "carts with weak friction": (trial) => track(trial, { friction: trial.between(0.005, 0.06) }),
  "carts with strong friction": (trial) =>
    track(trial, { friction: trial.speed * trial.between(0.2, 1) }),
  "carts with drag": (trial) => track(trial, { drag: trial.between(0.1, 0.6) }),
  "carts on a slope": (trial) =>
    track(trial, { gravity: [trial.between(-0.2, 0.1), 0], friction: 0.01 }, { other: -0.1 }),
  "carts with soft bumpers": (trial) =>
    track(trial, { friction: 0.01 }, { contact: trial.between(0.05, 0.35) }),
  "a far heavier cart": (trial) =>
    carts(trial, { ratio: 1 / trial.between(25, 300), forces: { friction: 0.002 } }),
  pucks: (trial) => pucks(trial, { friction: trial.between(0, 0.2) }),
  "pucks that stick and spin": (trial) => ({ e: 0, ...pucks({ ...trial, e: 0 }, {}, join) }),
  "a puck on a tether": (trial) => {
    const [taut, rate] = [trial.between(0.1, 0.4), trial.between(1, 4)];
    const turn = ([, puck], since) => {
      if (since > taut) puck.v = plus(puck.v, [-puck.v[1], puck.v[0]], rate * STEP);
    };
    return pucks(trial, {}, turn);
  },
  "a ball with drag": (trial) => ball(trial),
  "a ball thrown at a rough floor": (trial) =>
    ball(trial, { axes: "xy", slant: trial.between(0, 0.6), grip: trial.between(0, 0.3) }),
  "a rough wall along an axis": (trial) =>
    bounce(trial, { slant: trial.between(0, 1), grip: trial.between(0, 0.4), forces: {} }),
  "a smooth slanted wall": (trial) =>
    bounce(trial, { wall: trial.between(0.15, 1.4), slant: trial.between(0, 1), forces: {} }),
  "four to six points a side": (trial) => {
    const rate = trial.between(4.2, 6) / trial.span[0];
    const span = [trial.span[0], trial.span[0]];
    return { rate, ...pucks({ ...trial, span }, { friction: trial.between(0, 0.1) }) };
  },
  "unmarked frames": (trial) => ({
    ...track(trial, { friction: 0.03 }),
    blank: trial.between(0.05, 0.3),
  }),
  "frames repeated to raise the rate": (trial) => {
    const period = Math.floor(trial.between(4, 7));
    return { ...ball(trial), picture: (row) => row - Math.floor(row / period) };
  },
  "frames repeated in place of lost ones": (trial) => ({
    ...track(trial, { friction: 0.03 }),
    picture: (row) => (row % 6 === 5 ? row - 1 : row),
  }),
  "dropped frames": (trial) => {
    const drops = [trial.between(3, 40), trial.between(3, 40)];
    const picture = (row) => row + drops.filter((drop) => row > drop).length;
    return {
      ...(trial.between(0, 1) < 0.5 ? ball(trial) : track(trial, { friction: 0.03 })),
      picture,
    };
  },
  "every frame shown twice": (trial) => ({
    ...(trial.between(0, 1) < 0.5 ? ball(trial) : track(trial, { friction: 0.03 })),
    rate: 60,
    picture: (row) => row - (row % 2),
  }),
  "frames repeated at random": (trial) => {
    const share = trial.between(0.05, 0.25);
    const stale = Array.from({ length: 500 }, () => trial.between(0, 1) < share);
    const picture = (row) => (row > 0 && stale[row] ? picture(row - 1) : row);
    return { ...(share < 0.15 ? ball(trial) : track(trial, { friction: 0.03 })), picture };
  },
  "frames at uneven times": (trial) => {
    const jitter = trial.between(0.05, 0.3);
    const picture = (row) => row + trial.between(0, jitter);
    return { ...track(trial, { friction: 0.03 }), picture };
  },
  "a ball that is hidden near the floor": (trial) => {
    const lowest = trial.between(0.05, 0.25);
    return { ...ball(trial), mark: (place) => (place[1] < lowest ? [NaN, NaN] : place) };
  },
  "whole pixels": (trial) => {
    const pixel = trial.between(0.001, 0.006);
    const read = (value) => pixel * Math.round(value / pixel);
    return { ...track(trial, { friction: 0.03 }), read };
  },
  "stray marks": (trial) => {
    const size = trial.between(0.005, 0.1);
    const read = (value) => value + (trial.between(0, 1) < 0.03 ? trial.between(-size, size) : 0);
    return { ...track(trial, { friction: 0.03 }), read };
  },
  "a light ball with strong drag": (trial) =>
    ball(trial, { forces: { gravity: [0, -G], drag: trial.between(0.12, 0.25) } }),
  pendulums: (trial) => {
    const spring = G / trial.between(0.5, 2);
    const span = [1.4, 2.5].map((phase) => phase / Math.sqrt(spring));
    return track({ ...trial, span }, { spring });
  },
  "an end stop soon after": (trial) => {
    const [when, kept] = [Math.round(trial.between(0.15, 0.5) / STEP), trial.between(0, 0.8)];
    const later = ([, cart], since) => {
      if (Math.round(since / STEP) === when) cart.v = plus([0, 0], cart.v, -kept);
    };
    return track({ ...trial, span: [trial.span[0], 0.7] }, { friction: 0.02 }, { later });
  },
  "balls that skid and then roll": (trial) => {
    const slowing = G * trial.between(0.05, 0.2);
    const rolling = [];
    // The spin is kept through the impact, and friction then brings a solid ball to roll.
    const later = (both, since) =>
      both.forEach((body, k) => {
        if (since === 0) rolling[k] = (5 * body.v[0] + (k === 0 ? 2 * trial.speed : 0)) / 7;
        const most = slowing * STEP;
        body.v = [body.v[0] + Math.max(-most, Math.min(most, rolling[k] - body.v[0])), 0];
      });
    return carts(trial, { ratio: 1, forces: {}, later });
  },
  "marks off the centres of spinning pucks": (trial) => {
    const [offset, spin, phase] = [0.015, 15, 6.3].map((most) => trial.between(0, most));
    const mark = (place, body, time) =>
      plus(place, along(phase + body + spin * Math.max(0, time - trial.span[0]), offset));
    return { ...pucks(trial, { friction: 0.02 }), mark };
  },
  "pucks that stick and slide to rest": (trial) => ({
    e: 0,
    ...pucks({ ...trial, e: 0 }, { friction: trial.between(0.05, 0.5) }, join),
  }),
  "a puck that is turned at once": (trial) => {
    const [taut, rate] = [trial.between(0.03, 0.15), trial.between(2, 8)];
    const turn = ([, puck], since) => {
      if (since > taut) puck.v = plus(puck.v, [-puck.v[1], puck.v[0]], rate * STEP);
    };
    return pucks(trial, {}, turn);
  },
};

/** A run of the named experiment, and its true restitution. */
export function simulate(name, seed) {
  const random = seededRandom(1000 * seed + name.length);
  const between = (least, most) => least + (most - least) * random();
  const error = gaussian(seed);
  const span = [between(0.5, 1.2), between(0.5, 1.5)];
  const trial = { e: between(0.15, 1), speed: between(0.4, 1.2), span, between };
  const same = (value) => value;
  const usualRate = [25, 30, 50, 60, 120][seed % 5];
  const filming = { rate: usualRate, blank: 0, picture: same, mark: same, read: same };
  const { e, axes, path, rate, blank, picture, mark, read } = {
    ...trial,
    ...filming,
    ...EXPERIMENTS[name](trial),
  };
  const noise = 10 ** between(-4, -2.5);
  const shots = [];
  for (let row = 0; ; row++) {
    const at = picture(row) / rate / STEP;
    const [last, next] = [path[Math.floor(at)], path[Math.floor(at) + 1]];
    if (!next) break;
    const places = last.map((place, body) => plus(place, plus(next[body], place, -1), at % 1));
    shots.push(places.map((place, body) => mark(place, body, at * STEP)));
  }
  const tracks = shots[0].map((_, body) => {
    const seen = shots.map(() => random() >= blank);
    const column = (axis) =>
      Float64Array.from(shots, (places, row) =>
        seen[row] ? read(places[body][axis] + noise * error()) : NaN,
      );
    const [x, y] = ["x", "y"].map((axis, k) => (axes.includes(axis) ? column(k) : null));
    return { name: `Body ${body + 1}`, x, y };
  });
  const t = Float64Array.from(shots, (_, row) => row / rate);
  return { run: { name, t, tracks }, e, noise, rate };
}

/** What `analyse` makes of so many trials. A miss is an error in units of the stated uncertainty. */
export function study(analyse, name, trials) {
  return Array.from({ length: trials }, (_, k) => {
    const { run, e, noise, rate } = simulate(name, k + 1);
    const analysis = analyse(run);
    const figures = analysis.impacts.map(({ restitution: { value, uncertainty } }) => ({
      error: value - e,
      uncertainty,
      miss: Math.abs(value - e) / uncertainty,
    }));
    return { seed: k + 1, e, noise, rate, figures, analysis };
  });
}
