export const LESSON_FRAGMENT = "#lesson=";

/** `step` counts from 0 here, and from 1 in the address. */
export function lessonFragment(id: string, step = 0): string {
  return LESSON_FRAGMENT + id + (step > 0 ? `/${step + 1}` : "");
}

export function readLessonFragment(hash: string): { id: string; step: number } | null {
  if (!hash.startsWith(LESSON_FRAGMENT)) return null;
  const [id, step = "1"] = hash.slice(LESSON_FRAGMENT.length).split("/");
  return { id, step: Number(step) - 1 };
}
