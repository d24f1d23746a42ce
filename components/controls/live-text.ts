// Numbers that follow the playhead are written straight to the page, without a render.
import { useLab, type Lab } from "../../src/store/store.ts";

/** Digits that change faster than this, in milliseconds, cannot be read. */
const READABLE = 100;

/** All live text is written when this changes, so that the page is laid out once for all of it. */
const beat = (): number => Math.floor(performance.now() / READABLE);

/** What live text is made from. */
const WATCHED = ["present", "time", "targetTime", "playing", "view", "recorded"] as const;

/** Calls `write` as the playhead moves, outside React, and while playing at a pace that can be read. */
export function followPlayhead(write: (lab: Lab) => void): () => void {
  let written = beat();
  write(useLab.getState());
  return useLab.subscribe((now, before) => {
    if (now.playing ? beat() === written : WATCHED.every((key) => now[key] === before[key])) return;
    written = beat();
    write(now);
  });
}

/** Keeps the text's node, since a new one would have the page's styles matched again. */
export function setText(element: Element | null, text: string): void {
  const node = element?.firstChild;
  if (!node) element?.append(text);
  else if (node.nodeValue !== text) node.nodeValue = text;
}
