import { useEffect, useRef, useState } from "react";
import type { Prediction, Question } from "../../../src/store/lesson.ts";
import { useLab } from "../../../src/store/store.ts";
import { NumberField } from "../../controls/NumberField.tsx";
import { ArrowFields } from "./ArrowFields.tsx";
import { SketchPad } from "./SketchPad.tsx";

function Answer({ question, prediction }: { question: Question; prediction: Prediction }) {
  const { predict } = useLab.getState();
  if (question.kind === "arrows") return <ArrowFields prediction={prediction} />;
  if (question.kind === "sketch") {
    return prediction.pads.map((pad) => (
      <SketchPad key={pad.key} pad={pad} prediction={prediction} />
    ));
  }
  if (question.kind === "number") {
    return (
      <div className="prediction-number">
        <NumberField
          label={`Your answer, in ${question.unit}`}
          unit={question.unit}
          value={prediction.answer ?? undefined}
          onCommit={(answer) => predict({ answer })}
        />
        {question.unit}
      </div>
    );
  }
  return (
    <div className="prediction-options" role="radiogroup" aria-label={question.ask}>
      {question.options.map(({ label }, place) => (
        <label key={label}>
          <input
            type="radio"
            name="prediction"
            checked={prediction.answer === place}
            onChange={() => predict({ answer: place })}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

function OwnChoice({ prediction }: { prediction: Prediction }) {
  const { pads, sketches } = prediction;
  const [chosen, choose] = useState("");
  const pad = pads.find(({ key }) => key === chosen) ?? pads[0];
  return (
    <>
      <ArrowFields prediction={prediction} />
      <label className="prediction-choice">
        Sketch
        <select value={pad.key} onChange={({ target }) => choose(target.value)}>
          {pads.map(({ key, title }) => (
            <option key={key} value={key}>
              {title + (sketches[key] ? " (sketched)" : "")}
            </option>
          ))}
        </select>
      </label>
      <SketchPad key={pad.key} pad={pad} prediction={prediction} />
    </>
  );
}

/** A menu or a dialog that began the round hands the focus back to its own button first. */
const AFTER_CLOSING_MS = 50;

export function QuestionCard({ prediction }: { prediction: Prediction }) {
  const { question } = prediction;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const focus = () => heading.current?.focus({ preventScroll: true });
    const timer = setTimeout(focus, AFTER_CLOSING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section className="prediction-card" aria-label="Your prediction">
      <h2 ref={heading} tabIndex={-1}>
        {question?.ask ?? "What will happen?"}
      </h2>
      {question ? (
        <Answer question={question} prediction={prediction} />
      ) : (
        <OwnChoice prediction={prediction} />
      )}
      {prediction.pads.length > 0 && (
        <p>Draw on the axes. Keys: ← → move along, ↑ ↓ set the height, End runs on level.</p>
      )}
    </section>
  );
}
