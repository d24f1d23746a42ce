import { useState } from "react";
import type { Vector } from "../../../physics/index.ts";
import { bodyLabel } from "../../../src/scene/kinds/index.ts";
import type { Prediction } from "../../../src/store/lesson.ts";
import { useLab } from "../../../src/store/store.ts";
import { formatReading } from "../../../src/text/readings.ts";
import { toDegrees, toRadians } from "../../../src/text/rounding.ts";
import { NumberField } from "../../controls/NumberField.tsx";

interface RowProps {
  name: string;
  guess: Vector | undefined;
  track: boolean;
  onChange: (guess: Vector) => void;
}

const format = (value: number) => formatReading(value, Math.abs(value));

function ArrowRow({ name, guess, track, onChange }: RowProps) {
  // An arrow of no length has no direction, so one that is typed first is kept here.
  const [typed, setTyped] = useState<number>();
  const speed = guess && Math.hypot(...guess);
  const degrees = guess && speed ? toDegrees(Math.atan2(guess[1], guess[0])) : typed;
  const aim = (size: number, angle = 0) =>
    onChange([size * Math.cos(toRadians(angle)), size * Math.sin(toRadians(angle))]);
  return (
    <div className="prediction-arrow">
      <strong>{name}</strong>
      <NumberField
        label={`${name}: expected ${track ? "velocity" : "speed"}, in m/s`}
        value={track ? guess?.[0] : speed}
        unit="m/s"
        format={format}
        onCommit={(size) => aim(size, track ? 0 : degrees)}
      />
      {track ? "m/s" : "m/s at"}
      {!track && (
        <>
          <NumberField
            label={`${name}: expected direction, in degrees`}
            unit="°"
            value={degrees}
            format={(angle) => formatReading(angle, 100, 0)}
            onCommit={(angle) => {
              setTyped(angle);
              if (speed) aim(speed, angle);
            }}
          />
          °
        </>
      )}
    </div>
  );
}

/** The arrows on the stage, as numbers to type. */
export function ArrowFields({ prediction }: { prediction: Prediction }) {
  const { impact, arrows, runs, scene } = prediction;
  if (!impact) {
    const none = "Arrows need an impact, in a scene of a few bodies.";
    return <p>{runs ? none : "Finding where the bodies first meet…"}</p>;
  }
  return (
    <div className="prediction-arrows">
      <p>
        The bodies meet at the dashed outlines. Drag from each its velocity just after, or type it
        {scene.track ? ": left is negative." : ": 0° is right, 90° is up."}
      </p>
      {impact.departures.map(({ body }, place) => (
        <ArrowRow
          key={bodyLabel(body)}
          name={bodyLabel(body, scene)}
          guess={arrows[place]}
          track={scene.track}
          onChange={(guess) => useLab.getState().predict({ arrows: { ...arrows, [place]: guess } })}
        />
      ))}
    </div>
  );
}
