import type { Setup } from "../../physics/setup.ts";
import {
  boundsAt,
  boxMayTurn,
  contains,
  homeBounds,
  span,
  typicalSpeed,
  type Bounds,
} from "../../src/editing/framing.ts";
import { bodyCount } from "../../src/editing/bodies.ts";
import { SMALL_SCENE } from "../../src/run/bodies.ts";
import type { Lab } from "../../src/store/store.ts";
import type { Viewpoint } from "./viewpoint.ts";

/** Pixels kept free for the toolbar, and for the walls on every other side. */
const TOP_MARGIN = 56;
const MARGIN = 14;
/** Pixels kept free on the left for a key, unless the stage is too narrow to spare them. */
const KEY_MARGIN = 200;
const NARROW = 670;
/** The share of the stage's height that the arrow of a typical speed takes. */
const ARROW_SHARE = 0.3;
const GLIDE_MS = 250;

/** Points one stage's viewpoint at the scene, frame by frame. */
export class Framer {
  private home: Bounds | null = null;
  private setup: Setup | null = null;
  private forecast: Lab["forecast"] | null = null;
  private openings = -1;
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
    const { left, right, bottom, top } = boundsAt(
      this.chooseHome(lab, now),
      lab.setup,
      lab.present.world,
    );
    const wide = view.width > NARROW;
    const keyed = lab.view.colorBySpeed || lab.view.partition !== "none";
    // Keys push the picture aside only as far as they must, and shrink it only if that is not enough.
    const leftMargin = keyed && wide ? KEY_MARGIN : MARGIN;
    const width = Math.max(1, view.width - leftMargin - MARGIN);
    // Only the corner of a turning box ever reaches the top, and it fits between the buttons.
    const topMargin = boxMayTurn(lab.setup) && wide ? MARGIN : TOP_MARGIN;
    const height = Math.max(1, view.height - topMargin - MARGIN);
    view.scale = view.zoom * Math.min(width / (right - left), height / (top - bottom));
    const spare = (view.width - ((right - left) * view.scale) / view.zoom) / 2;
    view.x = (left + right) / 2 + view.pan[0] - Math.max(0, leftMargin - spare) / view.scale;
    view.y = (bottom + top) / 2 + view.pan[1] + (topMargin - MARGIN) / 2 / view.scale;
    view.arrowScale = (ARROW_SHARE * Math.min(width, height)) / this.speed;

    const { glide } = this;
    const remaining = glide ? Math.max(0, 1 - (now - glide.since) / GLIDE_MS) ** 2 : 0;
    if (!glide || remaining === 0) return false;
    view.x += remaining * (glide.x - view.x);
    view.y += remaining * (glide.y - view.y);
    view.scale *= (glide.scale / view.scale) ** remaining;
    return true;
  }

  private chooseHome({ scene, setup, forecast, openings }: Lab, now: number): Bounds {
    const same = setup === this.setup && (setup.box || forecast === this.forecast);
    if (this.home && same && openings === this.openings) return this.home;
    if (openings !== this.openings) {
      [this.openings, this.opened, this.glide] = [openings, setup, null];
      Object.assign(this.viewpoint, { zoom: 1, pan: [0, 0] });
    }
    [this.setup, this.forecast] = [setup, forecast];

    // A big scene forecasts only what is selected, and selecting must not move the camera.
    const wanted = homeBounds(setup, bodyCount(setup) <= SMALL_SCENE ? forecast : []);
    const speed = typicalSpeed(setup, wanted, scene.duration);
    if (!this.home || setup === this.opened) {
      this.speed = speed;
      return (this.home = wanted);
    }
    // After an edit, the picture and the arrows keep their scale for as long as it will serve.
    if (speed > 2.5 * this.speed || speed < this.speed / 8) this.speed = speed;
    const serves = contains(this.home, wanted) && span(wanted) > span(this.home) / 4;
    if (serves && !setup.box) return this.home;
    if (!contains(wanted, this.home) || !contains(this.home, wanted)) {
      const { x, y, scale } = this.viewpoint;
      this.glide = { x, y, scale, since: now };
    }
    return (this.home = wanted);
  }
}
