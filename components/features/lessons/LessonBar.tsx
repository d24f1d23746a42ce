import { useEffect, useRef, useState } from "react";
import { finish, predictAgain } from "../../../src/features/lessons/course.ts";
import { putBack } from "../../../src/features/lessons/round.ts";
import { judge } from "../../../src/features/lessons/verdicts.ts";
import { isOnShow, type LessonStep, type Prediction } from "../../../src/store/lesson.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { TeacherNotes } from "./TeacherNotes.tsx";
import "./lessons.css";

const PHASES = ["Predict", "Observe", "Explain"];
const OPEN_QUESTION =
  "The result is hidden. Drag the arrows that you expect, sketch a curve, or both. Then reveal the run.";

/** A line never breaks between a number and its unit. */
const unbroken = (words: string) => words.replaceAll(/(\d) (?=kg|[mk]?[msNJ]\b)/g, "$1\u00a0");

/** The bar takes the focus with it when it goes, which would leave a keyboard nowhere. */
function handBackFocus(): void {
  if (document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>(".lessons-menu button")?.focus();
}

function Outcome({ prediction, step }: { prediction: Prediction; step?: LessonStep }) {
  const verdicts = judge(prediction);
  const { question, runs } = prediction;
  // The card has gone, and "It is 90°" means nothing without its question.
  const asked = (question?.kind === "number" || question?.kind === "choice") && question.ask;
  return (
    <>
      {verdicts.length > 0 && (
        <div className="lesson-verdicts">
          {asked && <b>{asked}</b>}
          <ul>
            {verdicts.map(({ agrees, words }) => (
              <li key={words}>
                {agrees !== null && (
                  <strong data-agrees={agrees}>{agrees ? "✓ Agrees. " : "≠ Differs. "}</strong>
                )}
                {words}
              </li>
            ))}
          </ul>
        </div>
      )}
      {step && runs && <p>{unbroken(step.explain(...runs))}</p>}
      {!step && verdicts.length === 0 && (
        <p>Nothing was predicted, so there is nothing to compare.</p>
      )}
    </>
  );
}

/** Says where the class is in a round of predict, observe, explain, and takes it on. */
export default function LessonBar() {
  const lesson = useLab((lab) => lab.lesson);
  const prediction = useLab((lab) => lab.prediction);
  const concealed = useLab((lab) => lab.concealed);
  const onShow = useLab(isOnShow);
  const presenting = useLab((lab) => lab.presenting);
  const [notesOpen, setNotesOpen] = useState(false);
  const forward = useRef<HTMLButtonElement>(null);
  // The card that had the focus goes with the reveal.
  useEffect(() => {
    if (!concealed) forward.current?.focus();
  }, [concealed]);
  useEffect(() => handBackFocus, []);
  if (!prediction) return null;

  const { stepLesson } = useLab.getState();
  const { observed, settled, fault } = prediction;
  const step = lesson?.plan.steps[lesson.step];
  const phase = concealed ? 0 : observed || fault ? 2 : 1;
  // The button waits a moment after the run ends, so that a late "Skip" does not go on.
  const action = phase === 2 && !settled && !fault ? 1 : phase;
  const onwards = lesson?.plan.steps[lesson.step + 1] ? "Next step" : "Finish";
  const setting = step?.setting ?? (concealed ? OPEN_QUESTION : "Watch the run play over yours.");
  return (
    <section className="card lesson-bar" aria-label="Lesson" data-concealed={concealed}>
      <div className="lesson-head">
        <h2>
          {lesson?.plan.title ?? "Predict this scene"}{" "}
          {lesson && (
            <span>
              {lesson.step + 1} of {lesson.plan.steps.length}: {step?.title}
            </span>
          )}
        </h2>
        <ol className="lesson-phases">
          {PHASES.map((name, place) => (
            <li key={name} aria-current={place === phase ? "step" : undefined}>
              {name}
            </li>
          ))}
        </ol>
        <div className="lesson-actions">
          {lesson && !presenting && (
            <Button small variant="quiet" onClick={() => setNotesOpen(true)}>
              Teacher’s notes
            </Button>
          )}
          <Button small variant="quiet" onClick={finish}>
            Leave
          </Button>
          {lesson && lesson.step > 0 && (
            <Button small onClick={() => stepLesson(-1)}>
              Back
            </Button>
          )}
          {!concealed && !onShow && (
            <Button small onClick={putBack}>
              Set up again
            </Button>
          )}
          {!concealed && (
            <Button small onClick={predictAgain}>
              Predict again
            </Button>
          )}
          <Button
            ref={forward}
            small
            className="lesson-forward"
            variant={action === 1 ? "plain" : "primary"}
            onClick={() => stepLesson(1)}
          >
            {["Reveal", "Skip to the result", onwards][action]}
          </Button>
        </div>
      </div>
      <div className="lesson-words" role="status" tabIndex={0}>
        {fault && <p>The answer could not be computed. {fault}</p>}
        {!fault &&
          (observed ? <Outcome prediction={prediction} step={step} /> : <p>{unbroken(setting)}</p>)}
      </div>

      {notesOpen && lesson && <TeacherNotes {...lesson} onClose={() => setNotesOpen(false)} />}
    </section>
  );
}
