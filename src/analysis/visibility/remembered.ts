const made = new WeakMap<object, { causes: unknown[]; visible: unknown }>();

/**
 * What `make` last gave for this exact result, unless one of its other causes has changed. Views
 * tell by identity whether to draw again, so the same result must give the same object.
 */
export function remembered<Result extends object>(
  exact: Result,
  causes: unknown[],
  make: (exact: Result) => Result,
): Result {
  const known = made.get(exact);
  if (known && causes.every((cause, place) => cause === known.causes[place])) {
    return known.visible as Result;
  }
  const visible = make(exact);
  made.set(exact, { causes, visible });
  return visible;
}
