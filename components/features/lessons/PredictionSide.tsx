import { useState, type ReactNode } from "react";
import { isOnShow, needsName, type Prediction } from "../../../src/store/lesson.ts";
import { useLab } from "../../../src/store/store.ts";
import { Segmented } from "../../controls/Segmented.tsx";
import { onDemand } from "../../controls/on-demand.tsx";
import { NameCard } from "./NameCard.tsx";
import { QuestionCard } from "./QuestionCard.tsx";
import { SketchPad } from "./SketchPad.tsx";
import "./prediction.css";

const GasPanel = onDemand(() => import("../gas/GasPanel.tsx"));

/** What bears the prediction out, the most telling first. */
function Revealed({ prediction, charts }: { prediction: Prediction; charts: ReactNode }) {
  const [chosen, choose] = useState("");
  const onShow = useLab(isOnShow);
  const { pads, step, sketches } = prediction;
  const sketched = pads
    .filter(({ key }) => onShow && (step.question.kind === "sketch" || sketches[key]))
    .map((pad) => <SketchPad key={pad.key} pad={pad} prediction={prediction} />);
  const cards = {
    ...(sketched.length > 0 && { "Your sketch": sketched }),
    ...(step.gasReadings && { "The gas": <GasPanel /> }),
  };
  const names = [...Object.keys(cards), "Charts"];
  if (names.length === 1) return charts;
  const side = names.includes(chosen) ? chosen : names[0];
  const card = Object.entries(cards).find(([name]) => name === side)?.[1];
  return (
    <div className="prediction-revealed">
      <Segmented
        label="Beside the stage"
        value={side}
        options={names.map((name) => ({ value: name, label: name }))}
        onChange={choose}
      />
      {card ? (
        <section className="prediction-card" aria-label={side} tabIndex={0}>
          {card}
        </section>
      ) : (
        charts
      )}
    </div>
  );
}

/** Stands in the charts' place: first the question, then the sketch with the run drawn over it. */
export default function PredictionSide({ charts }: { charts: ReactNode }) {
  const prediction = useLab((lab) => lab.prediction);
  const concealed = useLab((lab) => lab.concealed);
  const sceneEpoch = useLab((lab) => lab.sceneEpoch);
  const isUnnamed = useLab(needsName);
  if (!prediction) return null;
  if (isUnnamed) return <NameCard />;
  if (concealed) return <QuestionCard key={sceneEpoch} prediction={prediction} />;
  return <Revealed prediction={prediction} charts={charts} />;
}
