// Never edit these fixtures: worksheets cite the lesson links, and answer keys the noise.
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createStore } from "zustand/vanilla";
import { noisyReading, toolError } from "../../src/analysis/visibility/noise.ts";
import { withOwnSeed } from "../../src/features/share/own-seed.ts";
import { LESSONS } from "../../src/features/lessons/library/index.ts";
import { publishedAddress } from "../../src/features/share/address.ts";
import { readLessonFragment } from "../../src/store/fragment.ts";
import { createHearing as createAccessSlice, storedTheme } from "../../src/store/preferences.ts";

const jsonOf = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const device = jsonOf("device-1.json");

beforeEach(() => vi.stubGlobal("localStorage", { getItem: (key) => JSON.stringify(device[key]) }));
afterEach(() => vi.unstubAllGlobals());

test("a device's version 1 settings are taken up", () => {
  expect(storedTheme()).toBe("dark");
  expect(createStore(createAccessSlice).getState().hearing).toEqual({ sound: true, speech: false });
  expect(publishedAddress()).toBe("https://example.org/lab/");
});

test("a student's seed is the teacher's, exclusive-or the device's", () => {
  const seedOf = (shared) => withOwnSeed({ noise: { seed: 0x0000ffff, shared } }).noise.seed;
  expect([seedOf(false), seedOf(true)]).toEqual([0xf0f00f0f, 0x0000ffff]);
});

test("a seed gives the errors that it always gave", () => {
  const { noise, readings, ruler } = jsonOf("noise-1.json");
  for (const { body, part, time, error } of readings) {
    expect(noisyReading(noise, body, part, time, 0)).toBeCloseTo(error, 14);
  }
  expect(toolError(noise, "position", ruler.points)).toBeCloseTo(ruler.error, 14);
});

test.each(Object.entries(jsonOf("lesson-links-1.json")))("%s leads to its step", (link, made) => {
  for (const tail of ["", ".", ").", "/"]) {
    const { id, step } = readLessonFragment(link + tail);
    const { question } = LESSONS.find((lesson) => lesson.id === id).plan.steps[step];
    // The fixture calls a pick a choice.
    expect({ id, step, asks: question.kind.replace("pick", "choice") }).toEqual(made);
  }
});
