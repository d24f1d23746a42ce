import { useState } from "react";
import { isSolid } from "../../../physics/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { LESSONS } from "../../../src/features/lessons/library/index.ts";
import { myLessons } from "../../../src/features/writing/my-lessons.ts";
import { copyLesson, newLesson, openMyLesson } from "../../../src/features/writing/opening.ts";
import { MenuHeading, MenuItem } from "../../controls/Menu.tsx";
import { chooseFiles } from "../measurements/open-files.ts";

/** The teacher's half of the Lessons menu. */
export default function MyLessonItems({ disabled }: { disabled: boolean }) {
  const [mine] = useState(myLessons);
  const [copying, setCopying] = useState(false);
  const solid = useLab((lab) => isSolid(lab.scene));
  function showOriginals(event: Event) {
    event.preventDefault();
    setCopying(!copying);
  }
  return (
    <div>
      <MenuItem disabled={disabled || solid} onSelect={() => newLesson()}>
        {solid ? "New lesson (only in two dimensions)" : "New lesson"}
      </MenuItem>
      <MenuItem disabled={disabled} onSelect={chooseFiles}>
        Open a lesson file…
      </MenuItem>
      <MenuItem disabled={disabled} onSelect={showOriginals}>
        Copy a built-in lesson…
      </MenuItem>
      {copying &&
        LESSONS.map((original) => (
          <MenuItem key={original.id} onSelect={() => copyLesson(original.plan)}>
            Copy “{original.title}”
          </MenuItem>
        ))}
      {mine.length > 0 && <MenuHeading>Your lessons</MenuHeading>}
      {mine.map(({ key, title }) => (
        <MenuItem key={key} disabled={disabled} onSelect={() => openMyLesson(key)}>
          {title}
        </MenuItem>
      ))}
    </div>
  );
}
