import ReaderWorker from "../../../../src/analysis/measurements/reader.worker.ts?worker&inline";
import { useEffect, useRef, useState } from "react";
import type { Preview, Source } from "../../../../src/analysis/measurements/preview.ts";
import type { ReaderJobs } from "../../../../src/analysis/measurements/reader.worker.ts";
import { JobWorker } from "../../../../src/run/job-worker.ts";

interface Reading {
  /** With the user's latest choices, which the preview may not show yet. */
  source: Source;
  preview: Preview | null;
  refusal: string | null;
  busy: boolean;
}

/** Reads a source in a worker, which ends with the component. `revise` reads it another way. */
export function usePreview(first: Source) {
  const fresh = { source: first, preview: null, refusal: null, busy: true };
  const [reading, setReading] = useState<Reading>(fresh);
  const ask = useRef<(source: Source) => void>(null);

  useEffect(() => {
    const worker = new JobWorker<ReaderJobs>("reader", { script: ReaderWorker, restarts: 0 });
    let [wanted, busy] = [first, false];
    const show = (change: Partial<Reading>) => setReading((old) => ({ ...old, ...change }));
    function read(source: Source): void {
      function finish(outcome: Partial<Reading>): void {
        // Choices made meanwhile are read together.
        if (wanted !== source) return read(wanted);
        busy = false;
        show({ ...outcome, busy });
      }
      busy = true;
      worker.start("preview", source, {
        onResult: (preview) => finish({ preview, refusal: null }),
        onError: (refusal) => finish({ refusal }),
      });
    }
    ask.current = (source) => {
      wanted = source;
      if (!busy) read(source);
      show({ source, busy });
    };
    read(first);
    return () => worker.end();
  }, [first]);

  const revise = (change: Partial<Source>) => ask.current?.({ ...reading.source, ...change });
  return { ...reading, revise };
}
