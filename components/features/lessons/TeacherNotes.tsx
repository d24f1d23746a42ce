import { useState } from "react";
import { startLesson } from "../../../src/features/lessons/course.ts";
import { publishedAddress } from "../../../src/features/share/address.ts";
import { lessonFragment, pageAddress } from "../../../src/store/fragment.ts";
import type { Lesson } from "../../../src/store/lesson.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { AddressField, QrPicture } from "../share/link-fields.tsx";
import "../share/share.css";

interface TeacherNotesProps {
  id: string;
  plan: Lesson;
  step: number;
  onClose: () => void;
}

export function TeacherNotes({ id, plan, step, onClose }: TeacherNotesProps) {
  const [published, setPublished] = useState(publishedAddress);
  const here = pageAddress();
  const link = (published ?? here) + lessonFragment(id);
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
        <div className="lesson-link">
          <div>
            <label>
              Link for the class
              <input readOnly value={link} onFocus={({ target }) => target.select()} />
            </label>
            <AddressField here={here} published={published} onChange={setPublished} />
          </div>
          <div>
            <QrPicture link={link} title={plan.title} />
          </div>
        </div>
      </div>
    </Dialog>
  );
}
