import { cos, sin } from "../../physics/math.ts";
import type { Setup } from "../../physics/setup.ts";
import { BALL_STRIDE } from "../../physics/world.ts";
import type { Area } from "./floor-plan.ts";
import { packing, placeGas } from "./gas-places.ts";
import { gasVelocities } from "./gas-velocities.ts";
import { seededRandom, type Random } from "./random.ts";
import { refuse } from "./scene-error.ts";
import type { Scene, SceneBox, SceneGas } from "./scene.ts";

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

/** Fills in every gas's balls, after the listed ones, in a setup that has room for them. */
export function seedGases(scene: Scene, setup: Setup): void {
  const [boxX, boxY, boxAngle] = setup.start.box;
  const [c, s] = [cos(boxAngle), sin(boxAngle)];
  const obstacles: number[] = [];
  const standClearOf = ([x, y]: number[], radius: number) =>
    obstacles.push(c * (x - boxX) + s * (y - boxY), c * (y - boxY) - s * (x - boxX), radius);
  for (const ball of scene.balls) standClearOf(ball.position, ball.radius);
  for (const die of scene.dice) standClearOf(die.position, die.arm + die.tipRadius);

  let first = scene.balls.length;
  scene.gas.forEach((gas, index) => {
    const random = seededRandom(gas.seed, index);
    const area = areaOf(gas, scene.box);
    if (area.width <= 0 || area.height <= 0) refuse(`gas[${index}].region`, "is outside the box");
    const radii = draw(gas.radius, gas.count, random).sort().reverse();
    const masses = draw(gas.mass, gas.count, random);
    const places = placeGas({ area, obstacles }, radii, random);
    if (!places) refuseCrowded(`gas[${index}]`, area, radii);
    const velocities = gasVelocities(gas, masses, random);

    setup.radii.set(radii, first);
    setup.masses.set(masses, first);
    const { balls } = setup.start;
    for (let i = 0; i < gas.count; i++) {
      const x = places[2 * i];
      const y = places[2 * i + 1];
      const at = BALL_STRIDE * (first + i);
      balls[at] = boxX + c * x - s * y;
      balls[at + 1] = boxY + s * x + c * y;
      balls[at + 2] = velocities[2 * i];
      balls[at + 3] = velocities[2 * i + 1];
      obstacles.push(x, y, radii[i]);
    }
    first += gas.count;
  });
}
