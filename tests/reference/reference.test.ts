// The cases' answers come from closed forms, from 60-digit event-by-event arithmetic (balls), or
// from a symbolic derivation integrated by DOP853 (dice). None comes from this engine.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createSimulation } from "../../app/library.ts";

const folder = new URL("cases/", import.meta.url);

/** Either body of an impact may be named first. */
function unordered(impacts) {
  return impacts.map(({ a, b, ...rest }) => ({ ...rest, pair: a < b ? [a, b] : [b, a] }));
}

/** Numbers agree to `tolerance`: relative above 1, absolute below. */
function expectMatch(got, want, tolerance, path) {
  if (typeof want === "number") {
    const error = Math.abs(got - want) / Math.max(1, Math.abs(want));
    expect(error, `${path} is ${got}, not ${want}`).toBeLessThanOrEqual(tolerance);
  } else if (typeof want === "object") {
    if (Array.isArray(want)) expect(got, path).toHaveLength(want.length);
    for (const [key, value] of Object.entries(want)) {
      expectMatch(got[key], value, tolerance, `${path}.${key}`);
    }
  } else {
    expect(got, path).toBe(want);
  }
}

for (const file of readdirSync(folder)) {
  const reference = JSON.parse(readFileSync(new URL(file, folder), "utf8"));
  const { impactCount, impacts, ...end } = reference.expect;

  test(`${file.replace(".json", "")}: ${reference.about}`, () => {
    const seen = [];
    const simulation = createSimulation(reference.scene, { onImpact: (hit) => seen.push(hit) });
    simulation.advanceTo(reference.until);

    expect(simulation.stopped).toBeNull();
    if (impactCount !== undefined) expect(seen).toHaveLength(impactCount);
    if (impacts) expectMatch(unordered(seen), unordered(impacts), reference.tolerance, "impacts");
    expectMatch(simulation.sample(), end, reference.tolerance, "end");
  });
}
