import ReaderWorker from "../../../../src/analysis/measurements/reader.worker.ts?worker&inline";
import { useEffect, useRef, useState } from "react";
import type { Preview, Source } from "../../../../src/analysis/measurements/preview.ts";
import type { ReaderReply } from "../../../../src/analysis/measurements/reader.worker.ts";
import { connect } from "../../../../src/run/workers.ts";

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
    let [sent, wanted, busy] = [first, first, true];
    const show = (change: Partial<Reading>) => setReading((old) => ({ ...old, ...change }));
    function receive({ data }: MessageEvent<ReaderReply>) {
      // Choices made meanwhile are read together.
      if (wanted !== sent) return send((sent = wanted));
      busy = false;
      show({ refusal: null, ...data, busy });
    }
    function fail(refusal: string) {
      busy = false;
      show({ refusal, busy });
    }
    const send = connect("reader", receive, fail, ReaderWorker);
    ask.current = (source) => {
      wanted = source;
      if (!busy) send((sent = source));
      busy = true;
      show({ source, busy });
    };
    send(first);
    return send.end;
  }, [first]);

  const revise = (change: Partial<Source>) => ask.current?.({ ...reading.source, ...change });
  return { ...reading, revise };
}
