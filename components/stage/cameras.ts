import type { StoreApi } from "zustand";
import type { Lab } from "../../src/store/store.ts";
import { Framer } from "./framer.ts";
import type { Viewpoint } from "./viewpoint.ts";

interface Seat {
  viewpoint: Viewpoint;
  lab: StoreApi<Lab>;
  framer: Framer;
  repaint: () => void;
}

/** Two versions of one scene in open space are seen through one window on the world. */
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

/** Aims the stages that are on show. Two have one scale, for lengths and for arrows alike. */
export class Cameras {
  private readonly seats: (Seat | null)[] = [null, null];

  /** Returns the function that takes the stage away again. */
  add(viewpoint: Viewpoint, lab: StoreApi<Lab>, second: boolean, repaint: () => void): () => void {
    const place = second ? 1 : 0;
    this.seats[place] = { viewpoint, lab, repaint, framer: new Framer(viewpoint) };
    this.redraw();
    return () => {
      this.seats[place] = null;
      this.redraw();
    };
  }

  redraw(): void {
    for (const seat of this.seats) seat?.repaint();
  }

  /** Returns true while a view is still gliding to its place. */
  aim(now: number): boolean {
    const [first, second] = this.seats;
    if (!first) return false;
    const gliding = first.framer.update(first.lab.getState(), now);
    const a = first.viewpoint;
    if (!second || a.held) return gliding;
    const b = second.viewpoint;
    // Keys can take room from the first stage alone, and both are framed for what is left.
    const size = { width: b.width, height: b.height };
    const update = () => {
      Object.assign(b, { width: a.width, height: a.height, zoom: a.zoom, pan: a.pan });
      return second.framer.update(second.lab.getState(), now);
    };
    let otherGliding = update();
    // A framer that meets a new scene drops the zoom.
    if (b.zoom !== a.zoom) otherGliding = update();

    const [here, there] = [first, second].map(({ lab }) => lab.getState().scene);
    if (!here.box && !there.box && here.title === there.title) shareWindow(a, b);
    else a.scale = b.scale = Math.min(a.scale, b.scale);
    a.arrowScale = b.arrowScale = Math.min(a.arrowScale, b.arrowScale);
    Object.assign(b, size);
    return gliding || otherGliding;
  }

  /** Turns the other stage's 3D camera to match this one's; without `from`, the first's. */
  orbit(from = this.seats[0]?.viewpoint): void {
    for (const seat of this.seats) {
      if (!from?.perspective || seat?.viewpoint === from) continue;
      seat?.viewpoint.perspective?.position.copy(from.perspective.position);
      seat?.viewpoint.perspective?.quaternion.copy(from.perspective.quaternion);
    }
    this.redraw();
  }
}
