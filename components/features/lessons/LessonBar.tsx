import { useEffect, useRef, useState } from "react";
import {
  finish,
  goToStep,
  nameStudent,
  predictAgain,
} from "../../../src/features/lessons/course.ts";
import { isChecked } from "../../../src/features/lessons/homework.ts";
import { putBack, textsOf } from "../../../src/features/lessons/round.ts";
import { goTo } from "../../../src/features/share/visits.ts";
import { handout } from "../../../src/store/handout.ts";
import {
  isOnShow,
  needsName,
  type LessonInProgress,
  type Prediction,
} from "../../../src/store/lesson.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { AnswerFields } from "./AnswerFields.tsx";
import { HandIn } from "./HandIn.tsx";
import { LessonWords } from "./LessonWords.tsx";
import { TeacherNotes } from "./TeacherNotes.tsx";
import { Terms } from "./Terms.tsx";
import "./lessons.css";
import "./prediction.css";

interface RoundProps {
  lesson: LessonInProgress | null;
  prediction: Prediction;
}

/** The bar takes the focus with it when it goes, which would leave a keyboard nowhere. */
function handBackFocus(): void {
  if (document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>(".lessons-menu button")?.focus();
}

/** Words written on an assignment's link would reach nobody. */
const takesAnswer = ({ lesson, prediction }: RoundProps) =>
  !lesson?.ofLink || prediction.step.question.kind !== "written";

/** What the main button does next, or null if there is nothing left for it. */
function forwardAction({ lesson, prediction }: RoundProps): string | null {
  const { revealed, settled, fault, step } = prediction;
  const isHomework = lesson?.mode === "homework";
  if (!revealed && !isHomework) return "Reveal";
  if (!revealed) {
    if (fault || !takesAnswer({ lesson, prediction })) return null;
    return isChecked(prediction) ? "Check" : lesson?.ofLink ? "Reveal" : "Submit";
  }
  // The button waits a moment after the run ends, so that a late "Skip" does not go on.
  if (!settled && !fault && step.predict) return "Skip to the result";
  if (lesson?.plan.steps[lesson.step + 1]) return "Next step";
  return isHomework ? null : "Finish";
}

function Phases({ prediction: { step, revealed, observed, fault } }: { prediction: Prediction }) {
  const phases = step.predict ? ["Predict", "Observe", "Explain"] : ["Measure", "Explain"];
  const phase = !revealed ? 0 : observed || fault ? phases.length - 1 : 1;
  return (
    <ol className="lesson-phases">
      {phases.map((name, place) => (
        <li key={name} aria-current={place === phase ? "step" : undefined}>
          {name}
        </li>
      ))}
    </ol>
  );
}

function Student({ lesson: { answers } }: { lesson: LessonInProgress }) {
  if (!answers) return null;
  const done = answers.steps.filter((answer) => answer.done).length;
  return (
    <>
      <Button small variant="quiet" title="Change the name" onClick={() => nameStudent(null)}>
        <bdi className="lesson-student">{answers.student}</bdi>
      </Button>
      <span className="lesson-progress">
        {done} of {answers.steps.length} done
      </span>
    </>
  );
}

function Exits({ lesson }: Pick<RoundProps, "lesson">) {
  const embedded = useLab((lab) => lab.embedded);
  const writing = useLab((lab) => lab.writing !== null);
  // A handed-out lesson is all that its page is for.
  if ((lesson?.ofLink && embedded) || handout?.kind === "lesson") return null;
  return (
    <>
      {lesson?.ofLink && (
        <Button small variant="quiet" onClick={() => goTo(useLab.getState().visit)}>
          Start again
        </Button>
      )}
      <Button small variant="quiet" onClick={finish}>
        {lesson?.ofLink ? "Leave the assignment" : writing ? "Back to the editor" : "Leave"}
      </Button>
    </>
  );
}

function Moves({ lesson, prediction }: RoundProps) {
  const onShow = useLab(isOnShow);
  const { revealed, step } = prediction;
  const isHomework = lesson?.mode === "homework";
  const forward = useRef<HTMLButtonElement>(null);
  // The field that had the focus goes with the reveal.
  useEffect(() => {
    if (revealed) forward.current?.focus();
  }, [revealed]);
  const action = forwardAction({ lesson, prediction });
  return (
    <>
      {lesson && lesson.step > 0 && (
        <Button small onClick={() => goToStep(lesson.step - 1)}>
          Back
        </Button>
      )}
      {(revealed || !step.predict) && !onShow && !lesson?.ofLink && (
        <Button small onClick={putBack}>
          Set up again
        </Button>
      )}
      {revealed && !isHomework && (
        <Button small onClick={predictAgain}>
          {step.predict ? "Predict again" : "Ask again"}
        </Button>
      )}
      {!revealed && isHomework && lesson.plan.steps[lesson.step + 1] && (
        <Button small onClick={() => goToStep(lesson.step + 1)}>
          Skip for now
        </Button>
      )}
      {action && (
        <Button
          ref={forward}
          small
          className="lesson-forward"
          variant={action === "Skip to the result" ? "plain" : "primary"}
          onClick={() => useLab.getState().stepLesson(1)}
        >
          {action}
        </Button>
      )}
      {lesson?.answers && <HandIn />}
    </>
  );
}

/** Says where a class or a student is in a round, and takes it on. */
export default function LessonBar() {
  const lesson = useLab((lab) => lab.lesson);
  const prediction = useLab((lab) => lab.prediction);
  const concealed = useLab((lab) => lab.concealed);
  const presenting = useLab((lab) => lab.presenting);
  const [notesOpen, setNotesOpen] = useState(false);
  useEffect(() => handBackFocus, []);
  if (!prediction) return null;

  const { step, revealed } = prediction;
  const isUnnamed = needsName({ lesson });
  const { ask } = textsOf(prediction);
  const steps = lesson?.plan.steps.length ?? 1;
  const place = lesson && steps > 1 && `${lesson.step + 1} of ${steps}`;
  // While students measure, the charts keep their place, and the question stands here.
  const asksHere = !step.predict && !revealed && takesAnswer({ lesson, prediction });
  return (
    <section
      className="card lesson-bar"
      aria-label="Lesson"
      data-concealed={concealed && !isUnnamed}
      data-measuring={!step.predict}
    >
      <div className="lesson-head">
        <h2>
          {lesson ? lesson.plan.title || "Lesson" : "Predict this scene"}{" "}
          {!isUnnamed && <span>{[place, step.title].filter(Boolean).join(": ")}</span>}
        </h2>
        {lesson?.mode === "homework" ? (
          <Student lesson={lesson} />
        ) : (
          <Phases prediction={prediction} />
        )}
        <div className="lesson-actions">
          {lesson?.mode === "class" && !presenting && (
            <Button small variant="quiet" onClick={() => setNotesOpen(true)}>
              Teacher’s notes
            </Button>
          )}
          <Exits lesson={lesson} />
          {!isUnnamed && <Moves lesson={lesson} prediction={prediction} />}
        </div>
      </div>
      <LessonWords prediction={prediction} />
      {asksHere && (
        <div key={lesson?.step} className="lesson-question">
          {ask && <b>{ask}</b>}
          <AnswerFields prediction={prediction} ask={ask} />
        </div>
      )}
      {!isUnnamed && <Terms step={step} />}
      {notesOpen && lesson && <TeacherNotes {...lesson} onClose={() => setNotesOpen(false)} />}
    </section>
  );
}
