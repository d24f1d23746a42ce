import { lazy, Suspense } from "react";
import { Menu } from "../controls/Menu.tsx";

const LessonItems = lazy(() => import("./LessonItems.tsx"));

export function LessonsButton() {
  return (
    <Menu label="Lessons" align="end">
      <Suspense>
        <LessonItems />
      </Suspense>
    </Menu>
  );
}
