import { memo } from "react";
import { fillText } from "../../../src/features/lessons/format/expressions.ts";
import type { Row } from "../../../src/features/marking/markbook.ts";
import { overlaysOf, spreadOf } from "../../../src/features/marking/spread.ts";
import type { Lesson, Step } from "../../../src/store/lesson-plan.ts";
import { DrawingLegend, Drawings } from "./Drawings.tsx";
import { stepName } from "./MarkTable.tsx";

function StepSpread({ step, place, rows }: { step: Step; place: number; rows: Row[] }) {
  const name = stepName(step, place);
  const overlays = overlaysOf(place, rows);
  const width = (count: number) => ({ width: `${(100 * count) / rows.length}%` });
  return (
    <section className="marking-step">
      <h3>{name}</h3>
      <p className="marking-note">{fillText(step.question.ask, step, null)}</p>
      <table className="marking-bars" aria-label={`Predictions for ${name}`}>
        <tbody>
          {spreadOf(step.question, place, rows).map(({ label, count, right }, bar) => (
            <tr key={bar}>
              <th scope="row">
                {label}
                {step.question.kind === "pick" && right > 0 && (
                  <span className="marking-note"> (right{right < count && ` for ${right}`})</span>
                )}
              </th>
              <td>{count}</td>
              <td aria-hidden>
                <span data-right style={width(right)} />
                <span style={width(count - right)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="marking-overlays">
        {overlays.map((drawings) => (
          <figure key={drawings[0].title}>
            <Drawings drawings={drawings} label={`The class’s drawings of ${drawings[0].title}`} />
            <figcaption>{drawings[0].title}</figcaption>
          </figure>
        ))}
      </div>
      {overlays.length > 0 && <DrawingLegend />}
    </section>
  );
}

/** The class's first answers to each step. It names nobody, so it can be shown to the class. */
export const Spread = memo(function Spread({ lesson, rows }: { lesson: Lesson; rows: Row[] }) {
  return (
    <div
      className="marking-scroll marking-spread"
      role="group"
      aria-label="The spread of predictions"
      tabIndex={0}
    >
      {lesson.steps.map((step, place) => (
        <StepSpread key={place} step={step} place={place} rows={rows} />
      ))}
    </div>
  );
});
