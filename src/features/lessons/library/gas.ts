import { gasConditions, measurePressure } from "../../../analysis/gas/pressure.ts";
import type { Lesson, Run } from "../../../store/lesson.ts";
import { atEnd, atStart, withUnit } from "../format/findings.ts";

const gas = (title: string, width: number, restitution = 1) => ({
  version: 1,
  title,
  duration: 12,
  restitution,
  box: { size: [width, 4], restitution: 1 },
  gas: [{ count: 500, radius: 0.06, mass: 0.01, speed: 2, distribution: "equal" }],
});

const WIDE = gas("500 balls at one speed", 10);

/** Over the whole run, for the least scatter. */
function pressure({ setup, recording }: Run) {
  const { duration } = recording;
  const found = measurePressure(setup, gasConditions(setup, false), recording, duration, duration);
  if (!found?.predicted) throw new Error("This gas has no pressure to measure.");
  return { measured: found.measured, ...found.predicted };
}

const rise = (narrow: Run, wide: Run) => pressure(narrow).measured / pressure(wide).measured;
/** A ratio of two such pressures scatters by about 2%, so "double" is given a margin. */
const DOUBLE = [1.9, 2.1];
const kept = (run: Run) => atEnd(run, "kinetic") / atStart(run, "kinetic");

export default {
  order: 5,
  title: "From collisions to a gas",
  fits: "Kinetic theory. About 25 minutes.",
  belief: "Equal speeds stay equal.",
  steps: [
    {
      title: "One speed",
      scene: WIDE,
      gasReadings: true,
      view: { colorBySpeed: true },
      setting:
        "500 equal balls all start at 2 m/s, in random directions. Every collision is perfectly elastic.",
      question: {
        kind: "sketch",
        ask: "Sketch how the speeds are spread after 12 s.",
        curves: ["speeds"],
      },
      explain: (run) =>
        `A hit from the side speeds one ball up and slows the other. The total stays ${withUnit(atEnd(run, "kinetic"), "J")}, but chance shares it out, and the speeds settle on Maxwell’s curve.`,
      note: "Expect a single bar, or a symmetric bell. Point to the long tail of fast balls and the lack of very slow ones. In two dimensions Maxwell’s curve is the Rayleigh distribution.",
    },
    {
      title: "Half the room",
      scene: gas("The same gas in half the area", 5),
      pins: [{ name: "Full area", scene: WIDE }],
      gasReadings: true,
      speed: 2,
      setting:
        "The same 500 balls, with the same energy, in a box of half the area. The pressure is measured from their blows on the walls.",
      question: {
        kind: "choice",
        ask: "What happens to the pressure?",
        options: [
          { label: "It stays about the same", holds: (run, wide) => rise(run, wide) < 1.1 },
          {
            label: "It doubles",
            holds: (run, wide) => rise(run, wide) >= DOUBLE[0] && rise(run, wide) <= DOUBLE[1],
          },
          { label: "It more than doubles", holds: (run, wide) => rise(run, wide) > DOUBLE[1] },
        ],
      },
      explain: (run, wide) =>
        `It goes from ${withUnit(pressure(wide).measured, "N/m")} to ${withUnit(pressure(run).measured, "N/m")}, ${withUnit(rise(run, wide), "")} times as much. Points would double it, but discs take up room: their law gives ${withUnit(pressure(run).hardDisc, "N/m")}. With only 500 balls the walls add 2–5%.`,
      note: "Doubling is the right answer for an ideal gas, so give it credit. The hard-disc law is PA/NkT = (1 + φ²/8)/(1 − φ)², where φ is the share of the area that is covered. Shrink the radius in World, Gases to get Boyle’s law back.",
    },
    {
      title: "Slightly lossy",
      scene: gas("The gas at restitution 0.9", 10, 0.9),
      pins: [{ name: "e = 1", scene: WIDE }],
      gasReadings: true,
      speed: 2,
      setting:
        "Back in the large box, the balls now meet each other with restitution 0.9. The walls are still elastic.",
      question: {
        kind: "sketch",
        ask: "Sketch the total kinetic energy.",
        curves: ["kinetic"],
      },
      explain: (run) =>
        `Small losses add up: ${withUnit(100 * kept(run), "%")} of the energy is left. The fall slows because slower balls meet less often. Air does not settle on the floor, so its molecules must collide elastically on average.`,
      note: "Straight lines and slight dips are both common. The curve is near Haff’s law, K₀/(1 + t/τ)², which is not an exponential.",
    },
  ],
} satisfies Lesson;
