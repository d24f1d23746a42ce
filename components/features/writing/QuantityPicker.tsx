import { unitOf, valueOf } from "../../../src/features/lessons/format/expressions.ts";
import { withUnit } from "../../../src/features/lessons/format/findings.ts";
import { MOMENTS, QUANTITIES } from "../../../src/features/lessons/format/quantities.ts";
import { REMOVED } from "../../../src/features/writing/references.ts";
import { offeredBodies } from "../../../src/features/writing/steps.ts";
import {
  atStart,
  bodyWord,
  haveOneUnit,
  isQuantity,
  joinExpression,
  sceneOfTerm,
  splitExpression,
  withQuantity,
  type TermWords,
} from "../../../src/features/writing/terms.ts";
import { ALL_KINDS, bodyLabel } from "../../../src/scene/kinds/index.ts";
import type { Expression } from "../../../src/store/lesson-plan.ts";
import { capitalised } from "../../../src/text/words.ts";
import { Choice, type StepProps } from "./fields.tsx";
import { readRuns, type Runs } from "./use-runs.ts";

const SIGNS = [
  ["", "by itself"],
  ["-", "minus…"],
  ["+", "plus…"],
  ["/", "divided by…"],
  ["%", "as a percentage of…"],
] as const;

const NAMES = Object.entries(QUANTITIES).map(
  ([name, { words }]) => [name, capitalised(words)] as const,
);
const TIMES = Object.entries(MOMENTS).map(([name, { words }]) => [name, words] as const);

interface TermProps extends StepProps {
  name: string;
  term: TermWords;
  /** The term whose unit it must have. */
  like?: TermWords;
  onChange: (term: TermWords) => void;
}

function TermFields({ name, term, like, step, onChange }: TermProps) {
  const quantity = isQuantity(term.name) ? QUANTITIES[term.name] : null;
  const scene = sceneOfTerm(term, step);
  const bodies = offeredBodies(scene, ALL_KINDS).map(
    (body) => [bodyWord(body), `of ${bodyLabel(body, scene)}`] as const,
  );
  const pins = step.pins.map((pin, place) => [`pin:${place}`, `in “${pin.name}”`] as const);
  return (
    <>
      <Choice
        name={`${name}: quantity`}
        value={term.name}
        options={NAMES.filter(([each]) => !like || haveOneUnit(like, { ...like, name: each }))}
        onChange={(chosen) => isQuantity(chosen) && onChange(withQuantity(term, chosen, step))}
      />
      {quantity?.ofBody && (
        <Choice
          name={`${name}: body`}
          value={term.body}
          options={quantity.ofScene ? [["", "in total"], ...bodies] : bodies}
          onChange={(body) => onChange({ ...term, body })}
        />
      )}
      {quantity?.timed && (
        <Choice
          name={`${name}: moment`}
          value={term.moment}
          options={TIMES}
          onChange={(moment) => onChange({ ...term, moment })}
        />
      )}
      {(pins.length > 0 || term.pin) && (
        <Choice
          name={`${name}: run`}
          value={term.pin}
          options={[["", "in this run"], ...pins]}
          onChange={(pin) => onChange({ ...term, pin })}
        />
      )}
    </>
  );
}

interface PickerProps extends StepProps {
  name: string;
  value: Expression;
  runs: Runs;
  onChange: (expression: Expression) => void;
}

function PresentValue({ name, value, step, runs }: Omit<PickerProps, "onChange">) {
  if (value.includes(REMOVED)) return null;
  const found = readRuns(runs, (all) => withUnit(valueOf(value, step, all), unitOf(value)));
  return (
    <output aria-label={`${name}: value`} data-fault={found instanceof Error}>
      {found instanceof Error ? found.message : `= ${found ?? "…"}`}
    </output>
  );
}

/** Chooses one of the run's named quantities, or two that are joined, and shows its value. */
export function QuantityPicker(props: PickerProps) {
  const { name, value, step, onChange } = props;
  const { sign, terms } = splitExpression(value);
  const [first, second = atStart(first)] = terms;
  function change(one: TermWords, joiner: string, other: TermWords) {
    const joined = haveOneUnit(one, other) ? other : atStart(one);
    onChange(joinExpression(joiner ? [one, joined] : [one], joiner));
  }
  return (
    <div className="writing-row" role="group" aria-label={name}>
      <TermFields {...{ name, step }} term={first} onChange={(one) => change(one, sign, second)} />
      <Choice<string>
        name={`${name}: arithmetic`}
        value={sign}
        options={[...SIGNS]}
        onChange={(joiner) => change(first, joiner, second)}
      />
      {sign && (
        <TermFields
          name={`${name}, second part`}
          step={step}
          term={second}
          like={first}
          onChange={(other) => change(first, sign, other)}
        />
      )}
      <PresentValue {...props} />
    </div>
  );
}
