import { describeError } from "../../scene/fields/scene-error.ts";
import type { Handout } from "../../store/handout.ts";
import { useLab } from "../../store/store.ts";
import { unpack } from "./packing.ts";

/** Opens a handout's lesson as homework, unless a reload has already taken it up again. */
export async function openHandedLesson({ code }: Handout): Promise<void> {
  const { lesson, openLesson, notify } = useLab.getState();
  if (lesson) return;
  const open = async () => openLesson(unpack(code), { mode: "homework" });
  const refusal = await open().catch(describeError);
  if (refusal) notify(`This handout could not be opened. ${refusal}`);
}
