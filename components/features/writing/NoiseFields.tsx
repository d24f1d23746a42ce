import { MOST_NOISE } from "../../../src/assignment/assignment.ts";
import type { Noise } from "../../../src/analysis/visibility/noise.ts";
import { freshSeed } from "../../../src/features/share/own-seed.ts";
import { toDegrees, toRadians } from "../../../src/text/rounding.ts";
import { Quantity } from "../../controls/Fields.tsx";
import { patchStep, type StepProps } from "./fields.tsx";

const USUAL = { position: 0.005, velocity: 0.01, angle: toRadians(0.5), shared: false };

const SIZES = [
  { key: "position", name: "Length", unit: "m", factor: 1 },
  { key: "velocity", name: "Velocity", unit: "m/s", factor: 1 },
  { key: "angle", name: "Angle", unit: "°", factor: toDegrees(1) },
] as const;

export function NoiseFields({ step: { noise } }: StepProps) {
  const set = (next: Noise | null) => patchStep({ noise: next });
  return (
    <fieldset>
      <legend>Noise</legend>
      <label>
        <input
          type="checkbox"
          checked={noise !== null}
          onChange={({ target }) => set(target.checked ? { ...USUAL, seed: freshSeed() } : null)}
        />
        Add measurement noise
      </label>
      {noise && (
        <>
          <div className="writing-row">
            {SIZES.map(({ key, name, unit, factor }) => (
              <Quantity
                key={key}
                owner="Noise in"
                {...{ name, unit }}
                value={noise[key] * factor}
                onCommit={(typed) => {
                  const most = Math.round(MOST_NOISE[key] * factor);
                  if (!(typed >= 0 && typed <= most)) return `Type a size from 0 to ${most}.`;
                  return set({ ...noise, [key]: Math.min(typed / factor, MOST_NOISE[key]) });
                }}
              />
            ))}
          </div>
          <label>
            <input
              type="checkbox"
              checked={noise.shared}
              onChange={({ target }) => set({ ...noise, shared: target.checked })}
            />
            Every student gets the same readings
          </label>
          <p className="form-note">
            Each size is a standard deviation. Noise is in the tables, the charts, the tools and the
            CSV. The run itself stays exact.
          </p>
        </>
      )}
    </fieldset>
  );
}
