import type { Lesson } from "../lesson.ts";

const FILES = import.meta.glob<Lesson>("./library/*.ts", { eager: true, import: "default" });

/** Every file of library/, in the menu's order. Links go by a file's name, so it must not change. */
export const LESSONS = Object.entries(FILES)
  .map(([path, plan]) => ({
    id: path.slice("../../../lessons/library/".length, -".ts".length),
    plan,
  }))
  .sort((a, b) => a.plan.order - b.plan.order);
