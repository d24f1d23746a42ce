import { useState } from "react";
import {
  bodyName,
  isPosition,
  usualOrders,
  withBodies,
  type Plan,
  type RunLayout,
} from "../../../../src/analysis/measurements/columns/plan.ts";
import type {
  Question,
  QuestionKind,
} from "../../../../src/analysis/measurements/columns/questions.ts";
import type { Part, Source } from "../../../../src/analysis/measurements/preview.ts";
import type { Table } from "../../../../src/analysis/measurements/tables/table.ts";
import { Button } from "../../../controls/Button.tsx";
import { NumberField } from "../../../controls/NumberField.tsx";
import { UnitSelect } from "./ColumnTable.tsx";

const ENCODINGS = {
  "utf-8": "Unicode (UTF-8)",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  macintosh: "Western European (Mac)",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
};

interface EncodingSelectProps {
  value: string | undefined;
  onChange: (encoding: string) => void;
}

function EncodingSelect({ value = "utf-8", onChange }: EncodingSelectProps) {
  return (
    <label>
      Read the letters as
      <select
        className="field data-select"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {Object.entries(ENCODINGS).map(([encoding, name]) => (
          <option key={encoding} value={encoding}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface AnswersProps {
  tables: Table[];
  plan: Plan;
  layouts: RunLayout[];
  questions: Question[];
  /** Given for a run that is too long to keep whole. */
  part: Part | undefined;
  encoding: string | undefined;
  revise: (change: Partial<Source>) => void;
}

function BodyChoice({ tables, plan, revise, layout }: AnswersProps & { layout: RunLayout }) {
  const [chosen, setChosen] = useState<number[]>([]);
  const toggle = (body: number) =>
    setChosen(
      chosen.includes(body) ? chosen.filter((b) => b !== body) : [...chosen, body].slice(-2),
    );
  return (
    <>
      {layout.bodies.map((body) => (
        <label key={body}>
          <input type="checkbox" checked={chosen.includes(body)} onChange={() => toggle(body)} />
          {body + 1}: {bodyName(tables, layout, body)}
        </label>
      ))}
      <Button
        small
        disabled={chosen.length === 0}
        onClick={() => revise({ plan: withBodies(plan, chosen) })}
      >
        Measure these
      </Button>
    </>
  );
}

/** A control for each question that no one column answers. It stays once it has been used. */
export function Answers(props: AnswersProps) {
  const { tables, plan, layouts, questions, part, encoding, revise } = props;
  const asks = (kind: QuestionKind) => questions.some((question) => question.kind === kind);
  const change = (to: Partial<Plan>) => (revise({ plan: { ...plan, ...to } }), null);
  const crowded = layouts.find(({ bodies }) => bodies.length > 2);
  const units = new Set(plan.columns.filter(isPosition).map(({ unit }) => unit));
  const setUnits = (unit: string) =>
    change({ columns: plan.columns.map((each) => (isPosition(each) ? { ...each, unit } : each)) });
  const unnamed = tables.every(({ columns }) => columns.every(({ header }) => !header));
  const garbled = tables.some(({ name, columns }) =>
    JSON.stringify([name, columns]).includes("\ufffd"),
  );
  const orders = unnamed ? usualOrders(plan) : [];
  const setEnd = (end: number, time: number | null) => {
    const next = part!.with(end, time) as Part;
    if ((next[0] ?? -Infinity) >= (next[1] ?? Infinity)) return "The end must follow the start.";
    revise({ part: next });
    return null;
  };
  return (
    <div className="data-row">
      {(garbled || encoding) && (
        <EncodingSelect
          value={encoding}
          onChange={(to) => revise({ encoding: to, plan: undefined })}
        />
      )}
      {orders.length > 0 && "Take the columns as"}
      {orders.map((order) => (
        <Button key={order.label} small onClick={() => change(order.plan)}>
          {order.label}
        </Button>
      ))}
      {crowded && <BodyChoice {...props} layout={crowded} />}
      {units.size === 1 && (
        <label>
          All positions in
          <UnitSelect
            label="All positions in"
            of="position"
            unit={[...units][0]}
            onChange={setUnits}
          />
        </label>
      )}
      {(asks("rate") || plan.rate !== null) && (
        <label>
          Rate
          <NumberField
            label="Rate, rows or frames a second"
            value={plan.rate ?? undefined}
            placeholder={tables.find(({ rate }) => rate)?.rate?.toString()}
            onCommit={(rate) => (rate > 0 ? change({ rate }) : "The rate must be positive.")}
            onClear={() => change({ rate: null })}
          />
          a second
        </label>
      )}
      {(asks("decimal mark") || plan.decimalMark !== null) &&
        ([".", ","] as const).map((mark) => (
          <label key={mark}>
            <input
              type="radio"
              name="decimal mark"
              checked={plan.decimalMark === mark}
              onChange={() => change({ decimalMark: mark })}
            />
            Decimal {mark === "." ? "point" : "comma"}
          </label>
        ))}
      {part &&
        ["Keep from", "Keep until"].map((words, end) => (
          <label key={end}>
            {words}
            <NumberField
              label={`${words}, s`}
              value={part[end] ?? undefined}
              onCommit={(time) => setEnd(end, time)}
              onClear={() => setEnd(end, null)}
            />
            s
          </label>
        ))}
    </div>
  );
}
