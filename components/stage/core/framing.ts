import type { StoreApi } from "zustand";
import type { Setup } from "../../../physics/index.ts";
import {
  boundsAt,
  contains,
  homeBounds,
  include,
  isFramedByBox,
  passingBounds,
  span,
  typicalSpeed,
  type Bounds,
  type Path,
} from "../../../src/scene/edits/framing.ts";
import { movableCount } from "../../../src/scene/kinds/index.ts";
import { LAB, startSeenFrom } from "../../../src/frames/frame.ts";
import { SMALL_SCENE } from "../../../src/run/recording.ts";
import type { Lab } from "../../../src/store/store.ts";
import type { Viewpoint } from "./viewpoint.ts";

/** Pixels kept free round the picture, for the walls. */
const MARGIN = 16;
/** Whatever floats over one edge may push the picture in by this share of the stage at most. */
const MOST_COVERED = 0.36;
/** The share of the stage's height that the arrow of a typical speed takes. */
export const ARROW_SHARE = 0.3;
const GLIDE_MS = 250;

export const mayGlide = () => !globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;

/** The share of a glide that is still to go. */
export function glideLeft(since: number, now: number): number {
  return Math.max(0, 1 - (now - since) / GLIDE_MS) ** 2;
}

/** The pixels that are left for the picture by what floats over the stage. */
export function roomOf(view: Viewpoint) {
  const keys = Math.max(0, ...view.keys.map((key) => view.height - key.top));
  const left = Math.min(view.covered.left, MOST_COVERED * view.width) + MARGIN;
  const [top, bottom] = [view.covered.top - MARGIN / 4, keys].map(
    (covered) => Math.min(covered, MOST_COVERED * view.height) + MARGIN,
  );
  const width = Math.max(1, view.width - left - MARGIN);
  return { left, top, bottom, width, height: Math.max(1, view.height - top - bottom) };
}

/** Whether the box moves through the frame on show. Following it would undo the frame. */
function boxMovesInFrame({ setup, referenceFrame: { kind } }: Lab): boolean {
  return setup.box !== null && kind !== "lab" && kind !== "box";
}

/** Stands in for the forecast in framing open space: the same room on both sides tells nothing. */
function roomToPredict(setup: Setup): Path[] {
  const { left, right, bottom, top } = homeBounds(setup, []);
  const [room, y] = [0.3 * (right - left), (bottom + top) / 2];
  return [{ body: 0, points: Float64Array.of(0, left - room, y, 0, right + room, y) }];
}

/** About the share of the framed width that the arrow of a typical speed takes. */
const ARROW_WIDTH = 0.23;

/** Widens open space to hold each body's arrow at the end of its path, if that end is in view. */
function withLastArrows(bounds: Bounds, paths: Path[], speed: number): Bounds {
  const wider = { ...bounds };
  for (const { points } of paths.filter((path) => path.points.length >= 6)) {
    const [before, fromX, fromY, t, x, y] = points.subarray(-6);
    if (t === before || !contains(bounds, { left: x, right: x, bottom: y, top: y })) continue;
    const [vx, vy] = [x - fromX, y - fromY].map((step) => step / (t - before) / speed);
    const reach = (ARROW_WIDTH * span(bounds)) / Math.max(1, Math.hypot(vx, vy) / 1.7);
    include(wider, x + reach * vx, y + reach * vy, 0);
  }
  return wider;
}

/** Points one stage's viewpoint at the scene, frame by frame. */
export class Framing {
  private home: { bounds: Bounds; seen: Setup } | null = null;
  private frame = LAB;
  private setup: Setup | null = null;
  private forecast: Lab["forecast"] | null = null;
  private sceneEpoch = -1;
  /** The scene as it was opened: until it is edited, its framing is chosen afresh. */
  private opened: Setup | null = null;
  private speed = 1;
  private glide: { x: number; y: number; scale: number; since: number } | null = null;
  private readonly viewpoint: Viewpoint;

  constructor(viewpoint: Viewpoint) {
    this.viewpoint = viewpoint;
  }

  /** Returns true while the view is still gliding to its place. */
  update(lab: Lab, now: number): boolean {
    const view = this.viewpoint;
    if (view.held) return false;
    const { bounds, seen } = this.chooseHome(lab, now);
    view.framed = boxMovesInFrame(lab) ? bounds : boundsAt(bounds, seen, lab.present.world);
    const { left, right, bottom, top } = view.framed;
    const { width, height, ...margin } = roomOf(view);
    const fitted = Math.min(width / (right - left), height / (top - bottom));
    view.scale = view.zoom * fitted;
    // The picture is pushed aside only as far as it must be.
    const spare = (view.width - (right - left) * fitted) / 2;
    view.x = (left + right) / 2 + view.pan[0] - Math.max(0, margin.left - spare) / fitted;
    view.y = (bottom + top) / 2 + view.pan[1] + (margin.top - margin.bottom) / 2 / fitted;
    view.arrowScale = (ARROW_SHARE * Math.min(width, height)) / this.speed;

    const { glide } = this;
    const remaining = glide ? glideLeft(glide.since, now) : 0;
    if (!glide || remaining === 0) return false;
    view.x += remaining * (glide.x - view.x);
    view.y += remaining * (glide.y - view.y);
    view.scale *= (glide.scale / view.scale) ** remaining;
    return true;
  }

  private chooseHome(lab: Lab, now: number): { bounds: Bounds; seen: Setup } {
    const { scene, setup, forecast, sceneEpoch, referenceFrame: frame } = lab;
    const byBox = isFramedByBox(setup) && !boxMovesInFrame(lab);
    const afresh = sceneEpoch !== this.sceneEpoch || frame !== this.frame;
    const same = setup === this.setup && (byBox || forecast === this.forecast);
    if (this.home && same && !afresh) return this.home;
    if (afresh) {
      [this.sceneEpoch, this.frame, this.opened, this.glide] = [sceneEpoch, frame, setup, null];
      Object.assign(this.viewpoint, { zoom: 1, pan: [0, 0] });
    }
    [this.setup, this.forecast] = [setup, forecast];

    const seen = startSeenFrom(frame, setup);
    // A big scene forecasts only what is selected, and selecting must not move the camera.
    const known = lab.concealed ? roomToPredict(seen) : forecast;
    const paths = movableCount(setup) <= SMALL_SCENE ? known : [];
    const travelled = (boxMovesInFrame(lab) ? passingBounds : homeBounds)(seen, paths);
    // Arrows keep the lab's scale, so that a change of frame shows in their lengths.
    const speed = typicalSpeed(setup, travelled, scene.duration);
    const wanted = setup.box ? travelled : withLastArrows(travelled, paths, speed);
    const home = this.home?.bounds;
    if (!home || setup === this.opened) {
      this.speed = speed;
      return (this.home = { bounds: wanted, seen });
    }
    // After an edit, the picture and the arrows keep their scale for as long as it suits the scene.
    if (speed > 2.5 * this.speed || speed < this.speed / 8) this.speed = speed;
    const suits = contains(home, wanted) && span(wanted) > span(home) / 4;
    if (suits && !byBox) return (this.home = { bounds: home, seen });
    if (mayGlide() && (!contains(wanted, home) || !contains(home, wanted))) {
      const { x, y, scale } = this.viewpoint;
      this.glide = { x, y, scale, since: now };
    }
    return (this.home = { bounds: wanted, seen });
  }
}

export type Aimer = Pick<Framing, "update">;

interface Slot {
  viewpoint: Viewpoint;
  lab: StoreApi<Lab>;
  framing: Aimer;
  repaint: () => void;
}

/** Two versions of one scene in open space both show the region that holds them both. */
function shareWindow(a: Viewpoint, b: Viewpoint): void {
  const span = (axis: "x" | "y", side: "width" | "height") => {
    const ends = [a, b].flatMap((view) =>
      [-1, 1].map((sign) => view[axis] + (sign * view[side]) / 2 / view.scale),
    );
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    return { middle: (low + high) / 2, scale: a[side] / (high - low) };
  };
  const [across, up] = [span("x", "width"), span("y", "height")];
  const shared = { x: across.middle, y: up.middle, scale: Math.min(across.scale, up.scale) };
  Object.assign(a, shared);
  Object.assign(b, shared);
}

/** Each is framed by itself. Two solid ones share a zoom, and two versions of one scene a scale. */
function aimInSpace(first: Slot, second: Slot, now: number): boolean {
  const [a, b] = [first.viewpoint, second.viewpoint];
  const [here, there] = [first.lab.getState(), second.lab.getState()];
  const gliding = first.framing.update(here, now);
  const both = a.space && b.space;
  if (both) Object.assign(b, { zoom: a.zoom, pan: a.pan });
  const otherGliding = second.framing.update(there, now);
  if (both && here.scene.title === there.scene.title) {
    a.scale = b.scale = Math.min(a.scale, b.scale);
    a.arrowScale = b.arrowScale = Math.min(a.arrowScale, b.arrowScale);
  }
  return gliding || otherGliding;
}

/** Aims the stages that are on show. Two have one scale, for lengths and for arrows alike. */
export class Cameras {
  private readonly slots: (Slot | null)[] = [null, null];

  /** Returns the function that takes the stage away again. */
  add(slot: Slot, second: boolean): () => void {
    const place = second ? 1 : 0;
    this.slots[place] = slot;
    this.redraw();
    return () => {
      this.slots[place] = null;
      this.redraw();
    };
  }

  redraw(): void {
    for (const slot of this.slots) slot?.repaint();
  }

  /** Returns true while a view is still gliding to its place. */
  aim(now: number): boolean {
    const [first, second] = this.slots;
    if (!first) return false;
    const a = first.viewpoint;
    if (!second || a.held) return first.framing.update(first.lab.getState(), now);
    const b = second.viewpoint;
    if (a.space || b.space) return aimInSpace(first, second, now);
    // Both are framed for the taller of their keys, so that they stand level.
    const ownKeys = a.keys;
    a.keys = [...a.keys, ...b.keys];
    const gliding = first.framing.update(first.lab.getState(), now);
    // Legends can take room from the first stage alone, and both are framed for what is left.
    const size = { width: b.width, height: b.height, covered: b.covered, keys: b.keys };
    const update = () => {
      const { width, height, covered, keys, zoom, pan } = a;
      Object.assign(b, { width, height, covered, keys, zoom, pan });
      return second.framing.update(second.lab.getState(), now);
    };
    let otherGliding = update();
    // A framing that meets a new scene drops the zoom.
    if (b.zoom !== a.zoom) otherGliding = update();

    const [here, there] = [first, second].map(({ lab }) => lab.getState().scene);
    if (!here.box && !there.box && here.title === there.title) shareWindow(a, b);
    else a.scale = b.scale = Math.min(a.scale, b.scale);
    a.arrowScale = b.arrowScale = Math.min(a.arrowScale, b.arrowScale);
    Object.assign(b, size);
    a.keys = ownKeys;
    // Nothing floats over the second stage's left, so its picture can stand in the middle.
    if (there.box && b.zoom === 1) b.x = (b.framed.left + b.framed.right) / 2;
    return gliding || otherGliding;
  }

  /** Turns the other stage's 3D camera to match this one's; without `from`, the first's. */
  orbit(from = this.slots[0]?.viewpoint): void {
    for (const slot of this.slots) {
      const to = slot?.viewpoint;
      if (!from?.perspective || !to || to === from || !to.space !== !from.space) continue;
      to.perspective?.position.copy(from.perspective.position);
      to.perspective?.quaternion.copy(from.perspective.quaternion);
      if (to.space) Object.assign(to, { zoom: from.zoom, pan: from.pan });
    }
    this.redraw();
  }
}
