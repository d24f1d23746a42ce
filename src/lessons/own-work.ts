import { OPENING } from "../compare/comparison.ts";
import { captureSetUp, showSetUp } from "../share/set-up.ts";
import { useLab } from "../store/store.ts";

/** Clears the lab for a lesson. Returns the function that brings the user's work back. */
export function putOwnWorkAside(): () => void {
  const lab = useLab.getState();
  const { past, future, drafted } = lab;
  const own = captureSetUp(lab);
  lab.setComparison(OPENING);
  useLab.setState({ pauseAtImpacts: false });
  return () => {
    lab.returnPins();
    showSetUp(useLab, own);
    useLab.setState({ past, future, drafted });
  };
}
