// Where the bodies have been, and where they were struck.
import type { Impact, Vector } from "../../../physics/index.ts";
import { happenedBy, readImpacts } from "../../../src/run/impact-list.ts";
import { pointBefore, positionAt } from "../../../src/run/path-points.ts";
import { SMALL_SCENE, type Forecast } from "../../../src/run/recording.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { boxKind } from "../../../src/scene/edits/scene-edits.ts";
import {
  bodyColor,
  bodyCount,
  movableCount,
  reachOf,
  refOf,
} from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { isSelected } from "../core/level-of-detail.ts";
import { clamp, type Painter } from "../core/painter.ts";
import type { Overlay } from "../core/stage-context.ts";
import { outlineOf, type Viewpoint } from "../core/viewpoint.ts";
import { coveredRadius, silhouetteOf, STAGE_KINDS } from "../kinds/index.ts";

const MOST_POINTS = 2000;
/** Points of a path that are nearer than this many pixels are drawn as one. */
const FINEST = 2;
/** All the tails together are this many times as long as the stage is wide. */
const TAILS = 1.6;
/** A tail fades in this many steps. */
const SHADES = 8;

/** A path in pixels, back in time from `now` for a length of `most`, with how far back each point is. */
function pathBehind(
  { points, z }: Forecast,
  time: number,
  now: Vector,
  view: Viewpoint,
  most: number,
) {
  const path = [{ pixel: now, back: 0 }];
  const last = pointBefore(points, time);
  for (let at = last; at >= Math.max(0, last - 3 * MOST_POINTS); at -= 3) {
    const pixel = view.toScreen(points[at + 1], points[at + 2], z?.[at / 3]);
    const before = path[path.length - 1];
    const step = distance(pixel, before.pixel);
    if (before.back >= most) break;
    if (step >= FINEST) path.push({ pixel, back: before.back + step });
  }
  return path;
}

function drawTail(
  painter: Painter,
  path: ReturnType<typeof pathBehind>,
  length: number,
  color: string,
  width: number,
): void {
  // Round ends would overlap where two shades meet.
  painter.context.lineCap = "butt";
  for (let shade = 0, from = 0; shade < SHADES && from < path.length - 1; shade++) {
    let to = from;
    while (to < path.length - 1 && path[to].back < (length * (shade + 1)) / SHADES) to++;
    const piece = path.slice(from, to + 1).map(({ pixel }) => pixel);
    painter.faded(0.36 * (1 - shade / SHADES), () => painter.line(piece, color, width));
    from = to;
  }
  painter.context.lineCap = "round";
}

/** A fading tail behind each body; or its whole path, if that is followed or being measured. */
export const drawTrails: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  const { trails, follow, ruler, protractor, momentumDiagram, centreOfMass } = lab.view;
  const measured =
    trails && !view.space && (ruler || protractor || momentumDiagram || centreOfMass);
  const count = bodyCount(lab.setup);
  const tail = (TAILS * view.width) / Math.max(2, lab.forecast.length);
  for (const forecast of lab.forecast) {
    const { body: id } = forecast;
    const body = refOf(lab.setup, id);
    const whole = measured || (follow && isSelected(lab, body));
    if (id >= count || !(trails || whole)) continue;
    const { centre, radius, color } = outlineOf(lab, view, body);
    const path = pathBehind(forecast, lab.time, centre, view, whole ? Infinity : tail);
    if (whole) {
      const pixels = path.map(({ pixel }) => pixel);
      painter.faded(0.8, () => painter.line(pixels, palette.floor, 5));
      painter.line(pixels, movableCount(lab.setup) <= SMALL_SCENE ? color : palette.ink, 2.25);
    } else drawTail(painter, path, tail, color, clamp(0.3 * radius, 2.5, 7));
  }
};

const MOST_MARKS = 12;
const MOST_RIPPLES = 3;
/** Seconds of the run for which a ring spreads from an impact. */
const RIPPLE = 0.35;

/** Dashed outlines of two balls as they touched. */
function drawGhosts(painter: Painter, lab: Lab, view: Viewpoint, { t, a, b }: Impact): void {
  for (const { body: id, points } of lab.forecast) {
    const body = refOf(lab.setup, id);
    const place = (id === a || id === b) && STAGE_KINDS[body.kind].solid && positionAt(points, t);
    if (!place) continue;
    const radius = reachOf(lab.setup, body) * view.scaleAt(...place);
    const color = bodyColor(lab.scene, body);
    painter.faded(0.6, () => painter.ring(view.toScreen(...place), radius, color, 1.25, [4, 5]));
  }
}

/** The overlay lies over the bodies, so what belongs on the floor is rubbed out where they are. */
function clearBodies(painter: Painter, lab: Lab, view: Viewpoint): void {
  const { context } = painter;
  context.globalCompositeOperation = "destination-out";
  for (const { body: id } of lab.forecast.filter(({ body }) => body < bodyCount(lab.setup))) {
    const outline = outlineOf(lab, view, refOf(lab.setup, id));
    context.beginPath();
    context.arc(...outline.centre, coveredRadius(outline) || 0, 0, 2 * Math.PI);
    painter.fill(painter.palette.ink);
    const corners = silhouetteOf(lab.setup, view, outline.body, outline);
    painter.polygon(corners, painter.palette.ink, painter.palette.ink, 1);
  }
  context.globalCompositeOperation = "source-over";
}

function latestImpacts({ recorded, run, setup, scene, time, view, referenceFrame }: Lab): Impact[] {
  // The strobe has marks of its own, and a crowd's would cover the stage.
  if (!view.trails || view.strobe || movableCount(setup) > SMALL_SCENE) return [];
  if (recorded?.run !== run) return [];
  const { impacts } = recorded.recording;
  const happened = happenedBy(impacts, time);
  // A moving wall would leave its marks behind in mid-air.
  const still = boxKind(scene.box) === "fixed" && referenceFrame.kind === "lab";
  const lasting = !scene.box || still || referenceFrame.kind === "box";
  const first = lasting ? 0 : happenedBy(impacts, time - RIPPLE);
  return readImpacts(impacts, Math.max(first, happened - MOST_MARKS), happened);
}

/** A spot at each of the latest impacts, which fades as others follow it. */
export const drawImpactMarks: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  const impacts = latestImpacts(lab);
  const meeting = impacts.findLast(({ b }) => b >= 0);
  if (meeting && !view.space && bodyCount(lab.setup) === 2) drawGhosts(painter, lab, view, meeting);
  const drawSpot = ({ x, y, z }: Impact, opacity: number) => {
    const at = view.toScreen(x, y, z);
    painter.faded(0.25 * opacity, () => painter.disc(at, 13 * painter.growth, palette.impact));
    painter.faded(opacity, () => {
      painter.disc(at, 6, palette.floor);
      painter.disc(at, 4.75, palette.impact);
    });
  };
  const fresh = impacts.filter(({ t }) => lab.time - t < RIPPLE).slice(-MOST_RIPPLES);
  impacts.slice(0, impacts.length - fresh.length).forEach((impact, i) => {
    drawSpot(impact, 1 - (impacts.length - 1 - i) / MOST_MARKS);
  });
  clearBodies(painter, lab, view);
  for (const impact of fresh) {
    const spread = (lab.time - impact.t) / RIPPLE;
    const at = view.toScreen(impact.x, impact.y, impact.z);
    painter.faded(1 - spread, () => painter.ring(at, 12 + 26 * spread, palette.impact, 2.5));
    drawSpot(impact, 1);
  }
  // A rolling die strikes so often that its marks would hide it.
  if (view.space) clearBodies(painter, lab, view);
};
