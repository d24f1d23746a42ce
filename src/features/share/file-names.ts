import type { SavedPin } from "../../run/pins.ts";
import type { Scene } from "../../scene/scene.ts";
import type { SetUp } from "./set-up.ts";

const NAME = "Measurement";
const MODEL = "Model of ";
const MODEL_TITLE = `${MODEL}a measurement`;

/** A measurement is named after its file, and a model after its measurement. */
function unnamed(scene: Scene): Scene {
  const { measurement, title } = scene;
  if (!measurement || measurement.simulated) return scene;
  return {
    ...scene,
    title: title.startsWith(MODEL) || title === measurement.name ? MODEL_TITLE : title,
    measurement: { ...measurement, name: NAME },
  };
}

/** A pinned model goes by its title, or by the start of its measurement's name. */
function unnamedPin(pin: SavedPin, place: number): SavedPin {
  const scene = unnamed(pin.scene);
  const file = pin.scene.measurement?.name;
  if (scene === pin.scene || file === undefined) return pin;
  const base = pin.name.replace(/ \(\d+\)$/, "");
  const named = base.startsWith(MODEL) || file.includes(base) || base.includes(file);
  return { ...pin, scene, name: named ? `${NAME} ${place + 1}` : pin.name };
}

/** A data file is often named after a student, so its name stays on this device. */
export function withoutFileNames(setUp: SetUp): SetUp {
  return { ...setUp, scene: unnamed(setUp.scene), pins: setUp.pins.map(unnamedPin) };
}
