// Points the camera at a solid scene. As in the plane, three's space is in pixels about the middle of
// the picture: the camera keeps its distance, and a zoom scales the world.
import { PerspectiveCamera } from "three";
import {
  add3,
  cross3,
  dot3,
  norm,
  scale3,
  sub3,
  toVec3,
  type Setup,
  type Vec3,
  type Vector,
} from "../../../physics/index.ts";
import {
  cornersOfSize,
  holds,
  homeRegion,
  regionAt,
  showsWholeBox,
  sweptCorners,
  typicalRates,
  type Region,
} from "../../../src/scene/edits/space-framing.ts";
import { movableCount } from "../../../src/scene/kinds/index.ts";
import { SMALL_SCENE } from "../../../src/run/recording.ts";
import type { Lab } from "../../../src/store/store.ts";
import { toDegrees, toRadians } from "../../../src/text/rounding.ts";
import { ARROW_SHARE, glideLeft, mayGlide, roomOf, type Cameras } from "../core/framing.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import { unit } from "./rays.ts";

/** The camera's distance, in heights of the stage. */
const AWAY = 2.2;

/** From the scene to the camera: in front, to the right, and higher over a table than over a room. */
export function firstView(setup: Setup): Vec3 {
  const [width, height, depth] = setup.box?.solid?.size ?? [1, 1, 1];
  const low = height < 0.5 * Math.max(width, depth);
  const [round, up] = [width > 1.5 * depth ? 16 : 28, low ? 34 : 22].map(toRadians);
  return [Math.sin(round) * Math.cos(up), Math.sin(up), Math.cos(round) * Math.cos(up)];
}

/**
 * The pixels a metre at which some points just fill a room, seen from `away` pixels along `toEye`,
 * and how far right and up of the origin the middle of their picture then lies.
 */
export function fit(points: Vec3[], toEye: Vec3, away: number, room: Vector) {
  const right = unit(cross3([0, 1, 0], toEye));
  const axes = [right, cross3(toEye, right)];
  const spansAt = (scale: number) =>
    axes.map((axis) => {
      const seen = points.map(
        (p) => (dot3(p, axis) * scale) / (1 - (dot3(p, toEye) * scale) / away),
      );
      return [Math.min(...seen), Math.max(...seen)];
    });
  // Perspective makes the picture grow a little faster than the scale, so a few passes close in.
  let scale = Math.min(...room) / (2 * Math.max(...points.map((point) => norm(...point))));
  for (let pass = 0; pass < 5; pass++) {
    const spare = Math.min(...spansAt(scale).map(([low, high], i) => room[i] / (high - low)));
    scale *= spare ** 0.8;
  }
  const [across, up] = spansAt(scale).map(([low, high]) => (low + high) / 2);
  return { scale, middle: [across, up] };
}

/** As `fit` from the first view, but smaller if the points would not fit from where the eye is now. */
export function fitTurned(points: Vec3[], first: Vec3, now: Vec3, away: number, room: Vector) {
  const [opening, turned] = [first, now].map((toEye) => fit(points, toEye, away, room));
  const share = Math.min(1, opening.scale / turned.scale);
  return { scale: share * turned.scale, middle: turned.middle.map((pixels) => share * pixels) };
}

function between(from: Region, to: Region, share: number): Region {
  const mix = (a: Vec3, b: Vec3) => add3(a, scale3(sub3(b, a), share));
  return { centre: mix(from.centre, to.centre), size: mix(from.size, to.size) };
}

export class SolidFraming {
  readonly camera = new PerspectiveCamera(toDegrees(2 * Math.atan(0.5 / AWAY)));
  /** What it is framed to show, before any zoom. */
  region: Region = { centre: [0, 0, 0], size: [1, 1, 1] };
  /** The speed and the spin that have an arrow of the usual length. */
  rates = { speed: 1, spin: 1 };
  /** The camera's distance in pixels. */
  away = 1;
  private home = this.region;
  /** Null unless the box is shown whole. */
  private swept: Vec3[] | null = null;
  private toEye: Vec3 = [0, 0, 1];
  private seen: Pick<Lab, "setup" | "forecast" | "sceneEpoch"> | null = null;
  /** The scene as it was opened: until it is edited, its framing is chosen afresh. */
  private opened: Setup | null = null;
  private glide: { from: Region; since: number } | null = null;
  private readonly view: Viewpoint;
  private readonly cameras: Cameras;

  constructor(view: Viewpoint, cameras: Cameras) {
    this.view = view;
    this.cameras = cameras;
  }

  turnBack(): void {
    this.camera.position.set(...scale3(this.toEye, this.away));
    this.camera.lookAt(0, 0, 0);
    this.cameras.orbit();
  }

  /** Returns true while the view is still gliding to its place. */
  update(lab: Lab, now: number): boolean {
    const { view, camera } = this;
    if (view.held) return false;
    this.chooseHome(lab, now);
    const left = this.glide ? glideLeft(this.glide.since, now) : 0;
    const region = regionAt(this.home, lab.setup, lab.present.world);
    this.region = this.glide ? between(region, this.glide.from, left) : region;

    const room = roomOf(view);
    this.away = AWAY * view.height;
    const points = this.swept ?? cornersOfSize(this.region.size);
    const { scale, middle } = fitTurned(
      points,
      this.toEye,
      unit(camera.position.toArray()),
      this.away,
      [room.width, room.height],
    );
    [view.x, view.y, view.z] = add3(this.region.centre, toVec3(view.pan));
    view.scale = view.zoom * scale;
    view.arrowScale = (ARROW_SHARE * Math.min(room.width, room.height)) / this.rates.speed;

    const { width, height } = view;
    const shift = [width - 2 * room.left - room.width, height - 2 * room.top - room.height];
    Object.assign(camera, { near: this.away / 20, far: this.away * 20 });
    camera.position.setLength(this.away);
    camera.setViewOffset(
      width,
      height,
      shift[0] / 2 + middle[0],
      shift[1] / 2 - middle[1],
      width,
      height,
    );
    camera.updateMatrixWorld();
    return left > 0;
  }

  private chooseHome({ scene, setup, forecast, sceneEpoch, concealed }: Lab, now: number): void {
    const afresh = sceneEpoch !== this.seen?.sceneEpoch;
    if (!afresh && setup === this.seen?.setup && forecast === this.seen.forecast) return;
    this.seen = { setup, forecast, sceneEpoch };
    if (afresh) {
      [this.opened, this.glide, this.toEye] = [setup, null, firstView(setup)];
      Object.assign(this.view, { zoom: 1, pan: [0, 0] });
      this.turnBack();
    }
    // A big scene forecasts only what is selected, and selecting must not move the camera.
    const known = !concealed && movableCount(setup) <= SMALL_SCENE;
    const wanted = homeRegion(setup, known ? forecast : []);
    const rates = typicalRates(setup, wanted, scene.duration);
    this.swept = showsWholeBox(setup) ? sweptCorners(setup) : null;
    if (setup === this.opened) return void ([this.home, this.rates] = [wanted, rates]);

    // After an edit, the picture and the arrows keep their scale for as long as it suits the scene.
    for (const rate of ["speed", "spin"] as const) {
      const change = rates[rate] / this.rates[rate];
      if (change > 2.5 || change < 1 / 8) this.rates[rate] = rates[rate];
    }
    const suits = holds(this.home, wanted) && norm(...wanted.size) > norm(...this.home.size) / 4;
    if (suits && !this.swept) return;
    this.glide = mayGlide() && !this.swept ? { from: this.region, since: now } : null;
    this.home = wanted;
  }
}
