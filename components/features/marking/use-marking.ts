import { useEffect, useRef, useState } from "react";
import { readHandIns, type HandIn, type Refused } from "../../../src/features/marking/hand-ins.ts";
import type { MARKING_JOBS } from "../../../src/features/marking/mark.ts";
import type { Marked } from "../../../src/features/marking/markbook.ts";
import MarkingWorker from "../../../src/features/marking/marking.worker.ts?worker&inline";
import { JobWorker } from "../../../src/run/job-worker.ts";
import type { Lesson } from "../../../src/store/lesson-plan.ts";

/** One core is left to the page. */
const THREADS = Math.min(4, Math.max(1, (navigator.hardwareConcurrency || 2) - 1));

interface Progress {
  marked: Marked[];
  refused: Refused[];
  /** How many hand-ins have been taken, and how many of those are done with. */
  taken: number;
  done: number;
  reading: boolean;
}

function startMarking(lesson: Lesson, show: (progress: Progress) => void) {
  const workers = Array.from(
    { length: THREADS },
    () => new JobWorker<typeof MARKING_JOBS>("marking", { script: MarkingWorker, restarts: 0 }),
  );
  const taken: HandIn[] = [];
  let [marked, refused]: [Marked[], Refused[]] = [[], []];
  const finished: Marked[] = [];
  let [done, reading, ended] = [0, 0, false];
  let lastRead = Promise.resolve();

  function tell(): void {
    // The table is drawn once for each lot of files, and not once for each file.
    if (done === taken.length && marked.length < finished.length) marked = [...finished];
    show({ marked, refused, taken: taken.length, done, reading: reading > 0 });
  }

  function mark(worker: (typeof workers)[number], share: HandIn[]): void {
    const waiting = new Set(share);
    const students = share.map(({ answers }) => answers);
    worker.start(
      "mark",
      { lesson, students },
      {
        onReport({ index, marks }) {
          waiting.delete(share[index]);
          finished.push({ ...share[index], marks });
          done++;
          tell();
        },
        onError(cause) {
          refused = [...refused, ...[...waiting].map(({ file }) => ({ file, cause }))];
          // They can then be given again, without counting as duplicates.
          for (const handIn of waiting) taken.splice(taken.indexOf(handIn), 1);
          tell();
        },
      },
    );
  }

  async function read(files: File[]): Promise<void> {
    const lot = await readHandIns(lesson, files, taken);
    if (ended) return;
    taken.push(...lot.handIns);
    refused = [...refused, ...lot.refused];
    for (const [thread, worker] of workers.entries()) {
      const share = lot.handIns.filter((_, place) => place % THREADS === thread);
      if (share.length > 0) mark(worker, share);
    }
    reading--;
    tell();
  }

  return {
    add(files: File[]): void {
      reading++;
      tell();
      lastRead = lastRead.then(() => read(files));
    },
    end(): void {
      ended = true;
      for (const worker of workers) worker.end();
    },
  };
}

const NOTHING: Progress = { marked: [], refused: [], taken: 0, done: 0, reading: false };

/** Marks each lot of `files` as it comes, and adds it to those before. */
export function useMarking(lesson: Lesson, files: File[]): Progress {
  const [progress, setProgress] = useState(NOTHING);
  const marking = useRef<ReturnType<typeof startMarking>>(null);
  useEffect(() => {
    marking.current = startMarking(lesson, setProgress);
    return () => marking.current?.end();
  }, [lesson]);
  useEffect(() => {
    if (files.length > 0) marking.current?.add(files);
  }, [lesson, files]);
  return progress;
}
