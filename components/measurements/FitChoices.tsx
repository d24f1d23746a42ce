import { useState } from "react";
import type { Analysis } from "../../src/measurements/analysis/analyse.ts";
import { hasSeparateSensors } from "../../src/measurements/measured-run.ts";
import { RANGES } from "../../src/scene/limits.ts";
import type { SceneMeasurement } from "../../src/scene/measurement.ts";
import { Button } from "../controls/Button.tsx";
import { NumberField } from "../controls/NumberField.tsx";
import { changeMeasurement, tell } from "./measurement-edits.ts";

/** In kg. No cart or puck is this heavy, and a school balance reads in grams. */
const HEAVY = 20;

interface FitChoicesProps {
  measurement: SceneMeasurement;
  analysis: Analysis;
}

export function FitChoices({ measurement, analysis: { run, flipped } }: FitChoicesProps) {
  /** One mass of two, until the other is typed. */
  const [typed, setTyped] = useState<(number | undefined)[]>([]);
  const masses = run.tracks.map((_, body) => measurement.masses?.[body] ?? typed[body]);

  function setMass(body: number, mass?: number) {
    if (mass !== undefined && !(mass >= RANGES.mass[0] && mass <= RANGES.mass[1])) {
      return mass > 0 ? "That mass is out of range." : "A mass must be positive.";
    }
    const next = masses.with(body, mass);
    const whole = next.every((each) => each !== undefined);
    setTyped(whole ? [] : next);
    return changeMeasurement({ masses: whole ? next : undefined });
  }

  const heavy = measurement.masses?.every((mass) => mass >= HEAVY) && measurement.masses;
  const inKilograms = (grams: number) => Number(`${grams}e-3`);

  return (
    <div className="data-row">
      {run.tracks.map(({ name }, body) => (
        <label key={body} title={name}>
          <span>Mass{masses.length > 1 && ` ${body + 1}`}</span>
          <NumberField
            label={`Mass ${body + 1} in the experiment, kg`}
            value={masses[body]}
            onCommit={(mass) => setMass(body, mass)}
            onClear={() => setMass(body)}
          />
          kg
        </label>
      ))}
      {heavy && (
        <Button
          small
          className="data-query"
          title="Divide the masses by 1000"
          onClick={() => tell(changeMeasurement({ masses: heavy.map(inKilograms) }))}
        >
          I meant grams
        </Button>
      )}
      {hasSeparateSensors(run) && (
        <label title="For a sensor that faces the other way">
          <input
            type="checkbox"
            checked={flipped}
            // The model was laid over the data as they read before.
            onChange={() => tell(changeMeasurement({ flipped: !flipped, model: undefined }))}
          />
          Flip sensor 2
        </label>
      )}
      <label title="Fit parabolas where the motion bends, and carry them on to the impact">
        <input
          type="checkbox"
          checked={measurement.friction}
          onChange={({ target }) => tell(changeMeasurement({ friction: target.checked }))}
        />
        Allow for friction
      </label>
    </div>
  );
}
