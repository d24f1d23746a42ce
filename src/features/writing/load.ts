// The editor's code is fetched only once it is asked for.
import { readVersioned } from "../../store/storage.ts";
import { WRITING_KEY } from "../../store/writing.ts";

export const loadEditor = () => import("./opening.ts");

/** Settles once any lesson that this tab was writing is open again. */
export async function resumeWriting(): Promise<void> {
  if (readVersioned(WRITING_KEY, { inTab: true }).key === undefined) return;
  // `reportMissingParts` tells the user of a failure.
  const editor = await loadEditor().catch(() => null);
  editor?.reopenLesson();
}
