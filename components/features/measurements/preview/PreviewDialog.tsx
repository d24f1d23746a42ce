import { useState } from "react";
import {
  layoutOf,
  withJoined,
  withParted,
  type Plan,
  type RunLayout,
} from "../../../../src/analysis/measurements/columns/plan.ts";
import type { Source } from "../../../../src/analysis/measurements/preview.ts";
import { counted, listed } from "../../../../src/analysis/measurements/tables/table.ts";
import { LIMITS } from "../../../../src/scene/fields/limits.ts";
import { useLab } from "../../../../src/store/store.ts";
import { Button } from "../../../controls/Button.tsx";
import { Dialog } from "../../../controls/Dialog.tsx";
import { Remarks, RunSelect } from "../lists.tsx";
import { showMeasurement, showRefusal, withPresentChoices } from "../measurement-edits.ts";
import { Answers } from "./Answers.tsx";
import { ColumnTable } from "./ColumnTable.tsx";
import { usePreview } from "./use-preview.ts";
import "../data.css";

interface SecondBodyProps {
  plan: Plan;
  /** The run on show. */
  layout: RunLayout;
  /** `run` names the run to show next. */
  onChange: (plan: Plan, run: string) => void;
}

/** Makes one run of two bodies that the file gives apart, or takes such a run apart again. */
function SecondBody({ plan, layout, onChange }: SecondBodyProps) {
  const byBody = layout.series.toSorted((a, b) => a.position.body - b.position.body);
  const origins = [...new Set(byBody.map(({ position }) => position.apart?.run ?? layout.name))];
  const [own, second = ""] = origins;
  const parted = withParted(plan, layout.name);
  const others = layoutOf(parted).filter(({ name, bodies }) => name !== own && bodies.length === 1);
  if (layout.bodies.length !== origins.length || origins.length > 2 || others.length === 0)
    return null;
  function join(other: string) {
    if (other) onChange(withJoined(parted, [own, other]), listed([own, other]));
    else onChange(parted, own);
  }
  return (
    <label>
      Second body
      <select
        className="field data-select"
        value={second}
        onChange={({ target }) => join(target.value)}
      >
        <option value="">None</option>
        {others.map(({ name }) => (
          <option key={name} value={name}>
            From {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** How many files stay within reach of Columns… */
const KEPT_FILES = 20;

const close = () => useLab.getState().previewData(null);

/** On a narrow screen the Data tab lies below the stage, where a change would pass unseen. */
function scrollToPanels() {
  const top = document.querySelector(".panels")?.getBoundingClientRect().top;
  if (top !== undefined && top > 0.75 * innerHeight) scrollBy(0, top);
}

function Reading({ first }: { first: Source }) {
  const { source, preview, refusal, busy, revise } = usePreview(first);
  const [wanted, setWanted] = useState<number | string | undefined>(first.run);
  if (!preview) {
    return <p role={refusal ? "alert" : "status"}>{refusal ?? "Reading…"}</p>;
  }
  const { tables, questions, runs } = preview;
  const plan = source.plan ?? preview.plan;
  const layouts = layoutOf(plan);
  const choices = runs.length > 0 ? runs : layouts;
  const eventful = runs.findIndex(({ impacts }) => impacts > 0);
  const isPartOf = (name: string, whole: string) =>
    name === whole || name.startsWith(`${whole}, part `);
  const place =
    typeof wanted === "string" ? choices.findIndex(({ name }) => isPartOf(name, wanted)) : wanted;
  const index = Math.max(0, Math.min(place ?? eventful, choices.length - 1));
  const run = runs.at(index);
  const layout = layouts.find(({ name }) => isPartOf(choices[index]?.name ?? "", name));
  const asked = questions.map(({ text }) => text);
  const blocking = questions.filter((question) => question.blocking).map(({ text }) => text);
  const problems = [refusal, preview.problem, ...blocking].filter((text) => text !== null);

  function accept() {
    if (!run) return;
    const again = first.run !== undefined;
    const failure = showMeasurement(again ? withPresentChoices(run.measurement) : run.measurement);
    showRefusal(failure);
    if (failure) return;
    useLab.setState(({ imported }) => ({
      imported: [{ source, runs }, ...imported].slice(0, KEPT_FILES),
      incoming: null,
    }));
    // After the dialog has given the focus back, which may scroll too.
    requestAnimationFrame(() => setTimeout(scrollToPanels));
  }

  return (
    <div className="data-stack" aria-busy={busy}>
      <div className="data-row">
        {choices.length > 1 && (
          <label>
            There are {choices.length} runs.
            <RunSelect runs={choices} value={index} onChange={setWanted} />
          </label>
        )}
        {layout && (
          <SecondBody
            {...{ plan, layout }}
            onChange={(changed, name) => {
              revise({ plan: changed });
              setWanted(name);
            }}
          />
        )}
      </div>
      <div role="alert" hidden={problems.length === 0}>
        <Remarks label="Questions" warning lines={problems} />
      </div>
      <Remarks label="Assumed" lines={run ? run.measurement.notes : asked.slice(blocking.length)} />
      <Answers
        {...{ tables, plan, questions, layouts, revise }}
        encoding={source.encoding}
        part={source.part ?? ((run?.rows ?? 0) > LIMITS.measuredRows ? [null, null] : undefined)}
      />
      <ColumnTable
        {...{ tables, plan, layouts, layout }}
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
