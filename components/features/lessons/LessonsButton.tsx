import { Menu } from "../../controls/Menu.tsx";
import { onDemand } from "../../controls/on-demand.tsx";

const LessonItems = onDemand(() => import("./LessonItems.tsx"));

export function LessonsButton() {
  return (
    <span className="lessons-menu" style={{ display: "contents" }}>
      <Menu label="Lessons" align="end">
        <LessonItems />
      </Menu>
    </span>
  );
}
