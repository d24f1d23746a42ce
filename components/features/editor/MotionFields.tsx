import { readMotion } from "../../../src/analysis/visibility/readings.ts";
import { lockOn } from "../../../src/assignment/locks.ts";
import { withPart } from "../../../src/scene/edits/scene-edits.ts";
import {
  bodyLabel,
  isInner,
  motionOf,
  type BodyRef,
  turns,
} from "../../../src/scene/kinds/index.ts";
import { formatEntry, formatReading } from "../../../src/text/readings.ts";
import { angleUnits, toDegrees, toRadians } from "../../../src/text/rounding.ts";
import { Pair, Quantity } from "../../controls/Fields.tsx";
import { useThrottledLab } from "../../controls/store-hooks.ts";

/** A turning body's state at the playhead. Typing one makes that instant the start. */
export function MotionFields({ body, still = false }: { body: BodyRef; still?: boolean }) {
  const lab = useThrottledLab();
  const { editMotion, pause } = lab;
  const { x, y, angle, vx, vy, spin } = still
    ? motionOf(lab.present.world, body)
    : readMotion(lab, body);
  const shared = {
    owner: bodyLabel(body, lab.scene),
    onFocus: pause,
    format: reading,
    measured: true,
  };
  const pair = (key: "position" | "velocity") => (axis: 0 | 1, value: number) =>
    editMotion(body, (now) => ({ [key]: withPart(now[key], axis, value) }));
  const { spin: spinUnit, perRadian } = angleUnits(lab.view.radians);
  // The table of bodies holds the position and velocity of all but a box.
  const isBox = !isInner(body);
  return (
    <>
      {!still && (
        <Quantity
          {...shared}
          name="Spin"
          lock={lockOn(body, "velocity")}
          unit={spinUnit}
          value={perRadian * spin}
          onCommit={(rate) =>
            editMotion(body, () => ({ spin: lab.view.radians ? rate : toRadians(rate) }))
          }
        />
      )}
      {turns(body, lab.setup) && (
        <Quantity
          {...shared}
          name="Angle"
          lock={lockOn(body, "position")}
          unit="°"
          value={toDegrees(angle)}
          onCommit={(degrees) => editMotion(body, () => ({ angle: toRadians(degrees) }))}
        />
      )}
      {isBox && (
        <Pair {...shared} name="Centre" unit="m" value={[x, y]} onCommit={pair("position")} />
      )}
      {isBox && !still && (
        <Pair {...shared} name="Velocity" unit="m/s" value={[vx, vy]} onCommit={pair("velocity")} />
      )}
    </>
  );
}

function reading(value: number): string {
  if (Math.abs(value) >= 100) return formatReading(value, 100, 1);
  return formatEntry(value, Math.max(Math.abs(value), 0.1));
}
