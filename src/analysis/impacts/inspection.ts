import type { RunState } from "../../run/run-state.ts";
import type { Capture, ImpactAddress } from "../../run/replay.ts";
import { isSolid, justAfter, type Vector } from "../../../physics/index.ts";
import { observerOf, pointSeenBy, vectorSeenBy } from "../../frames/frame.ts";
import { refOf, type BodyRef } from "../../scene/kinds/index.ts";
import { contactIn } from "../../run/impact-list.ts";
import { readPush, type Observed } from "../visibility/readings.ts";

export type Side = "before" | "after";

/** What was found for an inspected impact, with the run that it is from. */
export interface Inspection extends Pick<RunState, "scene" | "setup"> {
  run: number;
  index: number;
  address: ImpactAddress;
  capture: Capture;
}

export function timeOf({ start, end }: ImpactAddress, side: Side): number {
  return side === "before" ? start : justAfter(end);
}

/** The side of an impact that is on show at a time, if either is. */
export function sideAt(address: ImpactAddress, time: number): Side | null {
  if (time === timeOf(address, "after")) return "after";
  return time === timeOf(address, "before") ? "before" : null;
}

/** In the frame that the stage shows. */
export interface ContactOnShow {
  bodies: [BodyRef, BodyRef];
  point: Vector;
  /** From the second body towards the first. */
  normal: Vector;
  impulse: number;
  /** The way the first body is pushed. It leaves the normal when balls stick or a touch lasts. */
  push: Vector;
}

type Inspecting = Observed & RunState & { tab: string | null; inspection: Inspection | null };

/** The inspected impact, while its tab is open and the stage stands on one side of it. */
export function impactOnShow(lab: Inspecting) {
  const { inspection, run } = lab;
  if (lab.tab !== "Impacts" || inspection?.run !== run || lab.presentRun !== run) return null;
  const side = sideAt(inspection.address, lab.time);
  const { capture } = inspection;
  return side && { impact: capture.impacts[capture.chosen], world: capture[side] };
}

/** That impact's contact, in the plane. */
export function contactOnShow(lab: Inspecting): ContactOnShow | null {
  const { setup, referenceFrame } = lab;
  const shown = impactOnShow(lab);
  if (!shown || isSolid(setup)) return null;
  const { impact, world } = shown;
  const { a, b, impulse, nx, ny } = impact;
  const [first, second] = [a, b].map((id) => refOf(setup, id));
  const { point, normal } = contactIn(setup, world, impact);
  const observer = observerOf(referenceFrame, setup, world);
  return {
    bodies: [first, second],
    point: pointSeenBy(observer, point),
    normal: vectorSeenBy(observer, normal),
    impulse: readPush(lab, impact, impulse),
    push: vectorSeenBy(observer, [nx, ny]),
  };
}
