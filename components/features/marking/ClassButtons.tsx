import { keepEdition } from "../../../src/features/marking/editions.ts";
import { lessonHandout } from "../../../src/features/marking/handouts.ts";
import type { Lesson } from "../../../src/store/lesson-plan.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button, type ButtonProps } from "../../controls/Button.tsx";
import { HandOutButton } from "../share/HandOutButton.tsx";

interface ClassButtonsProps extends Pick<ButtonProps, "small" | "disabled"> {
  /** A function gives null if the lesson is unfinished, and tells the teacher so. */
  lesson: Lesson | (() => Lesson | null);
}

function handOut(lesson: Lesson) {
  const handout = lessonHandout(lesson);
  keepEdition(handout);
  return handout;
}

/** What a teacher does with a lesson for homework: hand it out, and mark what comes back. */
export function ClassButtons({ lesson, ...looks }: ClassButtonsProps) {
  function withLesson<Result>(act: (found: Lesson) => Result): Result | null {
    const found = typeof lesson === "function" ? lesson() : lesson;
    return found && act(found);
  }
  return (
    <>
      <HandOutButton
        {...looks}
        title="Saves one file that holds the lab and this lesson, for students to work offline"
        make={() => withLesson(handOut)}
      >
        Hand out
      </HandOutButton>
      <Button
        {...looks}
        title="Marks the answer files that students have handed in"
        onClick={() =>
          withLesson((found) => useLab.setState({ marking: { lesson: found, files: [] } }))
        }
      >
        Mark…
      </Button>
    </>
  );
}
