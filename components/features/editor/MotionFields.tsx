import {
  norm,
  type Quat,
  scale3,
  solidStateOf,
  turnAbout,
  unitQuat,
  type Vec3,
} from "../../../physics/index.ts";
import { readMotion } from "../../../src/analysis/visibility/readings.ts";
import { lockOn } from "../../../src/assignment/locks.ts";
import { withPart } from "../../../src/scene/edits/scene-edits.ts";
import {
  bodyLabel,
  isInner,
  motionOf,
  type BodyRef,
  spinOf,
  turns,
} from "../../../src/scene/kinds/index.ts";
import { formatEntry, formatReading } from "../../../src/text/readings.ts";
import { angleUnits, toDegrees, toRadians } from "../../../src/text/rounding.ts";
import { Parts, Quantity } from "../../controls/Fields.tsx";
import { useThrottledLab } from "../../controls/store-hooks.ts";

/** In degrees: along the axis of the one turn that gives an orientation, and as long as its angle. */
function turnOf(orientation: Quat): Vec3 {
  const [x, y, z, w] = unitQuat(orientation);
  const sine = Math.hypot(x, y, z);
  return scale3([x, y, z], sine && toDegrees(2 * Math.atan2(sine, w)) / sine);
}

function orientationOf(turn: Vec3): Quat {
  return turn.some(Boolean) ? turnAbout(turn, toRadians(norm(...turn))) : [0, 0, 0, 1];
}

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
  const pair = (key: "position" | "velocity") => (axis: number, value: number) =>
    editMotion(body, (now) => ({ [key]: withPart(now[key], axis, value) }));
  const { spin: spinUnit, perRadian } = angleUnits(lab.view.radians);
  // The table of bodies holds the position and velocity of all but a box.
  const isBox = !isInner(body);
  if (lab.present.world.solid) {
    const state = solidStateOf(lab.present.world, body.kind, body.index);
    const turn = turnOf(state.orientation);
    const setSpin = (axis: number, rate: number) =>
      editMotion(body, (now) => ({ spin: withPart(spinOf(now), axis, rate / perRadian) }));
    const setTurn = (axis: number, degrees: number) =>
      editMotion(body, () => ({ orientation: orientationOf(withPart(turn, axis, degrees)) }));
    return (
      <>
        {!still && (
          <Parts
            {...shared}
            name="Spin"
            unit={spinUnit}
            value={scale3(state.spin, perRadian)}
            onCommit={setSpin}
          />
        )}
        {body.kind !== "ball" && (
          <Parts {...shared} name="Turn about" unit="°" value={turn} onCommit={setTurn} />
        )}
        {isBox && (
          <Parts
            {...shared}
            name="Centre"
            unit="m"
            value={state.position}
            onCommit={pair("position")}
          />
        )}
        {isBox && !still && (
          <Parts
            {...shared}
            name="Velocity"
            unit="m/s"
            value={state.velocity}
            onCommit={pair("velocity")}
          />
        )}
      </>
    );
  }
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
        <Parts {...shared} name="Centre" unit="m" value={[x, y]} onCommit={pair("position")} />
      )}
      {isBox && !still && (
        <Parts
          {...shared}
          name="Velocity"
          unit="m/s"
          value={[vx, vy]}
          onCommit={pair("velocity")}
        />
      )}
    </>
  );
}

function reading(value: number): string {
  if (Math.abs(value) >= 100) return formatReading(value, 100, 1);
  return formatEntry(value, Math.max(Math.abs(value), 0.1));
}
