import { useState } from "react";
import type { Span } from "../../../src/analysis/measurements/data/curve.ts";
import { addedWindows } from "../../../src/analysis/measurements/edits.ts";
import type { Analysis, OpenQuestion } from "../../../src/analysis/measurements/fitting/analyse.ts";
import { windowsAround } from "../../../src/analysis/measurements/fitting/find-impacts.ts";
import { smoothWall } from "../../../src/analysis/measurements/fitting/impact-motion.ts";
import type {
  Change,
  MeasuredImpact,
} from "../../../src/analysis/measurements/fitting/measure-impact.ts";
import { at } from "../../../src/analysis/measurements/fitting/warnings.ts";
import type { Estimate, Windows } from "../../../src/analysis/measurements/fitting/window-fit.ts";
import { isNoiseFree, resultRows, typeset } from "../../../src/analysis/measurements/results.ts";
import type { SceneMeasurement } from "../../../src/scene/measurement.ts";
import { roundToDecimals } from "../../../src/text/numbers.ts";
import { Button } from "../../controls/Button.tsx";
import { FitPlots } from "./FitPlots.tsx";
import { Remarks } from "./lists.tsx";
import { changeMeasurement, showRefusal } from "./measurement-edits.ts";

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
function FitQuestion({ question: { text, needs, impact }, onAccept }: FitQuestionProps) {
  const smooth = roundToDecimals(smoothWall(impact.motion), 1);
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
            <Button key={label} small onClick={() => showRefusal(changeMeasurement({ wall }))}>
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

/** After, as a share of before. */
function kept({ before, after }: Change<Estimate>): string {
  return `${Math.round((100 * after.value) / before.value)}%`;
}

function ResultTable({ analysis, impact }: { analysis: Analysis; impact: MeasuredImpact }) {
  const { restitution, t, points, massRatio, energy, fits } = impact;
  const rows = resultRows(analysis, impact);
  const shown = [restitution, t, ...rows.flatMap(({ before, after }) => [before, after])];
  return (
    <>
      <table className="data-figures data-results">
        <caption>
          <strong>
            Restitution <output aria-label="Fitted restitution">{typeset(restitution)}</output>
          </strong>{" "}
          at {typeset(t)}&nbsp;s
        </caption>
        <thead>
          <tr>
            <td />
            <th scope="col">Before ({points.before} points)</th>
            <th scope="col">After ({points.after} points)</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, axis, unit, before, after }) => (
            <tr key={label + axis}>
              <th scope="row">
                {label}
                {axis && `, ${axis}`} <span>({unit})</span>
              </th>
              <td>{typeset(before)}</td>
              <td>{typeset(after)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="data-hint">
        {energy &&
          energy.before.value > 0 &&
          `About ${kept(energy)} of the kinetic energy is left. `}
        {fits.some(({ curves }) => curves.some(({ errors }) => errors[2] > 0)) ? "Curves" : "Lines"}{" "}
        are fitted in the shaded windows: drag them. Each&nbsp;± is one standard deviation.
        {shown.some(isNoiseFree) && " A value without one has too little scatter to show."}
        {!analysis.masses && " Type the masses for momentum and energy."}
        {massRatio &&
          massRatio.value > 0 &&
          ` Momentum would be conserved with m₁/m₂ = ${typeset(massRatio)}.`}
      </p>
    </>
  );
}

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

const setWindows = (windows?: Windows[]) => showRefusal(changeMeasurement({ windows }));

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
    if (!added) return showRefusal("An impact needs three points on each side of it.");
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
