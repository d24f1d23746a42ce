import { isMet, unitOf } from "../../../src/features/lessons/format/expressions.ts";
import { LESSON_LIMITS } from "../../../src/features/lessons/format/read-lesson.ts";
import {
  comparingOptions,
  comparisonOf,
  tickedOptions,
} from "../../../src/features/writing/steps.ts";
import { atStart, joinExpression, splitExpression } from "../../../src/features/writing/terms.ts";
import type { Condition, Option } from "../../../src/store/lesson-plan.ts";
import { Button, IconButton } from "../../controls/Button.tsx";
import { NumberField } from "../../controls/NumberField.tsx";
import { Choice, Part, Tick, type StepProps } from "./fields.tsx";
import { QuantityPicker } from "./QuantityPicker.tsx";
import { readRuns, type Runs } from "./use-runs.ts";

const RELATIONS: [Condition["is"], string][] = [
  ["less", "if less"],
  ["same", "if the same"],
  ["more", "if more"],
  ["different", "if different"],
];

type Sides = Pick<Condition, "left" | "right">;

interface SidesProps extends StepProps {
  name: string;
  sides: Sides;
  runs: Runs;
  onChange: (sides: Sides) => void;
}

function usualRight(left: string): Sides["right"] {
  const { sign, terms } = splitExpression(left);
  return sign || !terms[0].moment ? 0 : joinExpression([atStart(terms[0])], "");
}

function isComparable(left: string, right: Sides["right"]): boolean {
  try {
    return typeof right === "number" || unitOf(left) === unitOf(right);
  } catch {
    return true;
  }
}

function SideFields({ name, sides: { left, right }, onChange, ...shared }: SidesProps) {
  const isNumber = typeof right === "number";
  return (
    <>
      <QuantityPicker
        name={name}
        value={left}
        onChange={(to) =>
          onChange({ left: to, right: isComparable(to, right) ? right : usualRight(to) })
        }
        {...shared}
      />
      <div className="writing-row">
        <Choice
          name={`${name}: compared with`}
          value={isNumber ? "number" : "quantity"}
          options={[
            ["quantity", "compared with"],
            ["number", "compared with the number"],
          ]}
          onChange={(to) =>
            onChange({ left, right: to === "number" ? 0 : usualRight(left) || left })
          }
        />
        {isNumber && (
          <NumberField
            label={`${name}: number`}
            value={right}
            onCommit={(to) => onChange({ left, right: to })}
          />
        )}
      </div>
      {!isNumber && (
        <QuantityPicker
          name={`${name}, other side`}
          value={right}
          onChange={(to) => onChange({ left, right: to })}
          {...shared}
        />
      )}
    </>
  );
}

interface OptionsProps extends StepProps {
  options: Option[];
  runs: Runs;
  onChange: (options: Option[]) => void;
}

function OptionRow({ place, options, onChange, ...shared }: OptionsProps & { place: number }) {
  const { label, holds } = options[place];
  const name = `Option ${place + 1}`;
  const change = (patch: Partial<Option>) =>
    onChange(options.with(place, { label, holds, ...patch }));
  const conditions = Array.isArray(holds) ? holds : [];
  const changeCondition = (at: number, patch: Partial<Condition>) =>
    change({ holds: conditions.with(at, { ...conditions[at], ...patch }) });
  const relation = (at: number) => (
    <Choice
      name={`${name} is right`}
      value={conditions[at].is}
      options={RELATIONS}
      onChange={(is) => changeCondition(at, { is })}
    />
  );
  const isShared = comparisonOf(options) !== null;
  const met = readRuns(shared.runs, (all) => conditions.every((at) => isMet(at, shared.step, all)));
  return (
    <>
      <div className="writing-option">
        <input
          className="field"
          aria-label={name}
          placeholder={name}
          maxLength={LESSON_LIMITS.label}
          value={label}
          onChange={({ target }) => change({ label: target.value })}
        />
        {isShared && relation(0)}
        {typeof holds === "boolean" ? (
          <Tick
            aria-label={`${name} is right`}
            checked={holds}
            onChange={(to) => change({ holds: to })}
          >
            Right
          </Tick>
        ) : (
          <b>{met === true && "✓ Right"}</b>
        )}
        <IconButton
          small
          icon="close"
          name={`Remove option ${place + 1}`}
          disabled={options.length <= 2}
          onClick={() => onChange(options.toSpliced(place, 1))}
        />
      </div>
      {!isShared && conditions.length > 0 && (
        <Part name={`When option ${place + 1} is right`}>
          {conditions.map((condition, at) => (
            <div key={at} className="writing-inset">
              <SideFields
                name={`${name}, condition ${at + 1}`}
                sides={condition}
                onChange={(sides) => changeCondition(at, sides)}
                {...shared}
              />
              {relation(at)}
            </div>
          ))}
        </Part>
      )}
    </>
  );
}

/** A pick's options. The teacher ticks the right ones, or a comparison in the run decides. */
export function OptionFields(props: OptionsProps) {
  const { options, onChange, step, runs } = props;
  const compared = comparisonOf(options);
  const byRun = options.some(({ holds }) => Array.isArray(holds));
  const another: Option = {
    label: "",
    holds: compared ? [{ ...compared, is: "different" }] : false,
  };
  function compare(sides: Sides) {
    const changed = (holds: Option["holds"]) =>
      Array.isArray(holds) ? [{ ...holds[0], ...sides }] : holds;
    onChange(options.map(({ label, holds }) => ({ label, holds: changed(holds) })));
  }
  function letRunDecide(wanted: boolean) {
    const labels = options.map(({ label }) => label);
    onChange(wanted ? comparingOptions(labels) : tickedOptions(labels));
  }
  return (
    <>
      {compared && (
        <div className="writing-inset">
          <SideFields name="Comparison" sides={compared} onChange={compare} {...{ step, runs }} />
        </div>
      )}
      {options.map((_, place) => (
        <OptionRow key={place} place={place} {...props} />
      ))}
      <div className="writing-row">
        <Button
          small
          disabled={options.length >= LESSON_LIMITS.options}
          onClick={() => onChange([...options, another])}
        >
          Add an option
        </Button>
        <Tick checked={byRun} onChange={letRunDecide}>
          The run decides which is right
        </Tick>
      </div>
    </>
  );
}
