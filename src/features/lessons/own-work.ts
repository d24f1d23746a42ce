import { DEFAULT_COMPARISON } from "../../run/comparison.ts";
import { noteVisit } from "../share/follow-address.ts";
import { putAside } from "../share/home.ts";
import { keepNow } from "../share/own-scenes.ts";
import { useLab } from "../../store/store.ts";

/** Clears the lab for a lesson. Returns the function that brings the user's work back. */
export function putOwnWorkAside(): () => void {
  keepNow();
  noteVisit();
  const bringBack = putAside(useLab, "lesson");
  useLab.getState().setComparison(DEFAULT_COMPARISON);
  useLab.setState({ pauseAtImpacts: false });
  return bringBack;
}
