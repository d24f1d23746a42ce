// A handout is the one-file lab with a tag that holds a set-up or a lesson.
import type { Fragment } from "./fragment.ts";

export interface Handout {
  kind: "set-up" | "lesson";
  /** Names its part of the browser's storage, which all files on a computer may share. */
  id: string;
  title: string;
  /** The set-up or the lesson, packed as for a link. */
  code: string;
}

export const HANDOUT_TAG = "impact-lab-handout";

/** The address of a handout's own set-up, which may be too long for an address to hold. */
export const HANDED_OUT: Fragment = { kind: "lab", code: "handout" };

function readTag(): Handout | null {
  const tag = globalThis.document?.querySelector?.<HTMLMetaElement>(`meta[name=${HANDOUT_TAG}]`);
  if (!tag) return null;
  const { kind, id = "" } = tag.dataset;
  return {
    kind: kind === "lesson" ? kind : "set-up",
    id,
    title: document.title,
    code: tag.content,
  };
}

/** What this page was handed out with, if it was. */
export const handout = readTag();

/** The packed set-up that an address's code stands for. */
export const packedAt = (code: string): string =>
  handout && code === HANDED_OUT.code ? handout.code : code;
