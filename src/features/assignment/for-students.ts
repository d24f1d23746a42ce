import { DEFAULT_COMPARISON } from "../../run/comparison.ts";
import { patched } from "../../scene/edits/scene-edits.ts";
import { BUILT_IN_SCENES } from "../../scene/built-in/index.ts";
import type { Scene } from "../../scene/scene.ts";
import type { SetUp } from "../share/set-up.ts";
import type { Assignment } from "./assignment.ts";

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
 * A set-up without the words and settings that would give an assignment's answer away. It is used
 * as a link is made, and again as one is opened, since an older link may hold them.
 */
export function forStudents(setUp: SetUp, { mystery }: Assignment): SetUp {
  const hidden = mystery && setUp.scene.balls.at(mystery.ball);
  const isTelling = (name: string, { balls }: Scene) =>
    Boolean(hidden && tells(name, [hidden.mass, balls.at(mystery.ball)?.mass ?? hidden.mass]));
  const plain = (scene: Scene) =>
    patched(scene, {
      description: undefined,
      title: isTelling(scene.title, scene) ? MYSTERY_TITLE : scene.title,
    });
  const pins = setUp.pins.map((pin, place) => ({
    ...pin,
    name: isTelling(pin.name, pin.scene) ? `Pinned run ${place + 1}` : pin.name,
    scene: plain(pin.scene),
  }));

  // A sweep's range stays when the sweep is put away, and that of a mass begins as m/8 to 8m.
  const { comparison } = setUp;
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
    ...setUp,
    scene: plain(setUp.scene),
    pins,
    // The usual charts make way for those of velocity, so none of them can be the enlarged one.
    charts: hidden && !setUp.charts.motion ? { ...setUp.charts, enlarged: null } : setUp.charts,
    comparison: sweepsHidden ? unswept : comparison,
  };
}
