import { describeError } from "../../scene/fields/scene-error.ts";
import type { Handout } from "../../store/handout.ts";
import { useLab } from "../../store/store.ts";
import { unpack } from "./packing.ts";

/** Opens a handout's lesson as homework, or goes on with it if a reload has taken it up again. */
export async function openHandedLesson({ code }: Handout): Promise<void> {
  const { openLesson, notify } = useLab.getState();
  const open = async () => openLesson(unpack(code), { mode: "homework" });
  const refusal = await open().catch(describeError);
  if (refusal) notify(`This handout could not be opened. ${refusal}`);
}
