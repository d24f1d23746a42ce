export const LESSON_FRAGMENT = "#lesson=";

/** `step` counts from 0 here, and from 1 in the address. */
export function lessonFragment(id: string, step = 0): string {
  return LESSON_FRAGMENT + id + (step > 0 ? `/${step + 1}` : "");
}

export function readLessonFragment(hash: string): { id: string; step: number } | null {
  // A sentence's punctuation sticks to a link's end.
  const match = /^#lesson=([\w-]*)\/?(\d*)/.exec(hash);
  return match && { id: match[1], step: Number(match[2] || 1) - 1 };
}
