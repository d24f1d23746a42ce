import type { FrameRecord } from "./frame-survey.ts";
import type { ReferenceFrame } from "./frame.ts";

/** As the menu lists it. */
export function frameName(frame: ReferenceFrame): string {
  if (frame.kind === "ball") return `Ball ${frame.index + 1}`;
  return { lab: "Lab", "centre of mass": "Centre of mass", box: "Box" }[frame.kind];
}

export function frameTitle(frame: ReferenceFrame): string {
  if (frame.kind === "centre of mass") return "Centre-of-mass frame";
  return frame.kind === "lab" ? "Lab frame" : `${frameName(frame)}’s frame`;
}

/** Null for a frame that has been inertial so far. */
export function frameMotion({ accelerates, turns }: FrameRecord): string | null {
  if (turns) return accelerates ? "accelerating, turning" : "turning";
  return accelerates ? "accelerating" : null;
}
