// Draws a control for any field of a scene, from its entry in the table of fields.
import { toDegrees, toRadians } from "../../../src/text/rounding.ts";
import { useLab } from "../../../src/store/store.ts";
import { BODY_VALUES, type Lock } from "../../../src/assignment/assignment.ts";
import { lockOn, whyLocked } from "../../../src/assignment/locks.ts";
import type { Field as SceneField } from "../../../src/scene/fields/field.ts";
import { isInner, type ItemRef } from "../../../src/scene/kinds/index.ts";
import type { Refusal } from "../../../src/store/document.ts";
import { readTyped, roundToFigures } from "../../../src/text/numbers.ts";
import { announce, Entry, Field } from "../../controls/Fields.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { TextField } from "../../controls/TextField.tsx";
import type { ComponentProps } from "react";
import { capitalised } from "../../../src/text/words.ts";

interface Options extends Pick<ComponentProps<typeof Entry>, "format" | "measured" | "onFocus"> {
  /** Whose field it is, for a screen reader: "Box", "Die 1". */
  owner?: string;
  /** The body whose locks hold it. */
  body?: ItemRef;
  /** Over the control, where the field's own caption is only its label. */
  heading?: string;
  /** What a flag does. */
  hint?: string;
  /** Shown when it has no value. A field that has this can be cleared. */
  placeholder?: string;
}

interface InputProps extends Options {
  field: SceneField;
  value: unknown;
  onCommit: (value: unknown) => Refusal;
}

/** In World, the lock on the world turns off whole sections, so only an item's controls need it. */
function lockOf({ lock }: SceneField, body?: ItemRef): Lock | undefined {
  if (lock === "restitution" || lock === "gravity") return lock;
  const value = BODY_VALUES.find((name) => name === lock);
  if (value) return body && isInner(body) ? lockOn(body, value) : undefined;
  return body && !lock ? "world" : undefined;
}

/** The choice of leaving a field out. */
const ABSENT = "undefined";

export function optionsOf({ choices = {}, absent }: SceneField) {
  const all = absent ? { [ABSENT]: absent, ...choices } : choices;
  return Object.entries(all).map(([value, label]) => ({ value, label }));
}

/** One number, or a range to draw from. */
function readSpread(text: string, unit?: string): number | number[] | string {
  const ends = text.split(/to|\.\.|…/).map((part) => readTyped(part, { unit }));
  if (ends.length > 2) return "Type a number, or a range such as 0.01 to 0.02.";
  const fault = ends.find((end) => typeof end === "string");
  return fault ?? (ends.length === 1 ? ends[0] : ends.map(Number));
}

/** "(0, 0) (1, 0) (0, 1)". */
function readPoints(text: string, unit?: string): number[][] | string {
  const hint = "Type points such as (0, 0) (1, 0) (0, 1).";
  const point = /\(([^()]*)\)/g;
  if (/[^\s,;]/.test(text.replaceAll(point, ""))) return hint;
  const points = [...text.matchAll(point)].map(([, inside]) =>
    inside.split(inside.includes(";") ? ";" : ",").map((part) => readTyped(part, { unit })),
  );
  if (points.some(({ length }) => length !== 2)) return hint;
  return (
    points.flat().find((part) => typeof part === "string") ??
    points.map((parts) => parts.map(Number))
  );
}

function FieldInput({ field, value, onCommit, owner, body, heading, hint, ...rest }: InputProps) {
  const { name, unit, parts, choices, separator, whole } = field;
  const caption = field.caption ?? capitalised(name);
  const label = owner ? `${owner} ${caption.toLowerCase()}` : caption;
  const entry = { ...rest, unit, whole, lock: lockOf(field, body) };

  const locked = useLab((lab) => entry.lock && whyLocked(lab, entry.lock));

  if (field.flag) {
    return (
      <label className="form-flag" title={locked ?? hint}>
        <input
          type="checkbox"
          aria-label={label}
          checked={Boolean(value)}
          disabled={Boolean(locked)}
          onChange={({ target }) => announce(onCommit(target.checked || undefined))}
        />
        {caption}
      </label>
    );
  }

  function control() {
    if (field.points) {
      const commit = (typed: string) => {
        const points = readPoints(typed, unit);
        return typeof points === "string" ? points : onCommit(points);
      };
      const text = (value as number[][]).map((point) => `(${point.join(", ")})`).join(" ");
      return <TextField label={label} className="field-points" value={text} onCommit={commit} />;
    }
    if (choices) {
      const onChange = (word: string) => announce(onCommit(word === ABSENT ? undefined : word));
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
          label={`${parts.length > 3 ? owner : label} ${part}`}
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
    if (unit === "°") {
      const commit = (degrees: number) => onCommit(toRadians(degrees));
      const degrees = roundToFigures(toDegrees(Number(value)), 6);
      return <Entry {...entry} label={label} value={degrees} onCommit={commit} />;
    }
    return (
      <Entry {...entry} {...{ label, onCommit, onClear }} value={value as number | undefined} />
    );
  }

  const usualHeading = parts && parts.length <= 3 ? `${caption} ${parts.join(", ")}` : caption;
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
