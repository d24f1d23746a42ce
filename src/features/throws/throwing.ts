// The page's side of the throws: it shares them among workers, and keeps the earlier result.
import { createStore } from "zustand";
import { JobWorker } from "../../run/job-worker.ts";
import type { Scene } from "../../scene/scene.ts";
import { addTallies, allThrows, NO_THROWS, type Tally } from "./tally.ts";
import type { THROW_JOBS } from "./throws.ts";

/** One go of many throws. */
export interface Trial {
  scene: Scene;
  seed: number;
  wanted: number;
  tally: Tally;
}

interface Throwing {
  /** Those of the next trial. Without a seed, it takes the one after the latest trial's. */
  count: number;
  seed: number | undefined;
  latest: Trial | null;
  earlier: Trial | null;
  busy: boolean;
  fault: string | null;
}

export const throwing = createStore<Throwing>(() => ({
  count: 1000,
  seed: undefined,
  latest: null,
  earlier: null,
  busy: false,
  fault: null,
}));

const MOST_WORKERS = 8;
/** The histogram is redrawn this often. */
const SHOW_MS = 100;

let stop: (() => void) | null = null;

export function nextSeed({ seed, latest }: Throwing): number {
  return seed ?? ((latest?.seed ?? 0) + 1) >>> 0;
}

/** What has been counted stays on show. */
export function cancelThrows(): void {
  stop?.();
}

/** One core is left to the page, unless there are only two. */
const usualWorkers = () =>
  Math.min(MOST_WORKERS, Math.max(2, navigator.hardwareConcurrency - 1 || 2));

export function startThrows(scene: Scene, threads = usualWorkers()): void {
  cancelThrows();
  const before = throwing.getState();
  const trial = { scene, seed: nextSeed(before), wanted: before.count, tally: NO_THROWS };
  const earlier =
    before.latest && allThrows(before.latest.tally) > 0 ? before.latest : before.earlier;
  throwing.setState({ latest: trial, earlier, busy: true, fault: null });

  const workers = Array.from(
    { length: Math.min(threads, trial.wanted) },
    () => new JobWorker<typeof THROW_JOBS>("throws"),
  );
  // Each holds its worker's whole count, so a worker that crashes and begins again counts nothing twice.
  const tallies = workers.map(() => NO_THROWS);
  const soFar = () => ({ ...trial, tally: tallies.reduce(addTallies) });
  const showing = setInterval(() => throwing.setState({ latest: soFar() }), SHOW_MS);
  function finish(fault: string | null = null): void {
    stop = null;
    clearInterval(showing);
    for (const worker of workers) worker.end();
    throwing.setState({ latest: fault ? trial : soFar(), busy: false, fault });
  }
  stop = finish;

  const firstOf = (place: number) => Math.floor((place * trial.wanted) / workers.length);
  workers.forEach((worker, place) => {
    const share = { scene, seed: trial.seed, from: firstOf(place), to: firstOf(place + 1) };
    worker.start("throws", share, {
      onReport(tally) {
        tallies[place] = tally;
        if (allThrows(soFar().tally) === trial.wanted) finish();
      },
      onError: finish,
    });
  });
}
