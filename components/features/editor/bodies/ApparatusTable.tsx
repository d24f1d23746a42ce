import { useEffect, useRef } from "react";
import {
  bodyColor,
  bodyPhrase,
  itemKey,
  type ItemRef,
  listedItems,
  sameBody,
  type SceneItem,
} from "../../../../src/scene/kinds/index.ts";
import { bodyNamed } from "../../../../src/scene/kinds/joint.ts";
import type { Scene } from "../../../../src/scene/scene.ts";
import { useLab } from "../../../../src/store/store.ts";
import { formatTick } from "../../../../src/text/quantities.ts";
import { roundToFigures } from "../../../../src/text/numbers.ts";
import { toDegrees } from "../../../../src/text/rounding.ts";
import { Actions, Name } from "./BodyRow.tsx";

/** Past this many rows, only what is selected gets one. */
const MOST_ROWS = 40;

const brief = (value: number) => formatTick(roundToFigures(value, 3));
const point = (parts: number[]) => `(${parts.map(brief).join(", ")})`;

function summaryOf(scene: Scene, item: SceneItem): string {
  if ("from" in item) {
    const bend = item.bend === 0 ? "" : `, bent by ${brief(toDegrees(item.bend))}°`;
    return `From ${point(item.from)} to ${point(item.to)} m${bend}`;
  }
  if (!("kind" in item)) return "";
  const [a, b] = [item.a, item.b].map((key) => key && bodyPhrase(bodyNamed(key), scene));
  if (item.kind === "slider")
    return `Guides ${a} along ${point(item.direction ?? [])}${b ? ` on ${b}` : ""}`;
  const stiffness = item.stiffness ? `, k = ${brief(item.stiffness)} N/m` : "";
  return `Joins ${a} to ${b ?? `${point(item.atB)} m`}${stiffness}`;
}

/** The ramps and joints, under the table of bodies. */
export function ApparatusTable({ onOpen }: { onOpen: (item: ItemRef) => void }) {
  const scene = useLab((lab) => lab.scene);
  const selected = useLab((lab) => lab.selected);
  const isSelected = (item: ItemRef) => selected.some((other) => sameBody(other, item));
  const all = listedItems(scene, ["joint", "ramp"]);
  const rows = all.filter(([item], row) => row < MOST_ROWS || isSelected(item));
  const table = useRef<HTMLTableElement>(null);
  useEffect(() => {
    if (selected.length === 0) return;
    table.current?.querySelector('[data-selected="true"]')?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  if (rows.length === 0) return null;
  return (
    <>
      <table ref={table} className="apparatus-table" aria-label="Joints and ramps">
        <tbody>
          {rows.map(([item, values]) => (
            <tr key={itemKey(item)} data-selected={isSelected(item)}>
              <Name body={item} color={bodyColor(scene, item)} selected={isSelected(item)} />
              <td className="apparatus-summary">{summaryOf(scene, values)}</td>
              <td className="body-actions">
                <Actions body={item} onOpen={onOpen} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length < all.length && (
        <p className="form-note">Select any other on the stage to list it.</p>
      )}
    </>
  );
}
