import { OPENING } from "../compare/comparison.ts";
import { useLab } from "../store/store.ts";

const { getState: get, setState: set } = useLab;

/** Clears the lab for a lesson. Returns the function that brings the user's work back. */
export function putOwnWorkAside(): () => void {
  const own = get();
  own.setComparison(OPENING);
  set({ measurement: null, pauseAtImpacts: false });
  return () => {
    const { scene, setup, referenceFrame, pins, comparison } = own;
    own.commitScene({ scene, setup }, "opened");
    own.setReferenceFrame(referenceFrame);
    // A link's pins were themselves on loan.
    if (get().visit) own.borrowPins(pins);
    else own.returnPins();
    const { past, future, view, charts, tab, sheetOpen, speed, pivot, selected } = own;
    const { measurement, pauseAtImpacts, timeWindow } = own;
    set({ past, future, view, charts, tab, sheetOpen, speed, pivot, selected });
    set({ measurement, pauseAtImpacts, timeWindow });
    // Pins come back in their order, under new numbers.
    const { beside } = comparison;
    const place = beside?.kind === "pin" ? pins.findIndex(({ id }) => id === beside.id) : -1;
    const pin = get().pins[place];
    own.setComparison({ ...comparison, beside: pin ? { kind: "pin", id: pin.id } : beside });
    own.seek(own.time);
  };
}
