// What the pointer does to apparatus: it draws joints, drags handles, and moves ramps and joints.
import { type JointKind, type Vector, toVector } from "../../../physics/index.ts";
import { difference } from "../../../src/analysis/instruments/geometry.ts";
import { isLocked } from "../../../src/assignment/locks.ts";
import { build } from "../../../src/features/building/build.ts";
import { cheapest } from "../../../src/features/building/figures.ts";
import { HANDLE_OFFSET, handlesNow, SHAPING } from "../../../src/features/building/handles.ts";
import { anchorFrom, anchorOn, solidAt } from "../../../src/features/building/joining.ts";
import {
  changed,
  placeOf,
  tiesOf,
  type Anchor,
  type Changes,
} from "../../../src/features/building/layout.ts";
import { pivotOf } from "../../../src/features/building/moving.ts";
import { withDrawnJoint } from "../../../src/features/building/pieces.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { writtenOf, type BodyRef, type ItemRef } from "../../../src/scene/kinds/index.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { dragStep, roundTo } from "../../../src/text/rounding.ts";
import { announce } from "../../controls/Fields.tsx";
import { listen } from "../../controls/input-events.ts";
import { useJointTool, type Apparatus, type Gesture, type Press } from "../core/apparatus.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import { addPiece, DROP_PIXELS } from "./adding.ts";
import { gapToJoint } from "./joint.tsx";
import { inTheLab } from "./places.ts";
import { gapToRamp } from "./ramp.tsx";

// In pixels.
export const MAGNET = 8;
const HANDLE_REACH = 9;

/** What the pointer is in the middle of, for the marks that show it. */
export const underWay: {
  /** The ends of the joint that is being drawn. Before the press there is only the first. */
  sketch: Vector[];
  reshaped: ItemRef | null;
} = { sketch: [], reshaped: null };

export function isDragged({ scene }: Lab, body: BodyRef): boolean {
  const sprung = tiesOf(scene, body).some(({ joint, other }) => joint.stiffness && !other.body);
  return Boolean(writtenOf(scene, body)?.fixed) || sprung || pivotOf(scene, body) !== null;
}

/** The point of the lab under a pixel, to a pixel's worth. */
function pointAt(lab: Lab, view: Viewpoint, pixel: Vector): Vector | null {
  const seen = view.toWorld(pixel);
  if (!seen) return null;
  const [[x, y], step] = [inTheLab(lab, seen), dragStep(1 / view.scale)];
  return [roundTo(x, step), roundTo(y, step)];
}

/** The whole drag is one step to undo. What the scene cannot take is left out, and said at the end. */
function reshape(
  view: Viewpoint,
  item: ItemRef,
  changesAt: (pixel: Vector) => Changes,
  interrupt: () => void,
): Gesture {
  const lab = useLab.getState();
  let [writing, refusal]: [boolean, string | null] = [false, null];
  lab.pause();
  lab.select(item);
  view.held = true;
  // An undo or Play in the middle of a drag wins, and the drag is over.
  const unsubscribe = useLab.subscribe((now, before) => {
    if (!writing && (now.scene !== before.scene || now.playing)) interrupt();
  });
  return {
    holds: true,
    move(pixel) {
      if (!underWay.reshaped) lab.beginGesture();
      underWay.reshaped = item;
      writing = true;
      refusal = lab.editScene((scene) => changed(scene, changesAt(pixel)));
      writing = false;
    },
    end(ending) {
      unsubscribe();
      view.held = false;
      if (!underWay.reshaped) return;
      underWay.reshaped = null;
      if (ending === "cancel") return lab.cancelGesture();
      lab.endGesture();
      announce(refusal);
    },
  };
}

/** A drag from a body makes the joint, and a tap on one makes it to the usual place. */
function drawJoint(lab: Lab, view: Viewpoint, kind: JointKind, pixel: Vector): Press | null {
  const { scene } = lab;
  const [pressed, magnet] = [pointAt(lab, view, pixel), DROP_PIXELS / view.scale];
  if (!pressed) return null;
  const body = solidAt(scene, pressed, magnet);
  const first: Anchor = body
    ? anchorOn(scene, body, pressed, magnet, kind === "pin")
    : { body, at: pressed };
  underWay.sketch = [placeOf(scene, first)];
  view.redraw();
  let ends: Anchor[] = [first];
  function move(to: Vector) {
    const point = pointAt(lab, view, to);
    if (!point) return;
    const second = anchorFrom(scene, first, point, magnet);
    // One that is drawn from a point of the world is squared up with the body that it reaches.
    const squared = !body && second.body && pressed;
    ends = squared ? [second, anchorFrom(scene, second, squared, magnet)] : [first, second];
    underWay.sketch = ends.map((end) => placeOf(scene, end));
  }
  const end: Gesture["end"] = (ending) => {
    underWay.sketch = [];
    useJointTool.setState(null);
    const [from, to] = ends;
    if (ending === "tap") addPiece(kind, view, view.toWorld(pixel) ?? undefined);
    if (ending !== "drop" || !to) return;
    announce(build(useLab.getState, "joint", (now) => withDrawnJoint(now, kind, from, to)));
  };
  return { cursor: "crosshair", begin: () => ({ holds: true, move, end }) };
}

function dragHandle(lab: Lab, view: Viewpoint, pixel: Vector, slop: number): Press | null {
  const { item, handles } = handlesNow(lab, HANDLE_OFFSET / view.scale) ?? {};
  const gap = (at: Vector) => distance(view.toScreen(...at), pixel);
  const handle = cheapest(handles ?? [], ({ at }) => gap(at), HANDLE_REACH + slop);
  if (!item || !handle) return null;
  // A small block's corners must leave its middle to be pulled.
  const { position } = writtenOf(lab.scene, item) ?? {};
  if (position && gap(toVector(position)) < gap(handle.at)) return null;
  const offset = difference(pixel, view.toScreen(...handle.at));
  function changesAt(to: Vector): Changes {
    const point = pointAt(lab, view, difference(to, offset));
    return point && handle ? handle.drag(point, MAGNET / view.scale) : [];
  }
  return { cursor: "grab", begin: (interrupt) => reshape(view, item, changesAt, interrupt) };
}

/** The joint or the ramp that is under a point. Over a body only a pin can be picked. */
function fittingAt(lab: Lab, view: Viewpoint, point: Vector, slop: number, overBody: boolean) {
  const { joints, ramps } = lab.setup;
  const gaps: [ItemRef, number][] = [
    ...joints.map(({ kind }, index): [ItemRef, number] => [
      { kind: "joint", index },
      overBody && kind !== "pin" ? Infinity : gapToJoint(lab, view, index, point),
    ]),
    ...(overBody ? [] : ramps).map((ramp, index): [ItemRef, number] => [
      { kind: "ramp", index },
      gapToRamp(view, ramp, point),
    ]),
  ];
  return cheapest(gaps, ([, gap]) => gap, slop / view.scale)?.[0];
}

export const pressAt: Apparatus["pressAt"] = ({ viewpoint: view }, pixel, slop, target) => {
  const lab = useLab.getState();
  const tool = useJointTool.getState();
  if (tool) return drawJoint(lab, view, tool, pixel);
  const handle = target?.part === "grip" ? null : dragHandle(lab, view, pixel, slop);
  const grabbed = pointAt(lab, view, pixel);
  if (handle || !grabbed || (target && target.part !== "body" && target.part !== "wall")) {
    return handle;
  }
  const item = fittingAt(lab, view, grabbed, slop, target?.part === "body");
  if (!item) return null;
  if (isLocked(lab, "world") || lab.time > 0) {
    return { cursor: "pointer", begin: () => (lab.select(item), { holds: true }) };
  }
  function changesAt(to: Vector): Changes {
    const point = pointAt(lab, view, to);
    if (!point || !grabbed || !item) return [];
    const by = difference(point, grabbed);
    return SHAPING[item.kind]?.shift?.(lab.scene, item, by, MAGNET / view.scale) ?? [];
  }
  return { cursor: "move", begin: (interrupt) => reshape(view, item, changesAt, interrupt) };
};

// Escape, Play and another scene each put the joint away.
listen(window, { keydown: ({ key }) => key === "Escape" && useJointTool.setState(null) });
useLab.subscribe((lab, before) => {
  if (lab.playing || lab.concealed || lab.scene !== before.scene) useJointTool.setState(null);
});
