import { memo } from "react";
import { unitOf } from "../../../src/features/lessons/format/expressions.ts";
import type { Mark } from "../../../src/features/marking/mark.ts";
import { chosenIn, earnsMark, type Row } from "../../../src/features/marking/markbook.ts";
import type { Answer, Lesson, Question, Step } from "../../../src/store/lesson-plan.ts";
import { DrawingLegend, Drawings } from "./Drawings.tsx";

export const stepName = ({ title }: Step, place: number): string =>
  title ? `${place + 1}. ${title}` : `Step ${place + 1}`;

/** A number keeps the figures that the student gave it. */
function inWords(question: Question, answer: number | null): string {
  const chosen = chosenIn(question, answer);
  if (question.kind !== "number" || answer === null) return String(chosen ?? "No answer");
  return `${Number(answer.toPrecision(12))} ${unitOf(question.answer)}`.replaceAll("-", "−");
}

function Tick({ right, words }: { right: boolean | null; words: [yes: string, no: string] }) {
  if (right === null) return null;
  return (
    <span className="marking-tick" data-right={right} role="img" aria-label={words[right ? 0 : 1]}>
      {right ? "✓" : "✗"}
    </span>
  );
}

function Given({ question, given, mark }: { question: Question; given: Answer; mark: Mark }) {
  if (question.kind === "written") {
    return (
      <p className="marking-words" dir="auto">
        {given.words?.trim() || "No answer"}
      </p>
    );
  }
  if (earnsMark(question)) {
    const { answer, first, tries } = given;
    return (
      <>
        <p>
          <Tick right={mark.right} words={["Right", "Wrong"]} />
          {inWords(question, answer)}
        </p>
        {first !== null && first !== answer && (
          <p className="marking-note">
            First: {inWords(question, first)}; {tries} {tries === 1 ? "try" : "tries"}
          </p>
        )}
      </>
    );
  }
  const drawn = mark.drawings.filter(({ agrees }) => agrees !== null);
  if (drawn.length === 0) return !mark.fault && <p>No answer</p>;
  return drawn.map((drawing) => (
    <p key={drawing.title}>
      <Tick right={drawing.agrees} words={["Agrees", "Differs"]} />
      {drawing.kind === "arrow" ? (
        drawing.words
      ) : (
        <Drawings drawings={[drawing]} label={drawing.words} />
      )}
    </p>
  ));
}

/** Each student's answers beside their own key. */
export const MarkTable = memo(function MarkTable({
  lesson,
  rows,
}: {
  lesson: Lesson;
  rows: Row[];
}) {
  const { steps } = lesson;
  const hasMarks = steps.some(({ question }) => earnsMark(question));
  const hasCurves = rows.some(({ marks }) =>
    marks.some(({ drawings }) => drawings.some(({ kind }) => kind === "curve")),
  );
  return (
    <>
      <div className="marking-scroll" role="group" aria-label="The table of marks" tabIndex={0}>
        <table className="marking-table" aria-label="Marks">
          <thead>
            <tr>
              <th scope="col">Student</th>
              {hasMarks && <th scope="col">Marks</th>}
              {hasMarks && <th scope="col">At first try</th>}
              {steps.map((step, place) => (
                <th key={place} scope="col">
                  {stepName(step, place)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ answers, file, marks, right, rightFirst, outOf, sharesName }, row) => (
              <tr key={row}>
                <th scope="row" title={file}>
                  <bdi>{answers.student}</bdi>
                  {sharesName && (
                    <p className="marking-shared">
                      Another hand-in has this name. This one is <bdi>{file}</bdi>.
                    </p>
                  )}
                </th>
                {hasMarks && <td className="marking-score">{`${right} of ${outOf}`}</td>}
                {hasMarks && <td className="marking-score">{`${rightFirst} of ${outOf}`}</td>}
                {marks.map((mark, place) => (
                  <td key={place} data-kind={steps[place].question.kind}>
                    <Given
                      question={steps[place].question}
                      given={answers.steps[place]}
                      mark={mark}
                    />
                    {mark.key && <p className="marking-note">Key: {mark.key}</p>}
                    {mark.numbers && <p className="marking-note">{mark.numbers}</p>}
                    {mark.fault && <p className="marking-shared">No key. {mark.fault}</p>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {hasCurves && <DrawingLegend />}
    </>
  );
});
