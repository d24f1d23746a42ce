import { lazy, Suspense } from "react";
import { Menu } from "../../controls/Menu.tsx";

const LessonItems = lazy(() => import("./LessonItems.tsx"));

export function LessonsButton() {
  return (
    <span className="lessons-menu" style={{ display: "contents" }}>
      <Menu label="Lessons" align="end">
        <Suspense>
          <LessonItems />
        </Suspense>
      </Menu>
    </span>
  );
}
