import { unitOf } from "../../../src/features/lessons/format/expressions.ts";
import { LESSON_LIMITS } from "../../../src/features/lessons/format/read-lesson.ts";
import { checkAnswer } from "../../../src/features/lessons/homework.ts";
import type { Prediction } from "../../../src/store/lesson.ts";
import { useLab } from "../../../src/store/store.ts";
import { roundToFigures } from "../../../src/text/numbers.ts";
import { NumberField } from "../../controls/NumberField.tsx";

/** Says neither the answer nor which way one is off, so that guessing gets nowhere fast. */
function Remark({ prediction: { step, answer, wrong } }: { prediction: Prediction }) {
  const { question } = step;
  const fault =
    question.kind === "number"
      ? `${wrong} ${unitOf(question.answer)} is not within ${roundToFigures(100 * question.tolerance, 3)}%.`
      : "That is not right.";
  return (
    <output className="prediction-remark" aria-label="Verdict">
      {wrong !== null && wrong === answer && `${fault} Try again.`}
    </output>
  );
}

function NumberAnswer({ unit, answer }: { unit: string; answer: number | null }) {
  const isHomework = useLab((lab) => lab.lesson?.mode === "homework");
  // By the time that the key reaches here, the field has given or refused its number.
  function checkOnEnter({ key, target }: React.KeyboardEvent) {
    const isRefused = target instanceof Element && target.matches('[aria-invalid="true"]');
    if (key === "Enter" && isHomework && !isRefused) void checkAnswer();
  }
  return (
    <div className="prediction-number" role="presentation" onKeyUp={checkOnEnter}>
      <NumberField
        label={unit ? `Your answer, in ${unit}` : "Your answer"}
        unit={unit || undefined}
        value={answer ?? undefined}
        onCommit={(typed) => useLab.getState().predict({ answer: typed })}
      />
      {unit}
    </div>
  );
}

/** Where a number, an option or words are given. A drawing has fields of its own. */
export function AnswerFields({ prediction, ask }: { prediction: Prediction; ask: string }) {
  const { predict } = useLab.getState();
  const { step, answer, words = "" } = prediction;
  const { question } = step;
  if (question.kind === "written") {
    return (
      <textarea
        className="field prediction-written"
        aria-label="Your answer"
        maxLength={LESSON_LIMITS.text}
        value={words}
        onChange={({ target }) => predict({ words: target.value })}
      />
    );
  }
  return (
    <>
      {question.kind === "number" && (
        <NumberAnswer unit={unitOf(question.answer)} answer={answer} />
      )}
      {question.kind === "pick" && (
        <div className="prediction-options" role="radiogroup" aria-label={ask || "Your answer"}>
          {question.options.map(({ label }, place) => (
            <label key={place}>
              <input
                type="radio"
                name="prediction"
                checked={answer === place}
                onChange={() => predict({ answer: place })}
              />
              {label}
            </label>
          ))}
        </div>
      )}
      <Remark prediction={prediction} />
    </>
  );
}
