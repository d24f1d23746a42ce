import type { ComponentProps, ReactNode } from "react";
import type { AnyVector } from "../../physics/index.ts";
import type { Lock } from "../../src/assignment/assignment.ts";
import { isNoisyNow, NOISY_MID_RUN, whyLocked } from "../../src/assignment/locks.ts";
import type { Scene } from "../../src/scene/scene.ts";
import type { Refusal } from "../../src/store/document.ts";
import { useLab } from "../../src/store/store.ts";
import { formatNumber } from "../../src/text/numbers.ts";
import { LockedField } from "./Locked.tsx";
import { NumberField } from "./NumberField.tsx";

/** For a control with no place of its own to say why it was refused. */
export function announce(refusal: Refusal): void {
  if (refusal) useLab.getState().notify(refusal);
}

export function editScene(patch: Partial<Scene>): Refusal {
  return useLab.getState().editScene((scene) => ({ ...scene, ...patch }));
}

/** A caption and a unit over one control, or over several that belong together. */
export function Field(props: { name: ReactNode; unit?: string; children: ReactNode }) {
  return (
    <div className="form-field">
      <span className="form-caption">
        {props.name} {props.unit && `(${props.unit})`}
      </span>
      <div className="form-controls">{props.children}</div>
    </div>
  );
}

interface QuantityProps extends Omit<ComponentProps<typeof NumberField>, "label"> {
  name: string;
  unit?: string;
  /** Whose it is, for a screen reader: "Box", "Die 1". */
  owner?: string;
  /** The assignment's lock that would hold it. */
  lock?: Lock;
  /** Whether it is read from the run, and so can be noisy. */
  measured?: boolean;
}

type EntryProps = ComponentProps<typeof NumberField> & Pick<QuantityProps, "lock" | "measured">;

/** A number field that an assignment may lock. */
export function Entry({ lock, measured, ...field }: EntryProps) {
  const locked = useLab((lab) => lock && whyLocked(lab, lock));
  const noisy = useLab((lab) => measured && isNoisyNow(lab));
  if (!locked && !noisy) return <NumberField {...field} />;
  const { label, value, format = formatNumber, placeholder = "" } = field;
  const text = value === undefined ? placeholder : format(value);
  return (
    <LockedField label={label} text={text} reason={locked || NOISY_MID_RUN} padlock={!!locked} />
  );
}

function fullName(owner: string | undefined, name: string): string {
  return owner ? `${owner} ${name.toLowerCase()}` : name;
}

export function Quantity({ name, unit, owner, ...field }: QuantityProps) {
  return (
    <Field name={name} unit={unit}>
      <Entry label={fullName(owner, name)} unit={unit} {...field} />
    </Field>
  );
}

interface PartsProps extends Omit<QuantityProps, "value" | "onCommit"> {
  value: AnyVector;
  onCommit: (axis: number, value: number) => Refusal;
}

/** A vector's two or three parts. */
export function Parts({ name, unit, owner, value, onCommit, ...field }: PartsProps) {
  const parts = ["x", "y", "z"].slice(0, value.length);
  return (
    <Field name={`${name} ${parts.join(", ")}`} unit={unit}>
      {parts.map((part, axis) => (
        <Entry
          key={axis}
          label={`${fullName(owner, name)} ${part}`}
          unit={unit}
          value={value[axis]}
          onCommit={(typed) => onCommit(axis, typed)}
          {...field}
        />
      ))}
    </Field>
  );
}
