import { hasSeparateSensors } from "../../../src/analysis/measurements/data/measured-run.ts";
import { hasWall, type Analysis } from "../../../src/analysis/measurements/fitting/analyse.ts";
import { RANGES } from "../../../src/scene/fields/limits.ts";
import { WALL_RANGE, type SceneMeasurement } from "../../../src/scene/measurement.ts";
import { Button } from "../../controls/Button.tsx";
import { NumberField } from "../../controls/NumberField.tsx";
import { changeMeasurement, showRefusal, useLoneMass } from "./measurement-edits.ts";

/** In kg. No cart or puck is this heavy, and a school balance reads in grams. */
const HEAVY = 20;

interface FitChoicesProps {
  measurement: SceneMeasurement;
  analysis: Analysis;
}

function setWall(wall: number) {
  if (wall < WALL_RANGE[0] || wall > WALL_RANGE[1]) return "Give an angle from −360° to 360°.";
  return changeMeasurement({ wall });
}

export function FitChoices({ measurement, analysis: { run, flipped } }: FitChoicesProps) {
  const [typed, setTyped] = useLoneMass(measurement);
  const masses = run.tracks.map(
    (_, body) =>
      measurement.masses?.[body] ?? (run.tracks.length > 1 ? typed[body] : null) ?? undefined,
  );

  function setMass(body: number, mass?: number) {
    if (mass !== undefined && !(mass >= RANGES.mass[0] && mass <= RANGES.mass[1])) {
      return mass > 0 ? "That mass is out of range." : "A mass must be positive.";
    }
    const next = masses.with(body, mass);
    const whole = next.every((each) => each !== undefined);
    if (!whole) setTyped(next.map((each) => each ?? null));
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
            unit="kg"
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
          onClick={() => showRefusal(changeMeasurement({ masses: heavy.map(inKilograms) }))}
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
            onChange={() => showRefusal(changeMeasurement({ flipped: !flipped, model: undefined }))}
          />
          Flip sensor 2
        </label>
      )}
      {hasWall(run) && (
        <label title="The direction of the wall or floor, from the x axis: 0° along x, 90° along y">
          <span>Wall at</span>
          <NumberField
            label="Direction of the wall, degrees from x"
            unit="°"
            placeholder="?"
            value={measurement.wall}
            onCommit={setWall}
            onClear={() => changeMeasurement({ wall: undefined })}
          />
          °
        </label>
      )}
      <label title="Untick to fit lines near the impact, as a class would">
        <input
          type="checkbox"
          checked={measurement.friction}
          onChange={({ target }) => showRefusal(changeMeasurement({ friction: target.checked }))}
        />
        Allow for friction
      </label>
    </div>
  );
}
