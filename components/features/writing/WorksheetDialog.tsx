import { useCallback, useState } from "react";
import { createPortal } from "react-dom";
import { runsOf } from "../../../src/features/lessons/run-for-answer.ts";
import { titleOf } from "../../../src/features/writing/my-lessons.ts";
import { studentsIn, worksheetsOf } from "../../../src/features/writing/worksheet.ts";
import type { Lesson } from "../../../src/store/lesson-plan.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { Tick, Words } from "./fields.tsx";
import { useComputed } from "./use-runs.ts";
import { Worksheet } from "./Worksheet.tsx";
import "./worksheet.css";

/** While it is open, the browser prints the worksheets in place of the lab. */
export default function WorksheetDialog(props: { lesson: Lesson; onClose: () => void }) {
  const { lesson, onClose } = props;
  const [keyed, setKeyed] = useState(false);
  const [names, setNames] = useState("");
  const found = useComputed(
    useCallback(
      async (signal: AbortSignal) =>
        worksheetsOf(lesson, studentsIn(names), (step) => runsOf(step, signal)),
      [lesson, names],
    ),
  );
  const sheets = Array.isArray(found) ? found : [];
  const pages = sheets.map((sheet) => (
    <Worksheet key={sheet.student} title={titleOf(lesson)} {...{ sheet, keyed }} />
  ));
  return (
    <Dialog title="Print a worksheet" wide onClose={onClose}>
      <div className="writing-form">
        {lesson.steps.some(({ ranges }) => ranges.length > 0) && (
          <Words
            name="Students’ names or numbers, one a line"
            placeholder="Each gets a sheet with their own numbers. With no name, the sheet has yours."
            value={names}
            maxLength={undefined}
            onChange={setNames}
          />
        )}
        <div className="writing-row">
          <Button variant="primary" disabled={sheets.length === 0} onClick={() => print()}>
            Print
          </Button>
          <Tick checked={keyed} onChange={setKeyed}>
            With the key
          </Tick>
          <span role="status" className="form-note">
            {found === null && "Working out the answers…"}
            {sheets.length > 1 && `The first of ${sheets.length} sheets is shown.`}
          </span>
        </div>
        {found instanceof Error && (
          <p className="writing-warning" role="alert">
            {found.message}
          </p>
        )}
        <div className="worksheet-preview" role="group" aria-label="Worksheet" tabIndex={0}>
          {pages[0]}
        </div>
      </div>
      {createPortal(<div className="worksheet-pages">{pages}</div>, document.body)}
    </Dialog>
  );
}
