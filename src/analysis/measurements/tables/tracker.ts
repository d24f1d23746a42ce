import { checkShape, plainText, quoted, ReadingError, type Column, type Table } from "./table.ts";
import { PIXELS } from "./units.ts";
import { walkXml } from "./zip-and-xml.ts";

/** A property of a .trk file, merged with the object that it holds. */
interface Property {
  name: string;
  type: string;
  text: string;
  children: Property[];
}

const KILOGRAMS = new Map([
  ["kg", 1],
  ["g", 0.001],
]);

function treeOf(xml: string): Property {
  const path: Property[] = [{ name: "", type: "", text: "", children: [] }];
  walkXml(xml, {
    open(tag, attribute) {
      const parent = path.at(-1)!;
      if (tag === "object") parent.type = attribute("class");
      if (tag !== "property") return;
      path.push({ name: attribute("name"), type: "", text: "", children: [] });
      parent.children.push(path.at(-1)!);
    },
    close(tag, text) {
      if (tag === "property") path.pop()!.text = text.trim();
    },
  });
  return path[0];
}

const child = (parent: Property | undefined, name: string) =>
  parent?.children.find((each) => each.name === name);
const numberIn = (parent: Property | undefined, name: string, otherwise = NaN) =>
  Number(child(parent, name)?.text || otherwise);

function byFrame(owner: Property | undefined): Map<number, Property> {
  const entries = child(owner, "framedata")?.children ?? [];
  return new Map(entries.map((entry) => [Number(entry.name.slice(1, -1)), entry]));
}

/** Undoes px = x₀ + sx (x cos a − y sin a) and py = y₀ − sy (x sin a + y cos a). */
function toWorld(point: Property | undefined, axes: Property | undefined): number[] {
  const right = (numberIn(point, "x") - numberIn(axes, "xorigin", 0)) / numberIn(axes, "xscale", 1);
  const up = (numberIn(axes, "yorigin", 0) - numberIn(point, "y")) / numberIn(axes, "yscale", 1);
  const angle = (numberIn(axes, "angle", 0) * Math.PI) / 180;
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  return [c * right + s * up, c * up - s * right];
}

/** The axes are stored at the frames where they change, and hold until the next. */
function axesAt(frames: number[], coords: Property | undefined): (Property | undefined)[] {
  const keys = [...byFrame(coords)].sort(([a], [b]) => a - b);
  let at = 0;
  return frames.map((frame) => {
    while (keys[at + 1]?.[0] <= frame) at++;
    return keys[at]?.[1];
  });
}

/**
 * The time from the clip's start to each frame, in ms. A phone's frames are uneven, and `interval` is
 * only their mean. It still sets the scale, since the user changes it for a slow-motion video.
 */
function frameClock(clip: Property | undefined, interval: number): (frame: number) => number {
  const start = numberIn(clip, "startframe", 0);
  const list = child(child(child(clip, "video"), "start_times"), "array")?.text ?? "";
  const times = list.replace(/[{}]/g, "").split(",").map(Number);
  const length = (numberIn(clip, "stepcount", Infinity) - 1) * numberIn(clip, "stepsize", 1);
  const end = Math.min(start + length, times.length - 1);
  const mean = (times[end] - times[start]) / (end - start);
  return (frame) => interval * (mean > 0 ? (times[frame] - times[start]) / mean : frame - start);
}

const cellOf = (value: number) =>
  Number.isFinite(value) ? String(Number(value.toPrecision(12))) : "";

/** The point masses' names, masses and paths. Nothing else, such as the author, leaves here. */
export function trackerTable(xml: string): Table {
  const root = treeOf(xml);
  const tracks = (child(root, "tracks")?.children ?? [])
    .filter(({ type }) => type.endsWith(".PointMass"))
    .map((track) => ({ track, points: byFrame(track) }))
    .filter(({ points }) => points.size > 0);
  if (tracks.length === 0)
    throw new ReadingError("This Tracker file holds no positions: no point mass is marked in it.");

  const clip = child(root, "videoclip");
  const [start, stride] = [numberIn(clip, "startframe", 0), numberIn(clip, "stepsize", 1)];
  const isStep = (step: number) =>
    Number.isInteger(step) && step >= 0 && step < numberIn(clip, "stepcount", Infinity);
  const marked = [...new Set(tracks.flatMap(({ points }) => [...points.keys()]))];
  const frames = marked.filter((frame) => isStep((frame - start) / stride)).sort((a, b) => a - b);
  checkShape(frames.length, 1 + 2 * tracks.length);
  const notes =
    frames.length < marked.length
      ? ["Marks outside the steps of Tracker's clip were left out."]
      : [];
  if (child(root, "referenceframe"))
    notes.push("Positions are in Tracker's own axes, not in its chosen reference frame.");

  const interval = numberIn(child(root, "clipcontrol"), "delta_t");
  const sinceStart = frameClock(clip, interval);
  const timeOf = (frame: number) => (numberIn(clip, "starttime", 0) + sinceStart(frame)) / 1000;
  const time: Column =
    interval > 0
      ? { header: "t", group: "", unit: "s", cells: frames.map((frame) => cellOf(timeOf(frame))) }
      : { header: "frame", group: "", unit: "", cells: frames.map(String) };
  const axes = axesAt(frames, child(root, "coords"));
  const scaled = axes.some((each) => numberIn(each, "xscale", 1) !== 1);
  const unit = scaled ? plainText(child(root, "length_unit")?.text ?? "") : PIXELS;
  // Tracker gives every mass the value 1 until it is told another.
  const weighed = tracks.some(({ track }) => numberIn(track, "mass", 1) !== 1);
  const massUnit = child(root, "mass_unit")?.text;
  const kilograms = KILOGRAMS.get(massUnit?.toLowerCase() || "kg") ?? NaN;
  if (weighed && !massUnit)
    notes.push("The file's masses have no unit, so kilograms were assumed.");
  else if (weighed && Number.isNaN(kilograms))
    notes.push(`The file's masses were not used, as their unit ${quoted(massUnit!)} is not known.`);
  const positions = tracks.flatMap(({ track, points }) => {
    const path = frames.map((frame, row) => toWorld(points.get(frame), axes[row]));
    const mass = numberIn(track, "mass") * kilograms;
    return ["x", "y"].map((header, axis) => ({
      header,
      group: plainText(child(track, "name")?.text ?? ""),
      unit,
      cells: path.map((point) => cellOf(point[axis])),
      ...(weighed && mass > 0 && { mass }),
    }));
  });
  return {
    name: "",
    columns: [time, ...positions],
    lines: frames.map((_, row) => row + 1),
    pointIsDecimal: true,
    notes,
  };
}
