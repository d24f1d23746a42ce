import { FloorPlan, type Area } from "./floor-plan.ts";
import type { Random } from "./random.ts";

/** Random placing jams near a packing of 0.55, and grows slow well before. */
const SCATTER_BELOW = 0.4;
/** Small balls fill the gaps between large ones, but even they jam before this. */
const MIXED_JAM = 0.6;
const TRIES_A_BALL = 40;
const SPARE_TRIES = 20_000;
/** Lattice neighbours keep this many diameters apart, so that none starts touching. */
const TIGHTEST = 1.001;
const ROW_HEIGHT = Math.sqrt(3) / 2;

/** Where a gas may go, and what stands there. */
export interface Room {
  area: Area;
  /** x, y and radius of each. */
  obstacles: number[];
}

function planRoom({ area, obstacles }: Room, radii: Float64Array): FloorPlan {
  const plan = new FloorPlan(area, radii[0], radii.length + obstacles.length / 3);
  for (let at = 0; at < obstacles.length; at += 3) {
    plan.add(obstacles[at], obstacles[at + 1], obstacles[at + 2]);
  }
  return plan;
}

/** Drops each ball at random until it lands clear. */
function scatter(room: Room, radii: Float64Array, random: Random): number[] | null {
  const { left, bottom, width, height } = room.area;
  const plan = planRoom(room, radii);
  const places: number[] = [];
  let tries = SPARE_TRIES + TRIES_A_BALL * radii.length;
  while (places.length < 2 * radii.length) {
    if (tries-- === 0) return null;
    const radius = radii[places.length / 2];
    const x = left + radius + random() * (width - 2 * radius);
    const y = bottom + radius + random() * (height - 2 * radius);
    if (!plan.isFree(x, y, radius)) continue;
    plan.add(x, y, radius);
    places.push(x, y);
  }
  return places;
}

/** The sites of a triangular lattice, stretched to the area, where a disc `spacing` wide is clear. */
function latticeSites(area: Area, plan: FloorPlan, spacing: number, radius: number): number[] {
  const across = area.width - spacing;
  const up = area.height - spacing;
  if (across < 0 || up < 0) return [];
  // Odd rows are shifted by half a column, which needs room for half a spacing.
  const halfSteps = Math.floor((2 * across) / spacing);
  const rowSteps = Math.floor(up / (halfSteps > 0 ? ROW_HEIGHT * spacing : spacing));
  const sites: number[] = [];
  for (let row = 0; row <= rowSteps; row++) {
    const y = area.bottom + spacing / 2 + up * (rowSteps > 0 ? row / rowSteps : 0.5);
    for (let half = halfSteps > 0 ? row % 2 : 0; half <= halfSteps; half += 2) {
      const x = area.left + spacing / 2 + across * (halfSteps > 0 ? half / halfSteps : 0.5);
      if (plan.isFree(x, y, radius)) sites.push(x, y);
    }
  }
  return sites;
}

/** Gives each ball a random site of the widest lattice that has enough, and shakes it there. */
function onLattice(room: Room, radii: Float64Array, random: Random): number[] | null {
  const { area } = room;
  const plan = planRoom(room, radii);
  const tightest = 2 * radii[0] * TIGHTEST;
  const widest = Math.sqrt((area.width * area.height) / (ROW_HEIGHT * radii.length));
  let spacing = Math.max(widest, tightest);
  let sites = latticeSites(area, plan, spacing, radii[0]);
  for (let shrink = 0.01; sites.length < 2 * radii.length; shrink *= 1.5) {
    // Past this, the lattice has several times the sites needed, so the area is all but taken.
    if (spacing === tightest || shrink > 0.5) return null;
    spacing = Math.max(spacing * (1 - shrink), tightest);
    sites = latticeSites(area, plan, spacing, radii[0]);
  }
  const places: number[] = [];
  for (const radius of radii) {
    const site = 2 * Math.floor((random() * sites.length) / 2);
    const [x, y] = [sites[site], sites[site + 1]];
    sites[site] = sites[sites.length - 2];
    sites[site + 1] = sites[sites.length - 1];
    sites.length -= 2;
    const play = (spacing / 2 - radius) * Math.SQRT2;
    const shakenX = x + (random() - 0.5) * play;
    const shakenY = y + (random() - 0.5) * play;
    if (plan.isFree(shakenX, shakenY, radius)) places.push(shakenX, shakenY);
    else places.push(x, y);
  }
  return places;
}

/** The last resort for mixed sizes: close rows of like balls, the largest at the bottom. */
function inRows(room: Room, radii: Float64Array): number[] | null {
  const { left, bottom, width, height } = room.area;
  const plan = planRoom(room, radii);
  const places: number[] = [];
  let tries = SPARE_TRIES + TRIES_A_BALL * radii.length;
  let [across, up, rowHeight] = [0, 0, 0];
  while (places.length < 2 * radii.length) {
    const radius = radii[places.length / 2];
    const side = 2 * radius * TIGHTEST;
    if (across + side > width) [across, up] = [0, up + rowHeight];
    if (across === 0) rowHeight = side;
    if (side > width || up + side > height || tries-- === 0) return null;
    const [x, y] = [left + across + side / 2, bottom + up + side / 2];
    if (plan.isFree(x, y, radius)) places.push(x, y);
    across += side;
  }
  return places;
}

/** The share of the area that the balls would cover. */
export function packing({ width, height }: Area, radii: Float64Array): number {
  return radii.reduce((sum, radius) => sum + Math.PI * radius * radius, 0) / (width * height);
}

/** x and y for balls of these radii, given largest first; null if they do not fit. */
export function placeGas(room: Room, radii: Float64Array, random: Random): number[] | null {
  const { width, height } = room.area;
  const share = packing(room.area, radii);
  if (share > 0.91 || 2 * radii[0] > Math.min(width, height)) return null;
  if (share < SCATTER_BELOW) {
    return scatter(room, radii, random) ?? onLattice(room, radii, random) ?? inRows(room, radii);
  }
  // A lattice is spaced for the largest ball, so widely mixed sizes pack closer at random.
  const mayScatter = radii[0] > radii[radii.length - 1] && share < MIXED_JAM;
  return (
    onLattice(room, radii, random) ??
    (mayScatter ? scatter(room, radii, random) : null) ??
    inRows(room, radii)
  );
}
