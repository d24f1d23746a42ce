// Draws a control for any field of a scene, from its entry in the table of fields.
import { BODY_VALUES, type Lock } from "../../../src/assignment/assignment.ts";
import { lockOn } from "../../../src/assignment/locks.ts";
import type { Field as SceneField } from "../../../src/scene/fields/field.ts";
import type { BodyRef } from "../../../src/scene/kinds/index.ts";
import type { Refusal } from "../../../src/store/document.ts";
import { readTyped } from "../../../src/text/numbers.ts";
import { announce, Entry, Field } from "../../controls/Fields.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { TextField } from "../../controls/TextField.tsx";
import type { ComponentProps } from "react";
import { capitalised } from "../../../src/text/words.ts";

interface Options extends Pick<ComponentProps<typeof Entry>, "format" | "measured" | "onFocus"> {
  /** Whose field it is, for a screen reader: "Box", "Die 1". */
  owner?: string;
  /** The body whose locks hold it. */
  body?: BodyRef;
  /** Over the control, where the field's own caption is only its label. */
  heading?: string;
  /** Shown when it has no value. A field that has this can be cleared. */
  placeholder?: string;
}

interface InputProps extends Options {
  field: SceneField;
  value: unknown;
  onCommit: (value: unknown) => Refusal;
}

/** The lock on the world turns off whole sections, so a single control needs only the others. */
function lockOf({ lock }: SceneField, body?: BodyRef): Lock | undefined {
  if (lock === "restitution" || lock === "gravity") return lock;
  const value = BODY_VALUES.find((name) => name === lock);
  return body && value && lockOn(body, value);
}

export function optionsOf({ choices = {} }: SceneField) {
  return Object.entries(choices).map(([value, label]) => ({ value, label }));
}

/** One number, or a range to draw from. */
function readSpread(text: string, unit?: string): number | number[] | string {
  const ends = text.split(/to|\.\.|…/).map((part) => readTyped(part, { unit }));
  if (ends.length > 2) return "Type a number, or a range such as 0.01 to 0.02.";
  const fault = ends.find((end) => typeof end === "string");
  return fault ?? (ends.length === 1 ? ends[0] : ends.map(Number));
}

function FieldInput({ field, value, onCommit, owner, body, heading, ...rest }: InputProps) {
  const { name, unit, parts, choices, separator, whole } = field;
  const caption = field.caption ?? capitalised(name);
  const label = owner ? `${owner} ${caption.toLowerCase()}` : caption;
  const entry = { ...rest, unit, whole, lock: lockOf(field, body) };

  function control() {
    if (choices) {
      const onChange = (word: string) => announce(onCommit(word));
      return (
        <Segmented
          label={label}
          options={optionsOf(field)}
          value={String(value)}
          onChange={onChange}
        />
      );
    }
    if (parts) {
      const numbers = value as number[];
      return parts.map((part, index) => (
        <Entry
          key={part}
          {...entry}
          label={`${parts.length > 2 ? owner : label} ${part}`}
          value={numbers[index]}
          onCommit={(typed) => onCommit(numbers.with(index, typed))}
        />
      ));
    }
    if (separator) {
      const commit = (typed: string) => {
        const spread = readSpread(typed, unit);
        return typeof spread === "string" ? spread : onCommit(spread);
      };
      const text = [value].flat().join(separator);
      return <TextField label={label} className="field-spread" value={text} onCommit={commit} />;
    }
    const onClear = rest.placeholder === undefined ? undefined : () => onCommit(undefined);
    return (
      <Entry {...entry} {...{ label, onCommit, onClear }} value={value as number | undefined} />
    );
  }

  const usualHeading = parts?.length === 2 ? `${caption} ${parts.join(", ")}` : caption;
  return (
    <Field name={heading ?? usualHeading} unit={unit}>
      {control()}
    </Field>
  );
}

/** Gives the control for each field of one record, such as a scene, a body or a gas, by its key. */
export function inputsFor<Values extends object>(
  fields: Record<keyof Values, SceneField>,
  values: Values,
  edit: (patch: Partial<Values>) => Refusal,
  shared: Options = {},
) {
  return (key: keyof Values & string, options: Options = {}) => (
    <FieldInput
      key={key}
      {...shared}
      {...options}
      field={fields[key]}
      value={values[key]}
      onCommit={(value) => edit({ [key]: value } as Partial<Values>)}
    />
  );
}
