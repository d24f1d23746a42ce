import { hasMystery } from "../../../src/analysis/visibility/policy.ts";
import { startLesson, startPrediction } from "../../../src/features/lessons/course.ts";
import { LESSONS } from "../../../src/features/lessons/library/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { Menu, MenuHeading, MenuItem } from "../../controls/Menu.tsx";

export function LessonsMenu() {
  const assigned = useLab((lab) => lab.assignment !== null);
  const barred = useLab((lab) => hasMystery(lab) || lab.lesson !== null);
  return (
    <span className="lessons-menu" style={{ display: "contents" }}>
      <Menu label="Lessons" variant="quiet">
        <MenuItem disabled={barred} onSelect={startPrediction}>
          Predict this scene
        </MenuItem>
        <MenuHeading>{assigned ? "Lessons: leave the assignment first" : "Lessons"}</MenuHeading>
        {LESSONS.map(({ id, plan }) => (
          <MenuItem key={id} disabled={assigned} onSelect={() => startLesson(id)}>
            {plan.title}
          </MenuItem>
        ))}
      </Menu>
    </span>
  );
}
