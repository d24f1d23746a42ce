import { exists } from "../../scene/kinds/index.ts";
import { hasFrame, LAB } from "../../frames/frame.ts";
import { LONGEST_PIN_NAME, readPins } from "../../run/pins.ts";
import { flag, isRecord } from "../../scene/fields/readers.ts";
import { loadScene } from "../../scene/load.ts";
import { readSettings } from "./read-settings.ts";
import type { SetUp } from "./set-up.ts";

/** Room for the number that tells two pins of one name apart. */
const LONGEST_NAME = LONGEST_PIN_NAME + 4;

/**
 * Checks all of a set-up before any of it is shown. Rejects with an Error that names the fault.
 * With `draft`, its assignment is one that is still being written.
 */
export async function readSetUp(input: unknown, { draft = false } = {}): Promise<SetUp> {
  if (!isRecord(input) || input.scene === undefined) throw new Error("It holds no scene.");
  const { scene, setup } = loadScene(input.scene);
  const { pins, problems } = readPins({ version: 1, pins: input.pins ?? [] });
  if (problems.length > 0) throw new Error(problems[0].message);
  const settings = readSettings(input, "");
  const { referenceFrame, selected, studied, time } = settings;
  const setUp: SetUp = {
    scene,
    pins: pins.map((pin) => ({ ...pin, name: pin.name.slice(0, LONGEST_NAME) })),
    ...settings,
    referenceFrame: hasFrame(setup, referenceFrame) ? referenceFrame : LAB,
    selected: selected.filter((body) => exists(setup, body)),
    studied: studied && exists(setup, studied) ? studied : null,
    time: Math.min(time, scene.duration),
    ...(input.predicting !== undefined && { predicting: flag(input.predicting, "predicting") }),
  };
  if (input.assignment === undefined) return setUp;
  const { readAssignment, readDraft } = await import("../assignment/read-assignment.ts");
  return { ...setUp, assignment: (draft ? readDraft : readAssignment)(input.assignment, scene) };
}
