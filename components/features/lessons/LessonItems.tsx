import { startLesson } from "../../../src/features/lessons/course.ts";
import { LESSONS } from "../../../src/features/lessons/library/index.ts";
import { MenuItem } from "../../controls/Menu.tsx";

export { startPrediction } from "../../../src/features/lessons/course.ts";

export default function LessonItems({ disabled }: { disabled: boolean }) {
  return LESSONS.map(({ id, title }) => (
    <MenuItem key={id} disabled={disabled} onSelect={() => startLesson(id)}>
      {title}
    </MenuItem>
  ));
}
