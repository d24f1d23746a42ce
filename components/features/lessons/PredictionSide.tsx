import { useState, type ReactNode } from "react";
import { isOnShow, type Prediction } from "../../../src/store/lesson.ts";
import { useLab } from "../../../src/store/store.ts";
import { Segmented } from "../../controls/Segmented.tsx";
import { QuestionCard } from "./QuestionCard.tsx";
import { SketchPad } from "./SketchPad.tsx";
import "./prediction.css";

const SIDES = [
  { value: "sketch", label: "Your sketch" },
  { value: "charts", label: "Charts" },
] as const;

function Revealed({ prediction, charts }: { prediction: Prediction; charts: ReactNode }) {
  const [side, setSide] = useState<"sketch" | "charts">("sketch");
  const onShow = useLab(isOnShow);
  const { pads, question, sketches } = prediction;
  const shown = pads.filter(({ key }) => question || sketches[key]);
  if (shown.length === 0 || !onShow) return charts;
  return (
    <div className="prediction-revealed">
      <Segmented label="Beside the stage" value={side} options={SIDES} onChange={setSide} />
      {side === "charts" ? (
        charts
      ) : (
        <section className="card prediction-card" aria-label="Your sketch" tabIndex={0}>
          {shown.map((pad) => (
            <SketchPad key={pad.key} pad={pad} prediction={prediction} />
          ))}
        </section>
      )}
    </div>
  );
}

/** Stands in the charts' place: first the question, then the sketch with the run drawn over it. */
export default function PredictionSide({ charts }: { charts: ReactNode }) {
  const prediction = useLab((lab) => lab.prediction);
  const concealed = useLab((lab) => lab.concealed);
  const sceneEpoch = useLab((lab) => lab.sceneEpoch);
  if (!prediction) return null;
  if (concealed) return <QuestionCard key={sceneEpoch} prediction={prediction} />;
  return <Revealed prediction={prediction} charts={charts} />;
}
