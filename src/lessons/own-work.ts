import { OPENING } from "../compare/comparison.ts";
import { useLab } from "../store/store.ts";

const { getState: get, setState: set } = useLab;

/** Clears the lab for a lesson. Returns the function that brings the user's work back. */
export function putOwnWorkAside(): () => void {
  const own = get();
  own.setComparison(OPENING);
  set({ pauseAtImpacts: false });
  return () => {
    const { scene, setup, referenceFrame, pins, comparison } = own;
    own.commitScene({ scene, setup }, "opened");
    own.setReferenceFrame(referenceFrame);
    own.returnPins();
    const { past, future, view, charts, tab, sheetOpen, speed, pivot, selected } = own;
    const { pauseAtImpacts, timeWindow } = own;
    set({ past, future, view, charts, tab, sheetOpen, speed, pivot, selected });
    set({ pauseAtImpacts, timeWindow });
    // Pins come back in their order, under new numbers.
    const { beside } = comparison;
    const place = beside?.kind === "pin" ? pins.findIndex(({ id }) => id === beside.id) : -1;
    const pin = get().pins[place];
    own.setComparison({ ...comparison, beside: pin ? { kind: "pin", id: pin.id } : beside });
    own.seek(own.time);
  };
}
