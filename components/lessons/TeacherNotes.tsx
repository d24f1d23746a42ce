import { lessonFragment } from "../../src/lessons/address.ts";
import { startLesson } from "../../src/lessons/course.ts";
import type { Lesson } from "../../src/lessons/lesson.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";

interface TeacherNotesProps {
  id: string;
  plan: Lesson;
  step: number;
  onClose: () => void;
}

export function TeacherNotes({ id, plan, step, onClose }: TeacherNotesProps) {
  function goTo(place: number) {
    onClose();
    startLesson(id, place);
  }
  return (
    <Dialog title={`Teacher’s notes: ${plan.title}`} onClose={onClose} wide>
      <div className="lesson-notes">
        <p>{plan.fits}</p>
        <p>
          <strong>The belief that it confronts:</strong> {plan.belief}
        </p>
        <label>
          Link for the class
          <input
            readOnly
            value={location.href.split("#")[0] + lessonFragment(id)}
            onFocus={({ target }) => target.select()}
          />
        </label>
        <ol>
          {plan.steps.map(({ title, question, note }, place) => (
            <li key={title} aria-current={place === step ? "step" : undefined}>
              <div>
                <h3>
                  {place + 1}. {title} <span>{question.ask}</span>
                </h3>
                <details>
                  <summary>Notes, which give the answer away</summary>
                  {note}
                </details>
              </div>
              <Button small onClick={() => goTo(place)}>
                Go to step {place + 1}
              </Button>
            </li>
          ))}
        </ol>
      </div>
    </Dialog>
  );
}
