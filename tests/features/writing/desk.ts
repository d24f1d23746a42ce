import { createStorage, openTab } from "../../store/tab.ts";

/** Three balls on a line. The first strikes the second. */
export const ROW = {
  title: "Row",
  track: true,
  duration: 1,
  balls: [
    { position: [-1, 0], velocity: [2, 0], mass: 3 },
    { position: [0, 0], mass: 1 },
    { position: [9, 0], mass: 5 },
  ],
};

/** A tab with the editor's actions. */
export async function openDesk(local = createStorage(), session = createStorage(), hash = "") {
  const tab = await openTab(local, session, hash);
  return {
    tab,
    local,
    ...(await import("../../../src/features/writing/editor.ts")),
    ...(await import("../../../src/features/writing/opening.ts")),
    ...(await import("../../../src/features/writing/my-lessons.ts")),
    ...(await import("../../../src/features/writing/faults.ts")),
    get steps() {
      return tab.lab.writing.lesson.steps;
    },
    get told() {
      return tab.lab.notices.map(({ message }) => message).join("\n");
    },
    /** Lets the editor see the stage and save, as it does by itself a moment later. */
    async rest() {
      tab.focus();
      await Promise.resolve();
      tab.rest();
      tab.fire("pagehide");
    },
    async reload() {
      await this.rest();
      return openDesk(local, session, hash);
    },
  };
}

export async function writingRow(local?) {
  const desk = await openDesk(local);
  desk.tab.lab.openScene(ROW);
  desk.newLesson();
  return desk;
}
