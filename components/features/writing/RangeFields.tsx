import { useCallback, useMemo } from "react";
import { LESSON_LIMITS } from "../../../src/features/lessons/format/read-lesson.ts";
import { runsOf } from "../../../src/features/lessons/run-for-answer.ts";
import { dialsOf, keyOf } from "../../../src/features/parameters/dials.ts";
import { usualRange } from "../../../src/features/writing/steps.ts";
import { trialsOf, verdictOnTrials } from "../../../src/features/writing/trials.ts";
import type { DialRange } from "../../../src/store/lesson-plan.ts";
import { IconButton } from "../../controls/Button.tsx";
import { NumberField } from "../../controls/NumberField.tsx";
import { Choice, patchStep, type StepProps } from "./fields.tsx";
import { readRuns, useComputed } from "./use-runs.ts";

/** Tries the ranges on a few made-up students, since some numbers may leave no answer. */
export function useTrials(step: StepProps["step"]): string | Error | null {
  const { scene, pins, ranges, referenceFrame } = step;
  const trials = useComputed(
    useCallback(
      async (signal: AbortSignal) => {
        const tried = trialsOf({ scene, pins, ranges });
        const run = (trial: (typeof tried)[number]) => runsOf({ ...trial, referenceFrame }, signal);
        return Promise.all(tried.map(async (trial) => ({ ...trial, runs: await run(trial) })));
      },
      [scene, pins, ranges, referenceFrame],
    ),
  );
  if (ranges.length === 0) return null;
  return Array.isArray(trials) ? readRuns([], () => verdictOnTrials(step, trials)) : trials;
}

export function RangeFields({ step: { scene, ranges } }: StepProps) {
  const dials = useMemo(
    () => new Map(dialsOf(scene).map((dial) => [keyOf(dial.parameter), dial])),
    [scene],
  );
  const free = [...dials].filter(([key]) => !ranges.some(({ dial }) => dial === key));
  const change = (to: DialRange[]) => patchStep({ ranges: to });
  function add(key: string) {
    const dial = dials.get(key);
    if (dial) change([...ranges, usualRange(dial)]);
  }
  return (
    <>
      {ranges.map((range, place) => {
        const { name = range.dial, unit, whole } = dials.get(range.dial) ?? {};
        const end = (which: "from" | "to") => (
          <NumberField
            label={`${name} ${which}`}
            value={range[which]}
            onCommit={(typed) => change(ranges.with(place, { ...range, [which]: typed }))}
            {...{ unit, whole }}
          />
        );
        return (
          <div key={range.dial} className="writing-range">
            <span>
              {name} {unit && `(${unit})`}
            </span>
            {end("from")} to {end("to")}
            <IconButton
              small
              icon="close"
              name={`Remove the range of ${name}`}
              onClick={() => change(ranges.toSpliced(place, 1))}
            />
          </div>
        );
      })}
      {ranges.length < LESSON_LIMITS.ranges && (
        <div className="writing-row">
          <Choice
            name="Vary a number"
            value=""
            options={[
              ["", "Vary a number…"],
              ...free.map(([key, { name }]) => [key, name] as const),
            ]}
            onChange={add}
          />
        </div>
      )}
      <p className="form-note">
        In homework, a student’s name or number draws their values from these ranges. To give one in
        your words, use Quote a value.
      </p>
    </>
  );
}
