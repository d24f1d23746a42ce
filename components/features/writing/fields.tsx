// The plain parts of the editor's forms.
import type { ComponentProps, ReactNode } from "react";
import { LESSON_LIMITS } from "../../../src/features/lessons/format/read-lesson.ts";
import { changeStep } from "../../../src/features/writing/editor.ts";
import type { Step } from "../../../src/store/lesson-plan.ts";

export interface StepProps {
  step: Step;
}

export const patchStep = (patch: Partial<Step>): void =>
  changeStep((step) => ({ ...step, ...patch }));

interface WordsProps extends Omit<ComponentProps<"textarea">, "onChange"> {
  name: string;
  value: string;
  onChange: (words: string) => void;
}

/** Takes effect as it is typed. */
export function Words({ name, onChange, ...rest }: WordsProps) {
  return (
    <label className="writing-words">
      <span className="form-caption">{name}</span>
      <textarea
        className="field"
        rows={2}
        maxLength={LESSON_LIMITS.text}
        onChange={({ target }) => onChange(target.value)}
        {...rest}
      />
    </label>
  );
}

interface ChoiceProps<Value> {
  name: string;
  value: Value;
  options: (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
}

/** A value that is not among the options, such as a removed body, shows as a prompt. */
export function Choice<Value extends string>({
  name,
  value,
  options,
  onChange,
}: ChoiceProps<Value>) {
  const place = options.findIndex(([each]) => each === value);
  return (
    <select
      className="field"
      aria-label={name}
      value={place < 0 ? "?" : value}
      onChange={({ target }) => onChange(target.value as Value)}
    >
      {place < 0 && (
        <option value="?" disabled>
          Choose…
        </option>
      )}
      {options.map(([each, label]) => (
        <option key={each} value={each}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface TickProps extends Omit<ComponentProps<"input">, "onChange"> {
  onChange: (ticked: boolean) => void;
}

export function Tick({ children, onChange, ...rest }: TickProps) {
  return (
    <label className="writing-tick">
      <input type="checkbox" onChange={({ target }) => onChange(target.checked)} {...rest} />
      {children}
    </label>
  );
}

/** What most steps can do without. `gist` says what it holds while it is closed. */
export function Part(props: { name: string; gist?: string | false; children: ReactNode }) {
  return (
    <details className="writing-part">
      <summary>
        {props.name} <span>{props.gist}</span>
      </summary>
      <div>{props.children}</div>
    </details>
  );
}
