import { useEffect, useState } from "react";
import { withOneZero } from "../../../src/analysis/charts/energy.ts";
import type { ChartedRun } from "../../../src/analysis/charts/series.ts";
import { shownName } from "../../../src/analysis/charts/pin-names.ts";
import { loadMeasuredPoints } from "../../../src/analysis/measurements/measured-points.ts";
import { SMALL_SCENE } from "../../../src/run/recording.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";

// A redraw of the charts costs more than a frame, so they are rationed. All in milliseconds.
/** Lets the stage show an edit first. */
const AFTER_THE_STAGE = 50;
/** The charts follow a drag this often, if its runs are small and are recorded whole in time. */
const FOLLOWING = 70;
/** Any other drag is never held up: the charts wait until the pointer rests this long. */
const DRAG_AT_REST = 200;
const BETWEEN_EDITS = 300;
const WHILE_STREAMING = 1500;
/** While the run is playing through what has been drawn already. */
const WHILE_AHEAD = 8000;

type Drawn = Pick<Lab, "recorded" | "pins"> & { studied: Lab["pins"]; parted: number | null };

function drawnOf({ recorded, pins, compared, comparison: { beside } }: Lab): Drawn {
  // The parts of eight runs cannot be read, so only the one on the second stage shows its own.
  const parted = beside?.kind === "sweep" ? -1 - beside.index : null;
  return { recorded, pins, studied: compared.charted, parted };
}

const NOTHING: Drawn = { recorded: null, pins: [], studied: [], parted: null };
const PARTS = ["recorded", "pins", "studied", "parted"] as const;

/** What the charts are of, leaving out how far each recording has got. */
function outline({ recorded, pins, studied, parted }: Drawn): string {
  const bodies = recorded?.recording.bodies.map(({ body }) => body);
  return JSON.stringify([
    [recorded?.run, recorded?.streaming, recorded?.recording.duration, bodies],
    [recorded?.recording.frame.reference, parted],
    [...pins, ...studied].map(({ id, name, showBodies, recording }) => [
      id,
      name,
      showBodies,
      recording?.complete,
    ]),
  ]);
}

function pauseBeforeRedraw(drawn: Drawn, lab: Lab): number {
  if (outline(drawn) !== outline(drawnOf(lab))) return BETWEEN_EDITS;
  const reached = drawn.recorded?.recording.reached ?? Infinity;
  // This happens only a few times, as a run begins, since each redraw at least doubles `reached`.
  if (lab.time > reached && lab.progress.reached > 2 * reached) return BETWEEN_EDITS;
  return lab.playing && lab.time <= reached ? WHILE_AHEAD : WHILE_STREAMING;
}

function canFollow({ recorded, gesture }: Lab): boolean {
  const recording = recorded?.recording;
  return gesture !== "none" && !!recording?.complete && recording.bodyCount <= SMALL_SCENE;
}

function chartedRuns(drawn: Drawn): { run: number; runs: ChartedRun[] } {
  const { recorded, pins, studied, parted } = drawn;
  const others = studied.map((run) => (run.id === parted ? { ...run, showBodies: true } : run));
  const { hiddenBall } = useLab.getState();
  const named = pins.map((pin) =>
    recorded ? { ...pin, name: shownName(pin, { scene: recorded.scene, pins, hiddenBall }) } : pin,
  );
  const pinned = [...named, ...others].flatMap((pin) =>
    pin.recording ? [{ scene: pin.scene, recording: pin.recording, pin }] : [],
  );
  return { run: recorded?.run ?? -1, runs: withOneZero(recorded ? [recorded, ...pinned] : pinned) };
}

/** The runs to draw, the present one first, and that one's number. */
export function useChartedRuns(): { run: number; runs: ChartedRun[] } {
  const [charted, setCharted] = useState(() => chartedRuns(NOTHING));
  useEffect(() => {
    let drawn = NOTHING;
    let drawnAt = -Infinity;
    let booked: { timer: number; due: number } | null = null;
    function redraw() {
      drawn = drawnOf(useLab.getState());
      drawnAt = performance.now();
      booked = null;
      const next = chartedRuns(drawn);
      setCharted(next);
      loadMeasuredPoints(next.runs.map(({ scene }) => scene)).then(
        (fetched) => fetched && setCharted(chartedRuns(drawn)),
        // A part that cannot be fetched is reported by the page as a whole.
        () => {},
      );
    }
    function consider(lab: Lab, before?: Lab) {
      const latest = drawnOf(lab);
      if (PARTS.every((part) => latest[part] === drawn[part])) return;
      const now = performance.now();
      const follows = canFollow(lab);
      const dragged = !follows && lab.gesture !== "none" && lab.run !== before?.run;
      const wait = lab.gesture === "none" ? AFTER_THE_STAGE : DRAG_AT_REST;
      const due = follows
        ? Math.max(now, drawnAt + FOLLOWING)
        : Math.max(now + wait, drawnAt + pauseBeforeRedraw(drawn, lab));
      if (booked && booked.due <= due && !dragged) return;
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
