import type { Lesson } from "../../../store/lesson.ts";

const FILES = import.meta.glob<Lesson>(["./*.ts", "!./index.ts", "!./findings.ts"], {
  eager: true,
  import: "default",
});

/** Every lesson here, in the menu's order. Links go by a file's name, so it must not change. */
export const LESSONS = Object.entries(FILES)
  .map(([path, plan]) => ({ id: path.slice("./".length, -".ts".length), plan }))
  .sort((a, b) => a.plan.order - b.plan.order);
