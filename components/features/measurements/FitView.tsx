import { useState } from "react";
import type { Analysis } from "../../../src/analysis/measurements/fitting/analyse.ts";
import type { Span } from "../../../src/analysis/measurements/fitting/curve.ts";
import type { MeasuredImpact } from "../../../src/analysis/measurements/fitting/measure-impact.ts";
import { windowsAround } from "../../../src/analysis/measurements/fitting/pointing.ts";
import { at } from "../../../src/analysis/measurements/fitting/warnings.ts";
import type { Windows } from "../../../src/analysis/measurements/fitting/window-fit.ts";
import { addedWindows } from "../../../src/analysis/measurements/window-edits.ts";
import type { SceneMeasurement } from "../../../src/scene/measurement.ts";
import { Button } from "../../controls/Button.tsx";
import { FitPlots } from "./FitPlots.tsx";
import { FitQuestion } from "./FitQuestion.tsx";
import { changeMeasurement, tell } from "./measurement-edits.ts";
import { Remarks } from "./Remarks.tsx";
import { ResultTable } from "./ResultTable.tsx";

interface FitViewProps {
  measurement: SceneMeasurement;
  analysis: Analysis;
  /** The place of the pair of windows that is being worked on, and what that pair gives. */
  chosen: number;
  impact: MeasuredImpact | undefined;
  onChoose: (index: number) => void;
}

function around({ before: [from], after: [, to] }: Windows, [first, last]: Span): Span {
  const margin = (to - from) / 2 || last - first;
  const span: Span = [Math.max(first, from - margin), Math.min(last, to + margin)];
  return span[0] < span[1] ? span : [first, last];
}

const setWindows = (windows?: Windows[]) => tell(changeMeasurement({ windows }));

/** The data as they were read, the windows that are fitted, and what the fits give. */
export function FitView({ measurement, analysis, chosen, impact, onChoose }: FitViewProps) {
  const { run, windows } = analysis;
  const whole: Span = [run.t[0], run.t.at(-1)!];
  /** Set once, so that the axis holds still under a drag. */
  const [closeUp, setCloseUp] = useState<Span | null>(null);
  const [pointing, setPointing] = useState(false);
  const pair = windows.at(chosen);
  const question = analysis.questions.find((each) => each.impact.windows === pair);
  const elsewhere = analysis.questions.filter((each) => each !== question).map(({ text }) => text);

  function choose(index: number, among = windows) {
    onChoose(index);
    if (closeUp) setCloseUp(around(among[index], whole));
  }

  function add(added: Windows) {
    const next = [...windows, added];
    setWindows(next);
    choose(windows.length, next);
  }

  function pointAt(time: number) {
    const added = windowsAround(analysis.findings, time);
    if (!added) return tell("An impact needs three points on each side of it.");
    setPointing(false);
    const known = windows.findIndex(
      ({ before, after }) => before[1] < added.after[0] && added.before[1] < after[0],
    );
    if (known >= 0) choose(known);
    else add(added);
  }

  return (
    <div className="data-stack data-sheet">
      <FitPlots
        {...{ analysis, chosen }}
        impact={impact ?? question?.impact}
        onPoint={pointing ? pointAt : null}
        span={(pair && closeUp) ?? whole}
        onChoose={choose}
        onChange={(moved) => setWindows(windows.with(chosen, moved))}
      />
      <div className="data-row" role="group" aria-label="Fit windows">
        {windows.length > 1 && (
          <select
            className="field data-select"
            aria-label="Impact"
            value={chosen}
            onChange={({ target }) => choose(Number(target.value))}
          >
            {windows.map(({ before, after }, index) => (
              <option key={index} value={index}>
                Impact {index + 1}, near {at((before[1] + after[0]) / 2)}
              </option>
            ))}
          </select>
        )}
        {pair && (
          <label>
            <input
              type="checkbox"
              checked={closeUp !== null}
              onChange={() => setCloseUp(closeUp ? null : around(pair, whole))}
            />
            Close up
          </label>
        )}
        <Button
          small
          variant={pointing ? "primary" : "plain"}
          aria-pressed={pointing}
          onClick={() => setPointing(!pointing)}
        >
          {pointing ? "Now click the plot" : "Point at an impact"}
        </Button>
        <Button small onClick={() => add(addedWindows(run.t, windows))}>
          Add windows
        </Button>
        {pair && (
          <Button small onClick={() => setWindows(windows.toSpliced(chosen, 1))}>
            Remove windows
          </Button>
        )}
        <Button small disabled={!measurement.windows} onClick={() => setWindows()}>
          Reset
        </Button>
      </div>
      {pair && question && (
        <FitQuestion
          question={question}
          onAccept={() => setWindows(windows.with(chosen, { ...pair, accepted: true }))}
        />
      )}
      {!pair && (
        <p>
          <strong>No impact {analysis.absence ? "was found" : "is marked"}</strong>, so there is no
          restitution. {analysis.absence} If you see one, point at it.
        </p>
      )}
      <Remarks label="Warnings" warning lines={[...elsewhere, ...analysis.warnings]} />
      {impact && <ResultTable analysis={analysis} impact={impact} />}
      <Remarks label="Notes on the data" lines={measurement.notes} />
    </div>
  );
}
