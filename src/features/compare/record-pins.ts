import type { StoreApi } from "zustand";
import { LAB, sameFrame } from "../../frames/frame.ts";
import { recordOrder } from "../../run/pin-order.ts";
import type { Pin } from "../../run/pins.ts";
import { connectRecorder } from "../../run/workers.ts";
import type { Lab } from "../../store/store.ts";

/** Records every pin that lacks a recording, and all of them again when the frame changes. */
export function recordPins(store: StoreApi<Lab>): void {
  let frame = LAB;
  let framings = 0;
  const known = new Set<number>();
  const slotOf = (id: number) => `pin ${id} ${framings}`;

  function change(id: number | null, part: Partial<Pin>): void {
    store.setState(({ pins }) => ({
      pins: pins.map((pin) => (id === null || pin.id === id ? { ...pin, ...part } : pin)),
    }));
  }

  function fail(id: number, error: string): void {
    const { pins, notify } = store.getState();
    const pin = pins.find((candidate) => candidate.id === id);
    if (pin) notify(`The pinned run “${pin.name}” could not be computed. ${error}`);
    change(id, { error });
  }

  const order = connectRecorder(
    (report) => {
      if ("error" in report) return fail(report.run, report.error);
      if (report.early || !sameFrame(report.recording.frame.reference, frame)) return;
      change(report.run, { recording: report.recording });
      if (report.recording.complete) order({ type: "drop", slot: report.slot });
    },
    (message, again) => {
      for (const { id, scene, recording, error } of store.getState().pins) {
        if (recording?.complete || error) continue;
        if (again) order(recordOrder(slotOf(id), id, scene, frame));
        else fail(id, message);
      }
    },
  );

  store.subscribe(({ pins, referenceFrame }) => {
    const reframed = !sameFrame(referenceFrame, frame);
    frame = referenceFrame;
    for (const id of known) {
      if (!reframed && pins.some((pin) => pin.id === id)) continue;
      order({ type: "drop", slot: slotOf(id) });
      known.delete(id);
    }
    if (reframed) framings++;
    for (const { id, scene, recording } of pins) {
      if (known.has(id)) continue;
      known.add(id);
      if (reframed || !recording) order(recordOrder(slotOf(id), id, scene, frame));
    }
    if (reframed && pins.length > 0) change(null, { recording: null });
  });
}
