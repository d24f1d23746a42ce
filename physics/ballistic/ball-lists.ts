import { NONE } from "./record.ts";

// Lists of balls in one Int32Array, each ball in at most one. A ball has two links: the next ball,
// and the index of the link that leads to it. `NONE` has a pair too, which takes the writes at a
// list's end, so that no case needs a branch. After the pairs come the lists' first balls.

/** The index of the first list's head. */
export function firstHead(ballCount: number): number {
  return 2 * ballCount + 2;
}

export function createLists(ballCount: number, listCount: number): Int32Array {
  const links = new Int32Array(firstHead(ballCount) + listCount).fill(NONE);
  // A ball in no list hangs from `NONE`, so taking it out does no harm.
  for (let ball = 0; ball < ballCount; ball++) links[2 * ball + 3] = 0;
  return links;
}

export const after = (links: Int32Array, ball: number): number => {
  return links[((ball << 1) + 2) | 0];
};

export const link = (links: Int32Array, ball: number, head: number): void => {
  const at = ((ball << 1) + 2) | 0;
  const next = links[head];
  links[at] = next;
  links[at | 1] = head;
  links[((next << 1) + 3) | 0] = at;
  links[head] = ball;
};

export const unlink = (links: Int32Array, ball: number): void => {
  const at = ((ball << 1) + 2) | 0;
  const next = links[at];
  const from = links[at | 1];
  links[from] = next;
  links[((next << 1) + 3) | 0] = from;
};
