import type { BallSample, RigidSample, Sample } from "../../../physics/index.ts";
import { type Noise, noisyReading } from "../../analysis/visibility/noise.ts";

type BodyRef = Parameters<typeof noisyReading>[1];

/** The bodies as a student reads them on screen at that instant. The totals stay exact. */
export function noisySample(sample: Sample, noise: Noise, track: boolean): Sample {
  function point(body: BodyRef, { position: [x, y], velocity: [vx, vy] }: BallSample): BallSample {
    const read = (part: "x" | "y" | "vx" | "vy", exact: number) =>
      noisyReading(noise, body, part, sample.t, exact);
    return {
      position: [read("x", x), track ? y : read("y", y)],
      velocity: [read("vx", vx), track ? vy : read("vy", vy)],
    };
  }
  function rigid(body: BodyRef, exact: RigidSample): RigidSample {
    const angle = noisyReading(noise, body, "angle", sample.t, exact.angle);
    return { ...exact, ...point(body, exact), angle };
  }
  return {
    ...sample,
    box: sample.box && rigid({ kind: "box", index: 0 }, sample.box),
    balls: sample.balls.map((ball, index) => point({ kind: "ball", index }, ball)),
    dice: sample.dice.map((die, index) => rigid({ kind: "die", index }, die)),
  };
}
