import { useCallback, useEffect, useState } from "react";
import { runsOf } from "../../../src/features/lessons/run-for-answer.ts";
import { describeError } from "../../../src/scene/fields/scene-error.ts";
import type { Step } from "../../../src/store/lesson-plan.ts";
import type { Run } from "../../../src/store/lesson.ts";

/** Milliseconds of quiet before the engine is asked, so that a drag is run once. */
const DELAY = 200;

/** What `compute` resolves to, or an Error if it fails. Null until then, and after `compute` changes. */
export function useComputed<Value>(
  compute: (signal: AbortSignal) => Promise<Value>,
): Value | Error | null {
  const [found, setFound] = useState<{ by: unknown; value: Value | Error } | null>(null);
  useEffect(() => {
    const computing = new AbortController();
    const { signal } = computing;
    const timer = setTimeout(async () => {
      const value = await compute(signal).catch((error) => new Error(describeError(error)));
      if (!signal.aborted) setFound({ by: compute, value });
    }, DELAY);
    return () => {
      clearTimeout(timer);
      computing.abort();
    };
  }, [compute]);
  return found?.by === compute ? found.value : null;
}

export type Runs = Run[] | Error | null;

/** The step's own run and then those of its pins. */
export function useRuns({ scene, pins, referenceFrame }: Step): Runs {
  return useComputed(
    useCallback(
      (signal: AbortSignal) => runsOf({ scene, pins, referenceFrame }, signal),
      [scene, pins, referenceFrame],
    ),
  );
}

/** What is read from the runs, or an Error that says why it cannot be. */
export function readRuns<Value>(runs: Runs, read: (runs: Run[]) => Value): Value | Error | null {
  try {
    return Array.isArray(runs) ? read(runs) : runs;
  } catch (error) {
    return new Error(describeError(error));
  }
}
