import { useEffect, useRef, useState } from "react";
import { textsOf } from "../../../src/features/lessons/round.ts";
import type { Prediction } from "../../../src/store/lesson.ts";
import { AnswerFields } from "./AnswerFields.tsx";
import { ArrowFields } from "./ArrowFields.tsx";
import { SketchPad } from "./SketchPad.tsx";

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

function Answer({ prediction, ask }: { prediction: Prediction; ask: string }) {
  const { kind } = prediction.step.question;
  if (kind === "open") return <OwnChoice prediction={prediction} />;
  if (kind === "arrows") return <ArrowFields prediction={prediction} />;
  if (kind !== "sketch") return <AnswerFields prediction={prediction} ask={ask} />;
  return prediction.pads.map((pad) => (
    <SketchPad key={pad.key} pad={pad} prediction={prediction} />
  ));
}

/** A menu or a dialog that began the round hands the focus back to its own button first. */
const AFTER_CLOSING_MS = 50;

export function QuestionCard({ prediction }: { prediction: Prediction }) {
  const { ask } = textsOf(prediction);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const focus = () => heading.current?.focus({ preventScroll: true });
    const timer = setTimeout(focus, AFTER_CLOSING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section className="prediction-card" aria-label="Your prediction">
      <h2 ref={heading} tabIndex={-1}>
        {ask || "What will happen?"}
      </h2>
      <Answer prediction={prediction} ask={ask} />
      {prediction.pads.length > 0 && (
        <p>Draw on the axes. Keys: ← → move along, ↑ ↓ set the height, End runs on level.</p>
      )}
    </section>
  );
}
