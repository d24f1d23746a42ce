import { useEffect, useState } from "react";
import type { ChartedRun } from "../../src/charts/series.ts";
import { useLab, type Lab } from "../../src/store/store.ts";

// A redraw of the charts costs more than a frame, so they are rationed. All in milliseconds.
/** Lets the stage show an edit first. */
const AFTER_THE_STAGE = 50;
const BETWEEN_EDITS = 300;
/** While a recording streams in: when the playhead has passed what is drawn, and when not. */
const WHEN_OVERTAKEN = 1500;
const WHEN_AHEAD = 5000;

type Drawn = Pick<Lab, "recorded" | "pins">;

function pauseBeforeRedraw(drawn: Drawn, { recorded, pins, time, progress }: Lab): number {
  const was = drawn.recorded;
  const runIsStreaming =
    recorded === was ||
    (recorded?.run === was?.run &&
      progress.state === "computing" &&
      recorded?.recording.duration === was?.recording.duration &&
      recorded?.recording.bodies.length === was?.recording.bodies.length);
  const pinsAreStreaming =
    pins.length === drawn.pins.length &&
    pins.every((pin, i) => {
      const { id, name, showBodies, recording } = drawn.pins[i];
      const same = pin.id === id && pin.name === name && pin.showBodies === showBodies;
      return same && pin.recording?.complete === recording?.complete;
    });
  if (!runIsStreaming || !pinsAreStreaming) return BETWEEN_EDITS;
  return was && time > was.recording.reached ? WHEN_OVERTAKEN : WHEN_AHEAD;
}

function chartedRuns({ recorded, pins }: Drawn): { run: number; runs: ChartedRun[] } {
  const pinned = pins.flatMap((pin) =>
    pin.recording ? [{ scene: pin.scene, recording: pin.recording, pin }] : [],
  );
  return { run: recorded?.run ?? -1, runs: recorded ? [recorded, ...pinned] : pinned };
}

/** The runs to draw, the present one first, and that one's number. */
export function useChartedRuns(): { run: number; runs: ChartedRun[] } {
  const [charted, setCharted] = useState(() => chartedRuns({ recorded: null, pins: [] }));
  useEffect(() => {
    let drawn: Drawn = { recorded: null, pins: [] };
    let drawnAt = -Infinity;
    let booked: { timer: number; due: number } | null = null;
    function redraw() {
      const { recorded, pins } = useLab.getState();
      drawn = { recorded, pins };
      drawnAt = performance.now();
      booked = null;
      setCharted(chartedRuns(drawn));
    }
    function consider(lab: Lab) {
      if (lab.recorded === drawn.recorded && lab.pins === drawn.pins) return;
      const now = performance.now();
      const due = Math.max(now + AFTER_THE_STAGE, drawnAt + pauseBeforeRedraw(drawn, lab));
      if (booked && booked.due <= due) return;
      window.clearTimeout(booked?.timer);
      booked = { timer: window.setTimeout(redraw, due - now), due };
    }
    consider(useLab.getState());
    const unsubscribe = useLab.subscribe(consider);
    return () => {
      unsubscribe();
      window.clearTimeout(booked?.timer);
    };
  }, []);
  return charted;
}
