import { useState } from "react";
import type { Source } from "../../../src/measurements/preview.ts";
import { layoutOf } from "../../../src/measurements/reading/plan/layout.ts";
import { counted } from "../../../src/measurements/reading/wording.ts";
import { LIMITS } from "../../../src/scene/limits.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { showMeasurement, tell, withPresentChoices } from "../measurement-edits.ts";
import { Remarks } from "../Remarks.tsx";
import { RunSelect } from "../RunSelect.tsx";
import { Answers } from "./Answers.tsx";
import { ColumnTable } from "./ColumnTable.tsx";
import { usePreview } from "./use-preview.ts";
import "../data.css";

const close = () => useLab.getState().previewData(null);

/** On a narrow screen the Data tab lies below the stage, where a change would pass unseen. */
function scrollToPanels() {
  const top = document.querySelector(".panels")?.getBoundingClientRect().top;
  if (top !== undefined && top > 0.75 * innerHeight) scrollBy(0, top);
}

function Reading({ first }: { first: Source }) {
  const { source, preview, refusal, busy, revise } = usePreview(first);
  const [wanted, setWanted] = useState(first.run);
  if (!preview) {
    return <p role={refusal ? "alert" : "status"}>{refusal ?? "Reading…"}</p>;
  }
  const { tables, questions, runs } = preview;
  const plan = source.plan ?? preview.plan;
  const layouts = layoutOf(plan);
  const choices = runs.length > 0 ? runs : layouts;
  const eventful = runs.findIndex(({ impacts }) => impacts > 0);
  const index = Math.max(0, Math.min(wanted ?? eventful, choices.length - 1));
  const run = runs.at(index);
  const asked = questions.map(({ text }) => text);
  const blocking = questions.filter((question) => question.blocking).map(({ text }) => text);
  const problems = [refusal, preview.problem, ...blocking].filter((text) => text !== null);

  function accept() {
    if (!run) return;
    const again = first.run !== undefined;
    const failure = showMeasurement(again ? withPresentChoices(run.measurement) : run.measurement);
    tell(failure);
    if (failure) return;
    useLab.setState({ imported: { source, runs }, incoming: null });
    // After the dialog has given the focus back, which may scroll too.
    requestAnimationFrame(() => setTimeout(scrollToPanels));
  }

  return (
    <div className="data-stack" aria-busy={busy}>
      {choices.length > 1 && (
        <label className="data-row">
          The file has {choices.length} runs.
          <RunSelect runs={choices} value={index} onChange={setWanted} />
        </label>
      )}
      <div role="alert" hidden={problems.length === 0}>
        <Remarks label="Questions" warning lines={problems} />
      </div>
      <Remarks label="Assumed" lines={run ? run.measurement.notes : asked.slice(blocking.length)} />
      <Answers
        {...{ tables, plan, questions, layouts, revise }}
        part={source.part ?? ((run?.rows ?? 0) > LIMITS.measuredRows ? [null, null] : undefined)}
      />
      <ColumnTable
        {...{ tables, plan, layouts }}
        run={choices.length > 1 ? choices[index].name : null}
        onChange={(changed) => revise({ plan: changed })}
      />
      <div className="data-row data-foot">
        <span role="status">
          {busy
            ? "Reading…"
            : run &&
              `${counted(run.measurement.t.length, "row")}, ` +
                `${run.measurement.bodies.length > 1 ? "2 bodies" : "1 body"}, ` +
                `${run.impacts > 0 ? counted(run.impacts, "impact") : "no impact"} found`}
        </span>
        <Button onClick={close}>Cancel</Button>
        <Button variant="primary" disabled={busy || !run || refusal !== null} onClick={accept}>
          Use these data
        </Button>
      </div>
    </div>
  );
}

/** Shows what each column of a file is taken for, before anything in the lab changes. */
export default function PreviewDialog({ source }: { source: Source }) {
  // Another file may be dropped while this one is on show.
  const [shown, setShown] = useState({ source, count: 0 });
  if (shown.source !== source) setShown({ source, count: shown.count + 1 });
  return (
    <Dialog wide title={source.name} onClose={close}>
      <Reading key={shown.count} first={shown.source} />
    </Dialog>
  );
}
