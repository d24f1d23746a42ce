import { bodyLabel } from "../../../src/run/bodies.ts";
import { bodyColor } from "../../../src/scene/colors.ts";
import type { BodyRef } from "../../../src/store/state.ts";
import type { Lab } from "../../../src/store/store.ts";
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
  format: (column: Column, value: number) => string;
  onOpen: (body: BodyRef) => void;
}

export function BodyRow({ lab, body, readings, columns, format, onOpen }: BodyRowProps) {
  const name = bodyLabel(body);
  const selected = isSelected(lab, body);

  function cell(column: Column) {
    const { key, kind, set } = column;
    if (key === "radius" && body.kind === "box") return null;
    if (!set) return format(column, readings[key]);
    return (
      <NumberField
        label={`${name} ${key === "radius" && body.kind === "die" ? "arm" : column.name}`}
        value={readings[key]}
        format={(value) => format(column, value)}
        onFocus={kind === "position" || kind === "velocity" ? lab.pause : undefined}
        onCommit={(value) => set(body, value)}
      />
    );
  }

  return (
    <tr data-row data-selected={selected}>
      <th scope="row">
        <button
          type="button"
          className="body-name"
          aria-pressed={selected}
          onClick={(event) => lab.select(body, selected || event.ctrlKey || event.metaKey)}
        >
          <span className="body-dot" style={{ background: bodyColor(lab.scene, body) }} />
          {name}
        </button>
      </th>
      {columns.map((column) => (
        <td key={column.key} data-kind={column.kind}>
          {cell(column)}
        </td>
      ))}
      <td className="body-actions">
        {body.kind !== "box" && (
          <>
            <Button
              small
              variant="quiet"
              aria-label={`More about ${name}`}
              title={body.kind === "die" ? "Spin, tips, colour and force" : "Colour and force"}
              onClick={() => onOpen(body)}
            >
              <Icon name="more" />
            </Button>
            <Button
              small
              variant="quiet"
              aria-label={`Remove ${name}`}
              title="Remove"
              onClick={() => announce(lab.removeBodies([body]))}
            >
              <Icon name="close" />
            </Button>
          </>
        )}
      </td>
    </tr>
  );
}
