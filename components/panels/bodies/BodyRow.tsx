import { memo, useState } from "react";
import { bodyLabel } from "../../../src/run/bodies.ts";
import { bodyColor } from "../../../src/scene/colors.ts";
import type { BodyRef } from "../../../src/store/state.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { NumberField } from "../../controls/NumberField.tsx";
import { isSelected } from "../../stage/cast.ts";
import { announce } from "../Fields.tsx";
import type { Column, Readings } from "./columns.tsx";

interface BodyRowProps {
  lab: Lab;
  body: BodyRef;
  readings: Readings;
  columns: Column[];
  format: (column: Column, value: number, row: Readings) => string;
  onOpen: (body: BodyRef) => void;
}

// Each part of a row is rendered only when it changes: an edit or a frame leaves most of them alone.

const Name = memo(function Name(props: { body: BodyRef; color: string; selected: boolean }) {
  const { body, color, selected } = props;
  const { select } = useLab.getState();
  return (
    <th scope="row">
      <button
        type="button"
        className="body-name"
        aria-pressed={selected}
        onClick={(event) => select(body, selected || event.ctrlKey || event.metaKey)}
      >
        <span className="body-dot" style={{ background: color }} />
        {bodyLabel(body)}
      </button>
    </th>
  );
});

interface EntryProps {
  body: BodyRef;
  column: Column;
  value: number;
  text: string;
}

const Entry = memo(function Entry({ body, column, value, text }: EntryProps) {
  const { key, kind, name, set } = column;
  return (
    <NumberField
      label={`${bodyLabel(body)} ${key === "radius" && body.kind === "die" ? "arm" : name}`}
      value={value}
      format={() => text}
      onFocus={kind !== "mass" && kind !== "size" ? useLab.getState().pause : undefined}
      onCommit={(typed) => set?.(body, typed)}
    />
  );
});

const Actions = memo(function Actions({ body, onOpen }: Pick<BodyRowProps, "body" | "onOpen">) {
  const name = bodyLabel(body);
  return (
    <>
      <Button
        small
        variant="quiet"
        aria-label={`More about ${name}`}
        title={body.kind === "die" ? "Spin, tips, colour and force" : "Radius, colour and force"}
        onClick={() => onOpen(body)}
      >
        <Icon name="more" />
      </Button>
      <Button
        small
        variant="quiet"
        aria-label={`Remove ${name}`}
        title="Remove"
        onClick={() => announce(useLab.getState().removeBodies([body]))}
      >
        <Icon name="close" />
      </Button>
    </>
  );
});

/** Key it by its body, which it keeps for life. */
export function BodyRow({ lab, body: given, readings, columns, format, onOpen }: BodyRowProps) {
  const [body] = useState(given);
  const selected = isSelected(lab, body);

  function cell(column: Column) {
    if (column.key === "radius" && body.kind === "box") return null;
    const value = readings[column.key];
    const text = format(column, value, readings);
    return column.set ? <Entry {...{ body, column, value, text }} /> : text;
  }

  return (
    <tr data-row data-selected={selected}>
      <Name body={body} color={bodyColor(lab.scene, body)} selected={selected} />
      {columns.map((column) => (
        <td key={column.key} data-kind={column.kind}>
          {cell(column)}
        </td>
      ))}
      <td className="body-actions">
        {body.kind !== "box" && <Actions body={body} onOpen={onOpen} />}
      </td>
    </tr>
  );
}
