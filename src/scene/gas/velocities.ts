import { log, norm } from "../../../physics/index.ts";
import type { Random } from "./random.ts";
import type { SceneGas } from "../kinds/gas.ts";

/** Each round of stopping the drift and evening the speeds about halves what is left of both. */
const EVENING_ROUNDS = 200;

/** Takes out the centre of mass's velocity, and returns its size. */
function stopDrift(velocities: Float64Array, masses: Float64Array): number {
  let [mass, px, py] = [0, 0, 0];
  for (let i = 0; i < masses.length; i++) {
    mass += masses[i];
    px += masses[i] * velocities[2 * i];
    py += masses[i] * velocities[2 * i + 1];
  }
  for (let i = 0; i < masses.length; i++) {
    velocities[2 * i] -= px / mass;
    velocities[2 * i + 1] -= py / mass;
  }
  return norm(px, py) / mass;
}

function evenSpeeds(velocities: Float64Array): void {
  for (let at = 0; at < velocities.length; at += 2) {
    const speed = norm(velocities[at], velocities[at + 1]);
    velocities[at] /= speed;
    velocities[at + 1] /= speed;
  }
}

/** vx and vy for each ball: the gas's root-mean-square speed and, from two balls up, no momentum. */
export function gasVelocities(gas: SceneGas, masses: Float64Array, random: Random): Float64Array {
  const velocities = new Float64Array(2 * gas.count);
  for (let i = 0; i < gas.count;) {
    const u = 2 * random() - 1;
    const v = 2 * random() - 1;
    const s = u * u + v * v;
    if (s >= 1 || s === 0) continue;
    // Marsaglia's polar method gives two normal deviates; equipartition makes their variance 1/m.
    const scale = Math.sqrt((gas.distribution === "equal" ? 1 : (-2 * log(s)) / masses[i]) / s);
    velocities[2 * i] = u * scale;
    velocities[2 * i + 1] = v * scale;
    i++;
  }
  for (let round = 1; gas.count > 1; round++) {
    const drift = stopDrift(velocities, masses);
    if (gas.distribution === "maxwell" || drift < 1e-15 || round === EVENING_ROUNDS) break;
    evenSpeeds(velocities);
  }
  const meanSquare = velocities.reduce((sum, part) => sum + part * part, 0) / gas.count;
  const scale = gas.speed / Math.sqrt(meanSquare);
  return velocities.map((part) => part * scale + 0);
}
