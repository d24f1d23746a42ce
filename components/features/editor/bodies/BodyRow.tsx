import { memo, useState, type FocusEvent } from "react";
import { BODY_VALUES } from "../../../../src/assignment/assignment.ts";
import { isNoisyNow, lockOn, NOISY_MID_RUN, whyLocked } from "../../../../src/assignment/locks.ts";
import {
  bodyColor,
  bodyLabel,
  isInner,
  KINDS,
  type BodyRef,
  bodyMass,
  isBody,
  itemKey,
  type ItemRef,
} from "../../../../src/scene/kinds/index.ts";
import { useLab, type Lab } from "../../../../src/store/store.ts";
import { themed } from "../../../../src/text/contrast.ts";
import { Button } from "../../../controls/Button.tsx";
import { announce } from "../../../controls/Fields.tsx";
import { Icon } from "../../../controls/Icon.tsx";
import { LockedField } from "../../../controls/Locked.tsx";
import { NumberField } from "../../../controls/NumberField.tsx";
import { isSelected } from "../../../stage/core/level-of-detail.ts";
import type { Column, Readings } from "./columns.tsx";

interface BodyRowProps {
  lab: Lab;
  body: BodyRef;
  readings: Readings;
  columns: Column[];
  /** The keys of the columns that are partly out of view. */
  cut: string[];
  format: (column: Column, value: number, row: Readings) => string;
  onOpen: (item: ItemRef) => void;
  onFocus: (event: FocusEvent) => void;
}

const useLabel = (item: ItemRef) => useLab((lab) => bodyLabel(item, lab.scene));

// Each part of a row is rendered only when it changes: an edit or a frame leaves most of them alone.

export const Name = memo(function Name(props: { body: ItemRef; color: string; selected: boolean }) {
  const { body, color, selected } = props;
  const name = useLabel(body);
  const { select } = useLab.getState();
  return (
    <th scope="row">
      <button
        type="button"
        className="body-name"
        aria-pressed={selected}
        onClick={(event) => select(body, selected || event.ctrlKey || event.metaKey)}
      >
        <span className="body-dot" style={{ background: themed(color) }} />
        <span className="body-words" title={name}>
          {name}
        </span>
      </button>
    </th>
  );
});

function labelOf(owner: string, body: BodyRef, { key, name }: Column): string {
  return `${owner} ${key === "radius" ? KINDS[body.kind].sizeField : name}`;
}

interface EntryProps {
  body: BodyRef;
  column: Column;
  value: number;
  text: string;
}

const Entry = memo(function Entry({ body, column, value, text }: EntryProps) {
  const { kind, set } = column;
  const owner = useLabel(body);
  return (
    <NumberField
      label={labelOf(owner, body, column)}
      unit={column.unit}
      value={value}
      format={() => text}
      onFocus={kind !== "mass" && kind !== "size" ? useLab.getState().pause : undefined}
      onCommit={(typed) => set?.(body, typed)}
    />
  );
});

export const Actions = memo(function Actions({
  body,
  onOpen,
}: { body: ItemRef } & Pick<BodyRowProps, "onOpen">) {
  const name = useLabel(body);
  const locked = useLab((lab) => whyLocked(lab, "bodies"));
  return (
    <>
      <Button
        small
        variant="quiet"
        aria-label={`More about ${name}`}
        data-opens={itemKey(body)}
        title={isBody(body) ? KINDS[body.kind].details.hint : "Edit"}
        onClick={() => onOpen(body)}
      >
        <Icon name="more" />
      </Button>
      <Button
        small
        variant="quiet"
        aria-label={`Remove ${name}`}
        title={locked ?? "Remove"}
        disabled={locked !== null}
        onClick={() => announce(useLab.getState().removeBodies([body]))}
      >
        <Icon name="close" />
      </Button>
    </>
  );
});

/** Key it by its body, which it keeps for life. */
export function BodyRow(props: BodyRowProps) {
  const { lab, body: given, readings, columns, cut, format, onOpen, onFocus } = props;
  const [body] = useState(given);
  const selected = isSelected(lab, body);
  const isFixed = bodyMass(lab.setup, body) === Infinity;

  function cell(column: Column) {
    if (column.key === "radius" && !KINDS[body.kind].sizeField) return null;
    if (isFixed && column.total) return column.key === "mass" ? "Fixed" : "–";
    const value = readings[column.key];
    const text = format(column, value, readings);
    if (!column.set) return text;
    const what = BODY_VALUES.find((name) => name === column.kind) ?? "velocity";
    const locked = whyLocked(lab, lockOn(body, what));
    const noisy = isNoisyNow(lab) && (what === "position" || what === "velocity");
    if (!locked && !noisy) return <Entry {...{ body, column, value, text }} />;
    const label = labelOf(bodyLabel(body, lab.scene), body, column);
    return <LockedField {...{ label, text }} reason={locked ?? NOISY_MID_RUN} padlock={!!locked} />;
  }

  return (
    <tr data-row data-selected={selected} onFocus={onFocus}>
      <Name body={body} color={bodyColor(lab.scene, body)} selected={selected} />
      {columns.map((column) => (
        <td key={column.key} data-kind={column.kind} data-cut={cut.includes(column.key)}>
          {cell(column)}
        </td>
      ))}
      <td className="body-actions">{isInner(body) && <Actions body={body} onOpen={onOpen} />}</td>
    </tr>
  );
}
