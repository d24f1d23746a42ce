import type { SceneMeasurement } from "../../scene/measurement.ts";
import { seededRandom } from "../../scene/gas/random.ts";

const MASSES = [0.5, 0.75];
/** In m/s, and where the carts are at the impact, in metres. */
const BEFORE = [0.6, -0.1];
const PLACES = [0.8, 0.97];
const RESTITUTION = 0.8;
const IMPACT_TIME = 1.02;
const ROWS = 67;
const RATE = 30;
/** In metres: each reading is off by up to this much. */
const SCATTER = 0.003;

/** Two carts on a track as a camera might have seen them, for those who have no data. */
export function simulatedExample(): SceneMeasurement {
  const random = seededRandom(1);
  const centre = (MASSES[0] * BEFORE[0] + MASSES[1] * BEFORE[1]) / (MASSES[0] + MASSES[1]);
  const t = Array.from({ length: ROWS }, (_, row) => Number((row / RATE).toFixed(4)));
  const bodies = BEFORE.map((before, cart) => {
    const after = centre - RESTITUTION * (before - centre);
    const x = t.map((time) => {
      const exact = PLACES[cart] + (time < IMPACT_TIME ? before : after) * (time - IMPACT_TIME);
      return Number((exact + SCATTER * (random() - random())).toFixed(4));
    });
    return { name: `Cart ${cart + 1}`, x };
  });
  const note =
    `These data are simulated, not measured: carts with a restitution of ${RESTITUTION}, ` +
    `and random errors of up to ${SCATTER * 1000} mm.`;
  const name = "Simulated carts";
  return { name, simulated: true, notes: [note], t, bodies, masses: MASSES, friction: true };
}
