// The user's work as the shelf and a tab's history hold it: a set-up, with what no link carries.
import { originOf, setOrigin } from "../../scene/edits/continuation.ts";
import { isRecord, number } from "../../scene/fields/readers.ts";
import { loadScene } from "../../scene/load.ts";
import type { Lab } from "../../store/store.ts";
import type { Drafts } from "../../store/work-slice.ts";
import { readSetUp } from "./read-set-up.ts";
import { captureSetUp, type SetUp } from "./set-up.ts";

export interface KeptWork {
  /** Its assignment is one that is still being written. */
  setUp: SetUp;
  drafts: Drafts;
}

const seconds = number([0, Number.MAX_VALUE]);

/** As plain JSON, for `readWork`. */
export function captureWork(lab: Lab) {
  const { scene, assignmentDraft, drafts } = lab;
  return {
    ...captureSetUp(lab),
    assignment: assignmentDraft ?? undefined,
    drafts,
    origin: originOf(scene),
  };
}

/** Rejects with an Error that names the fault. A plain set-up is work with no drafts. */
export async function readWork(input: unknown): Promise<KeptWork> {
  const setUp = await readSetUp(input, { draft: true });
  const { drafts, origin } = isRecord(input) ? input : {};
  if (isRecord(origin)) {
    const elapsed = seconds(origin.elapsed, "elapsed");
    setOrigin(setUp.scene, { built: loadScene(origin.built).scene, elapsed });
  }
  return { setUp, drafts: isRecord(drafts) ? drafts : {} };
}
