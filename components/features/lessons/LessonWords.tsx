import { textsOf } from "../../../src/features/lessons/round.ts";
import { judge } from "../../../src/features/lessons/verdicts.ts";
import { needsName, type Prediction } from "../../../src/store/lesson.ts";
import { useLab } from "../../../src/store/store.ts";

const OPEN_QUESTION =
  "The result is hidden. Drag the arrows that you expect, sketch a curve, or both. Then reveal the run.";

/** A line never breaks between a number and its unit. */
const unbroken = (words: string) => words.replaceAll(/(\d) (?=kg|[mk]?[msNJ]\b)/g, "$1\u00a0");

function Outcome({ prediction }: { prediction: Prediction }) {
  const verdicts = judge(prediction);
  const { kind } = prediction.step.question;
  const { ask, explanation } = textsOf(prediction);
  // The card has gone, and "It is 90°" means nothing without its question.
  const asked = ["number", "pick", "written"].includes(kind) && ask;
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
      {explanation && <p>{unbroken(explanation)}</p>}
      {!explanation && verdicts.length === 0 && (
        <p>Nothing was predicted, so there is nothing to compare.</p>
      )}
    </>
  );
}

/** For a step with no introduction, whose bar would otherwise be blank. */
function whatToDo({ step, revealed }: Prediction): string {
  if (step.question.kind === "open")
    return revealed ? "Watch the run play over yours." : OPEN_QUESTION;
  if (!step.predict) return "";
  return revealed ? "Watch the run." : "The run is hidden until the question is answered.";
}

function Words({ prediction }: { prediction: Prediction }) {
  const isUnnamed = useLab(needsName);
  const { fault, observed, done, tries } = prediction;
  if (isUnnamed) return <p>Give your name or number to begin.</p>;
  if (fault) return <p>The answer could not be computed. {fault}</p>;
  if (observed) return <Outcome prediction={prediction} />;
  const setting = textsOf(prediction).setting || whatToDo(prediction);
  return (
    <p>
      {done && tries > 0 && <strong data-agrees>✓ That is right. </strong>}
      <bdi>{unbroken(setting)}</bdi>
    </p>
  );
}

/** What is about to happen, and afterwards the verdict and the explanation. */
export function LessonWords({ prediction }: { prediction: Prediction }) {
  return (
    <div className="lesson-words" role="status" tabIndex={0}>
      <Words prediction={prediction} />
    </div>
  );
}
