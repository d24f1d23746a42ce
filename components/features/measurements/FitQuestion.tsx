import type { OpenQuestion } from "../../../src/analysis/measurements/fitting/analyse.ts";
import { smoothWall } from "../../../src/analysis/measurements/fitting/normal.ts";
import { roundToDecimals } from "../../../src/text/numbers.ts";
import { Button } from "../../controls/Button.tsx";
import { changeMeasurement, tell } from "./measurement-edits.ts";

const ASKED = {
  wall: "Which way does the wall or floor run? You can also type its angle above.",
  windows: "Drag the windows until they hold free motion only.",
  word: "Is it a collision of the two all the same?",
};

interface FitQuestionProps {
  question: OpenQuestion;
  onAccept: () => void;
}

/** Stands in place of an impact's figures until the user has settled what is doubtful. */
export function FitQuestion({ question: { text, needs, impact }, onAccept }: FitQuestionProps) {
  const smooth = roundToDecimals(smoothWall(impact.encounter), 1);
  const walls: [label: string, wall: number][] = [
    ["Along x", 0],
    ["Along y", 90],
    [`Smooth, at ${String(smooth).replace("-", "−")}°`, smooth],
  ];
  return (
    <div className="data-stack data-question" role="group" aria-label="Question about the fit">
      <p>
        {text} <strong>{ASKED[needs]}</strong>
      </p>
      <div className="data-row">
        {needs === "wall" ? (
          walls.map(([label, wall]) => (
            <Button key={label} small onClick={() => tell(changeMeasurement({ wall }))}>
              {label}
            </Button>
          ))
        ) : (
          <Button small onClick={onAccept}>
            {needs === "word" ? "Yes, they collided" : "Use this fit anyway"}
          </Button>
        )}
      </div>
    </div>
  );
}
