import { planeSpin } from "../kinds/kind.ts";
import { coveringDiscs } from "../kinds/covering.ts";
import {
  cos,
  setBallPosition,
  setBallVelocity,
  type Setup,
  sin,
  stateOf,
  setState,
  toVector,
} from "../../../physics/index.ts";
import { refuse } from "../fields/scene-error.ts";
import type { Area } from "./floor-plan.ts";
import { packing, placeGas, type Room } from "./places.ts";
import { gasVelocities } from "./velocities.ts";
import type { SceneBox } from "../kinds/box.ts";
import { isPlaced, placedDiscs, type SceneGas } from "../kinds/gas.ts";
import { type SceneBodies } from "../kinds/index.ts";
import { seededRandom, type Random } from "./random.ts";

function draw(values: SceneGas["radius"], count: number, random: Random): Float64Array {
  const drawn = new Float64Array(count);
  if (typeof values === "number") return drawn.fill(values);
  const [least, most] = values;
  return drawn.map(() => least + (most - least) * random());
}

/** The part of the gas's region that is inside the box, in the box's frame. */
function areaOf({ region }: SceneGas, box: SceneBox | undefined): Area {
  const [[left, right], [bottom, top]] = [0, 1].map((axis) => {
    const wall = box ? box.size[axis] / 2 : Infinity;
    const centre = region ? region.position[axis] : 0;
    const half = region ? region.size[axis] / 2 : Infinity;
    return [Math.max(-wall, centre - half), Math.min(wall, centre + half)];
  });
  return { left, bottom, width: right - left, height: top - bottom };
}

function refuseCrowded(field: string, area: Area, radii: Float64Array): never {
  if (2 * radii[0] > Math.min(area.width, area.height)) {
    refuse(field, "does not fit: a ball is wider than the space for it");
  }
  const percent = Math.round(100 * packing(area, radii));
  const cover = `its balls would cover ${percent}% of the space, besides any bodies already there`;
  refuse(field, `does not fit: ${cover}. Use fewer or smaller balls, or more space`);
}

function findPlaces(field: string, room: Room, radii: Float64Array, random: Random): number[] {
  const { area } = room;
  if (area.width <= 0 || area.height <= 0) refuse(`${field}.region`, "is outside the box");
  return placeGas(room, radii, random) ?? refuseCrowded(field, area, radii);
}

function applyChanges({ changed = {} }: SceneGas, first: number, setup: Setup): void {
  for (const [number, { position, velocity, radius, mass, angle, spin }] of Object.entries(
    changed,
  )) {
    const ball = first + Number(number);
    if (position) setBallPosition(setup.start, ball, ...toVector(position));
    if (velocity) setBallVelocity(setup.start, ball, ...toVector(velocity));
    if (angle ?? spin) setState(setup.start, "ball", ball, { angle, spin: planeSpin({ spin }) });
    if (radius) setup.radii[ball] = radius;
    if (mass) setup.masses[ball] = mass;
  }
}

/** Fills in every gas's balls, after the listed ones, in a setup that has room for them. */
export function seedGases(scene: SceneBodies, setup: Setup): void {
  const { x: boxX, y: boxY, angle: boxAngle } = stateOf(setup.start, "box");
  const [c, s] = [cos(boxAngle), sin(boxAngle)];
  const obstacles: number[] = [];
  const grain = Math.min(...scene.gas.flatMap(({ radius }) => radius));
  const placed = scene.gas.filter(isPlaced).flatMap(placedDiscs);
  for (const { position, radius } of [...coveringDiscs(scene, grain), ...placed]) {
    const [x, y] = [position[0] - boxX, position[1] - boxY];
    obstacles.push(c * x + s * y, c * y - s * x, radius);
  }

  let first = scene.balls.length;
  scene.gas.forEach((gas, index) => {
    const random = seededRandom(gas.seed, index);
    const radii = draw(gas.radius, gas.count, random).sort().reverse();
    const masses = draw(gas.mass, gas.count, random);
    const room = { area: areaOf(gas, scene.box), obstacles };
    const places = isPlaced(gas) ? null : findPlaces(`gas[${index}]`, room, radii, random);
    const velocities = gasVelocities(gas, masses, random);

    setup.radii.set(radii, first);
    setup.masses.set(masses, first);
    for (let i = 0; i < gas.count; i++) {
      setBallVelocity(setup.start, first + i, velocities[2 * i], velocities[2 * i + 1]);
      if (!places) continue;
      const x = places[2 * i];
      const y = places[2 * i + 1];
      setBallPosition(setup.start, first + i, boxX + c * x - s * y, boxY + s * x + c * y);
      obstacles.push(x, y, radii[i]);
    }
    applyChanges(gas, first, setup);
    first += gas.count;
  });
}
