import { hasMystery } from "../../../src/analysis/visibility/policy.ts";
import { loadLessons } from "../../../src/features/lessons/load.ts";
import { useLab } from "../../../src/store/store.ts";
import { Menu, MenuHeading, MenuItem } from "../../controls/Menu.tsx";
import { onDemand } from "../../controls/on-demand.tsx";

const loadItems = () => Promise.all([import("./LessonItems.tsx"), loadLessons()]);
const LessonItems = onDemand(async () => (await loadItems())[0]);

function predict(): void {
  loadItems().then(
    ([file]) => file.startPrediction(),
    () => {},
  );
}

export function LessonsMenu() {
  const assigned = useLab((lab) => lab.assignment !== null);
  const barred = useLab((lab) => hasMystery(lab) || lab.lesson !== null);
  return (
    <span className="lessons-menu" style={{ display: "contents" }}>
      <Menu label="Lessons" variant="quiet">
        <MenuItem disabled={barred} onSelect={predict}>
          Predict this scene
        </MenuItem>
        <MenuHeading>{assigned ? "Lessons: leave the assignment first" : "Lessons"}</MenuHeading>
        <LessonItems disabled={assigned} />
      </Menu>
    </span>
  );
}
