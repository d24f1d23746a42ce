// Makes a link's code, without what must not leave the device or reach a student.
import { DEFAULT_COMPARISON } from "../../run/comparison.ts";
import { describeError } from "../../scene/fields/scene-error.ts";
import type { SavedPin } from "../../run/pins.ts";
import { BUILT_IN_SCENES } from "../../scene/built-in/index.ts";
import { patched } from "../../scene/edits/scene-edits.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Handout } from "../../store/handout.ts";
import { checkOf, pack } from "./packing.ts";
import { fromTheStart, type Session } from "./session.ts";

const NAME = "Measurement";
const MODEL = "Model of ";
const MODEL_TITLE = `${MODEL}a measurement`;

/** "Model of a gas" is the user's own wording, and names no file. */
const namesFile = (title: string) => title.startsWith(MODEL) && !/^Model of (an?|the) /.test(title);

/** A measurement is named after its file, and a model after its measurement, which may be gone. */
function fileNameOf({ measurement, title }: Scene): string | undefined {
  if (measurement && !measurement.simulated) return measurement.name;
  return namesFile(title) ? title.slice(MODEL.length) : undefined;
}

function unnamed(scene: Scene): Scene {
  const { measurement, title } = scene;
  const file = fileNameOf(scene);
  if (file === undefined) return scene;
  return {
    ...scene,
    title: title.startsWith(MODEL) || title === file ? MODEL_TITLE : title,
    ...(measurement && { measurement: { ...measurement, name: NAME } }),
  };
}

/** A pinned model goes by its title, or by the start of its measurement's name. */
function unnamedPin(pin: SavedPin, place: number): SavedPin {
  const file = fileNameOf(pin.scene);
  const base = pin.name.replace(/ \(\d+\)$/, "");
  const named = namesFile(base) || (file && (file.includes(base) || base.includes(file)));
  return { ...pin, scene: unnamed(pin.scene), name: named ? `${NAME} ${place + 1}` : pin.name };
}

/** A data file is often named after a student, so its name stays on this device. */
function withoutFileNames(session: Session): Session {
  return { ...session, scene: unnamed(session.scene), pins: session.pins.map(unnamedPin) };
}

const MYSTERY_TITLE = "Mystery mass";

/** Words that weigh one body against another, and any number with a unit of mass. */
const WEIGHING = /equal|same|twice|double|half|times|heav|light|\d\s*(×|:\s*\d|k?g\b)|\bm\S?\s*=/i;
/** A name may give a mass rounded. */
const ROUNDED = 0.01;

/** Whether a title or a pin's name might tell the mass, or name a scene in which to look it up. */
function tells(name: string, masses: number[]): boolean {
  if (WEIGHING.test(name) || BUILT_IN_SCENES.some(({ input }) => name.includes(input.title))) {
    return true;
  }
  const numbers = name.replaceAll(/ball \d+/gi, "").match(/\d*[.,]?\d+/g) ?? [];
  return numbers.some((number) =>
    masses.some((mass) => Math.abs(Number(number.replace(",", ".")) - mass) <= ROUNDED * mass),
  );
}

/**
 * A session without the words and settings that would give an assignment's answer away. It is used
 * as a step is shown or printed, and as an assignment's link is opened.
 */
export function forStudents(session: Session): Session {
  if (!session.assignment) return session;
  const { mystery } = session.assignment;
  const hidden = mystery && session.scene.balls.at(mystery.ball);
  const isTelling = (name: string, { balls }: Scene) =>
    Boolean(hidden && tells(name, [hidden.mass, balls.at(mystery.ball)?.mass ?? hidden.mass]));
  const plain = (scene: Scene) =>
    patched(scene, {
      description: undefined,
      balls: scene.balls.map((ball) =>
        ball.name && isTelling(ball.name, scene) ? patched(ball, { name: undefined }) : ball,
      ),
      title: isTelling(scene.title, scene) ? MYSTERY_TITLE : scene.title,
    });
  const pins = session.pins.map((pin, place) => ({
    ...pin,
    name: isTelling(pin.name, pin.scene) ? `Pinned run ${place + 1}` : pin.name,
    scene: plain(pin.scene),
  }));

  // A sweep's range stays when the sweep is put away, and that of a mass begins as m/8 to 8m.
  const { comparison } = session;
  const { parameter } = comparison.sweep;
  const sweepsHidden =
    parameter.kind === "mass" &&
    parameter.body.kind === "ball" &&
    parameter.body.index === mystery?.ball;
  const unswept =
    comparison.mode === "sweep"
      ? DEFAULT_COMPARISON
      : { ...comparison, sweep: DEFAULT_COMPARISON.sweep };
  return {
    ...session,
    scene: plain(session.scene),
    pins,
    comparison: sweepsHidden ? unswept : comparison,
  };
}

/** Firefox opens no address of more than 1,048,576 characters. */
export const LONGEST_LINK = 1_000_000;
const INSTEAD = "Use Save, and send the scene file instead.";

/** A session as other people are to have it. */
export function forOthers(own: Session): Session {
  return forStudents(withoutFileNames(own.predicting ? fromTheStart(own) : own));
}

/** A session's code, or why no link could open it. */
export function codeFor(session: Session): { code: string; refusal: string | null } {
  const refuse = (refusal: string) => ({ code: "", refusal });
  try {
    const code = pack(session);
    if (code.length <= LONGEST_LINK) return { code, refusal: null };
    const length = code.length.toLocaleString("en");
    return refuse(`This set-up is too large for a link: it takes ${length} characters. ${INSTEAD}`);
  } catch (error) {
    return refuse(`No link can hold this set-up. ${describeError(error)} ${INSTEAD}`);
  }
}

function withPinsAt(session: Session, places: number[]): Session {
  const pins = session.pins.filter((_, place) => places.includes(place));
  let { beside } = session.comparison;
  if (beside?.kind === "pin") {
    const id = pins.indexOf(session.pins[beside.id]);
    beside = id < 0 ? null : { kind: "pin", id };
  }
  return { ...session, pins, comparison: { ...session.comparison, beside } };
}

/** A session from `forOthers`, with the pins at these places. */
export function setUpHandout(session: Session, pins: number[]): Handout {
  const code = pack(withPinsAt(session, pins));
  return { kind: "set-up", id: checkOf(code), title: session.scene.title, code };
}

/** What a session holds, in words. */
export function contentsOf({ pins, comparison }: Session): string {
  const parts = [
    "the scene",
    pins.length > 0 && `${pins.length} pinned ${pins.length > 1 ? "runs" : "run"}`,
    comparison.mode !== "runs" && `the ${comparison.mode}`,
    comparison.beside !== null && "the second stage",
    "what the stage and the charts show",
  ];
  return new Intl.ListFormat("en-GB").format(parts.filter((part) => part !== false));
}
