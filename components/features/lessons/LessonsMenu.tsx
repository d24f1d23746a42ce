import { isSolid } from "../../../physics/index.ts";
import { hasMystery } from "../../../src/analysis/visibility/policy.ts";
import { loadLessons } from "../../../src/features/lessons/load.ts";
import { handout } from "../../../src/store/handout.ts";
import { useLab } from "../../../src/store/store.ts";
import { Menu, MenuHeading, MenuItem } from "../../controls/Menu.tsx";
import { onDemand } from "../../controls/on-demand.tsx";

const loadItems = () => Promise.all([import("./LessonItems.tsx"), loadLessons()]);
const LessonItems = onDemand(async () => (await loadItems())[0]);
const MyLessonItems = onDemand(() => import("../writing/MyLessonItems.tsx"));

function predict(): void {
  loadItems().then(
    ([file]) => file.startPrediction(),
    () => {},
  );
}

export function LessonsMenu() {
  const assigned = useLab((lab) => lab.assigned !== null);
  const barred = useLab((lab) => hasMystery(lab) || lab.lesson !== null || lab.writing !== null);
  const solid = useLab((lab) => isSolid(lab.scene));
  // Another lesson would take the homework's place, and a built-in one would reveal its answers.
  if (handout?.kind === "lesson") return null;
  return (
    <span className="lessons-menu" style={{ display: "contents" }}>
      <Menu label="Lessons" variant="quiet">
        <div className="menu-columns">
          <div>
            <MenuItem disabled={barred || solid} onSelect={predict}>
              {solid ? "Predict (only in two dimensions)" : "Predict this scene"}
            </MenuItem>
            <MenuHeading>
              {assigned ? "Lessons: leave the assignment first" : "Lessons"}
            </MenuHeading>
            <LessonItems disabled={assigned} />
          </div>
          <MyLessonItems disabled={assigned} />
        </div>
      </Menu>
    </span>
  );
}
