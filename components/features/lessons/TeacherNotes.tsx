import { useState } from "react";
import { goToStep } from "../../../src/features/lessons/course.ts";
import { fillText } from "../../../src/features/lessons/format/expressions.ts";
import { isBuiltIn } from "../../../src/features/lessons/library/index.ts";
import { publishedAddress } from "../../../src/features/share/address.ts";
import { lessonFragment, pageAddress } from "../../../src/store/fragment.ts";
import type { Lesson } from "../../../src/store/lesson-plan.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { ClassButtons } from "../marking/ClassButtons.tsx";
import { AddressField, QrPicture } from "../share/link-fields.tsx";
import "../share/share.css";

interface TeacherNotesProps {
  plan: Lesson;
  step: number;
  onClose: () => void;
}

/** A built-in lesson is in every copy of the lab, so its name is all that a link needs. */
function Links({ plan }: { plan: Lesson }) {
  const [published, setPublished] = useState(publishedAddress);
  const here = pageAddress();
  const [link, homework] = (["class", "homework"] as const).map(
    (mode) => (published ?? here) + lessonFragment(plan.id, 0, mode),
  );
  return (
    <div className="lesson-link">
      <div>
        <label>
          Link for the class
          <input readOnly value={link} onFocus={({ target }) => target.select()} />
        </label>
        <label>
          Link for homework
          <input readOnly value={homework} onFocus={({ target }) => target.select()} />
        </label>
        <AddressField here={here} published={published} onChange={setPublished} />
      </div>
      <div>
        <QrPicture link={link} title={plan.title} />
      </div>
    </div>
  );
}

export function TeacherNotes({ plan, step, onClose }: TeacherNotesProps) {
  function goTo(place: number) {
    onClose();
    goToStep(place);
  }
  return (
    <Dialog title={`Teacher’s notes: ${plan.title}`} onClose={onClose} wide>
      <div className="lesson-notes">
        {plan.fits && <p>{plan.fits}</p>}
        {plan.belief && (
          <p>
            <strong>The belief that it confronts:</strong> {plan.belief}
          </p>
        )}
        <ol>
          {plan.steps.map(({ title, question, note }, place) => (
            <li key={place} aria-current={place === step ? "step" : undefined}>
              <div>
                <h3>
                  {place + 1}. {title}{" "}
                  <span>{fillText(question.ask, plan.steps[place], null)}</span>
                </h3>
                {note && (
                  <details>
                    <summary>Notes, which give the answer away</summary>
                    {note}
                  </details>
                )}
              </div>
              <Button small onClick={() => goTo(place)}>
                Go to step {place + 1}
              </Button>
            </li>
          ))}
        </ol>
        <div className="lesson-homework">
          <strong>As homework</strong>
          <ClassButtons small lesson={plan} />
        </div>
        {isBuiltIn(plan) && <Links plan={plan} />}
      </div>
    </Dialog>
  );
}
