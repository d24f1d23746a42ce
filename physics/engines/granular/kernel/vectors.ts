// Two doubles at once: a vector's x and y, or one quantity for two contacts.

export function vector(x: f64, y: f64): v128 {
  return f64x2(x, y);
}

export function xOf(v: v128): f64 {
  return f64x2.extract_lane(v, 0);
}

export function yOf(v: v128): f64 {
  return f64x2.extract_lane(v, 1);
}

export function plus(u: v128, v: v128): v128 {
  return f64x2.add(u, v);
}

export function minus(u: v128, v: v128): v128 {
  return f64x2.sub(u, v);
}

export function times(u: v128, v: v128): v128 {
  return f64x2.mul(u, v);
}

export function scaled(v: v128, factor: f64): v128 {
  return times(v, f64x2.splat(factor));
}

export function dot(u: v128, v: v128): f64 {
  const products = times(u, v);
  return xOf(products) + yOf(products);
}

export function cross(u: v128, v: v128): f64 {
  return xOf(u) * yOf(v) - yOf(u) * xOf(v);
}

/** The first of each. */
export function firsts(u: v128, v: v128): v128 {
  return f64x2.shuffle(u, v, 0, 2);
}

export function seconds(u: v128, v: v128): v128 {
  return f64x2.shuffle(u, v, 1, 3);
}

/** As `max`, but with no branch for the processor to guess at. */
export function greater(one: f64, other: f64): f64 {
  return xOf(f64x2.pmax(f64x2.splat(one), f64x2.splat(other)));
}
