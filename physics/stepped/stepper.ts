import type { Contact } from "../contact/contact.ts";
import type { ImpactListener } from "../impact.ts";
import type { Moment } from "./moment.ts";

/** A step that has been worked out: its length, and whether an impact ends it. */
export interface Step {
  length: number;
  endsInImpact: boolean;
  effort: number;
}

/** A contact law with its way of choosing steps. Both methods work on the rig's bodies. */
export interface Stepper {
  /** Resolves the impacts at the moment. Returns any contacts that must first be joined for good. */
  resolve(moment: Moment, onImpact: ImpactListener | null): Contact[];
  /** Takes the bodies, and the moment's books, to the end of the next step. */
  step(moment: Moment): Step;
}
