import { useEffect } from "react";
import { describePartition } from "../../physics/index.ts";
import { useLab } from "../../src/store/store.ts";

/** Rebuilding waits this many times as long as it last took, to leave the frames to the balls. */
const REST_FACTOR = 20;

/** Keeps the store's `partition` up with the playhead for as long as one is shown. */
export function useLivePartition(): void {
  const kind = useLab((lab) => lab.view.partition);
  useEffect(() => {
    if (kind === "none") return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let rest = 0;
    const rebuild = () => {
      const { setup, present, showPartition } = useLab.getState();
      const started = performance.now();
      const partition = describePartition(setup, present.world, kind, setup.leafSize);
      rest = REST_FACTOR * (performance.now() - started);
      timer = undefined;
      showPartition(partition);
    };
    rebuild();
    const unsubscribe = useLab.subscribe((lab, before) => {
      if (lab.present !== before.present) timer ??= setTimeout(rebuild, rest);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
      useLab.getState().showPartition(null);
    };
  }, [kind]);
}
