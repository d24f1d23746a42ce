// Turns presses on the stage into selections, drags and pans.
import type { Vector } from "../../../physics/index.ts";
import { bodyCount, isInner, sameBody, type BodyRef } from "../../../src/scene/kinds/index.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { makeRoom } from "../../../src/scene/edits/placement.ts";
import type { Dragging, StageParts } from "../core/stage-context.ts";
import { CAPTURE, followPress, listen } from "../../controls/input-events.ts";
import type { Drag, Target, Viewpoint } from "../core/viewpoint.ts";
import { isSelected } from "../core/level-of-detail.ts";
import { SNAP_PIXELS, predictedArrowAt, startDrag } from "./drags.ts";
import { isFree, targetAt } from "./handles.ts";
import { useApparatus, type Gesture, type Press } from "../core/apparatus.ts";

/** Among more bodies than this, a finger that means to scroll can hardly miss them all. */
const MOST_TOUCHABLE = 8;
/** A larger scene takes too long to reload at every move, so its drags apply on release. */
const MOST_LIVE_BODIES = 1500;
/** How far, in pixels, a press may miss what it takes hold of. */
const SLOP = { mouse: 3, finger: 12 };

const CURSORS: Record<Target["part"], string> = {
  body: "crosshair",
  tip: "crosshair",
  grip: "move",
  dial: "grab",
  wall: "pointer",
  height: "ns-resize",
  climb: "ns-resize",
};

const apparatusOn = (view: Viewpoint) => (view.space ? null : useApparatus.getState());

const slopOf = ({ pointerType }: PointerEvent) =>
  pointerType === "touch" ? SLOP.finger : SLOP.mouse;

/** With Shift or Alt held, the whole body is its grip. For a pendulum's bob it is the other way round. */
function targetOf(lab: Lab, view: Viewpoint, event: PointerEvent, at: Vector): Target | null {
  const target = targetAt(lab, view, at, slopOf(event));
  if (target?.part !== "body") return target;
  const dragged = apparatusOn(view)?.isDragged(lab, target.body) ?? false;
  return (event.shiftKey || event.altKey) === dragged ? target : { ...target, part: "grip" };
}

/** What the apparatus would make of a press, which then is not the body's under it. */
function apparatusPress(stage: StageParts, event: PointerEvent, at: Vector): Press | null {
  const apparatus = apparatusOn(stage.viewpoint);
  const lab = useLab.getState();
  if (!apparatus || lab.concealed) return null;
  const target = targetAt(lab, stage.viewpoint, at, slopOf(event));
  return apparatus.pressAt(stage, at, slopOf(event), target);
}

function cursorOver(lab: Lab, target: Target | null): string {
  if (!target) return "";
  const moves = target.part === "grip" || target.part === "height";
  const free = isFree(lab, target.body, moves ? "position" : "velocity");
  return free || !isInner(target.body) ? CURSORS[target.part] : "pointer";
}

/** In a gas or a crowd, a finger holds only a body that a tap has selected. */
function fingerHolds(lab: Lab, { part, body }: Target): boolean {
  if (part === "wall") return false;
  const few = lab.scene.gas.length === 0 && bodyCount(lab.setup) <= MOST_TOUCHABLE;
  return few || part === "dial" || isSelected(lab, body);
}

function pan(view: Viewpoint, pressed: Vector, onTap?: () => void): Gesture {
  let last = pressed;
  return {
    holds: false,
    move(pixel) {
      if (view.zoom <= 1 || view.perspective) return;
      view.pan[0] -= (pixel[0] - last[0]) / view.scale;
      view.pan[1] += (pixel[1] - last[1]) / view.scale;
      last = pixel;
    },
    end: (ending) => ending === "tap" && onTap?.(),
  };
}

/** The whole drag is one step to undo. */
function dragBody(stage: StageParts, body: BodyRef, drag: Drag, interrupt: () => void): Gesture {
  const { viewpoint: view, dragging } = stage;
  const { pause, editMotion, beginGesture, endGesture, cancelGesture, notify } = useLab.getState();
  let writing = false;
  function apply(patch: Dragging["patch"]): string | null {
    writing = true;
    const snap = SNAP_PIXELS / view.scale;
    const refusal = editMotion(
      body,
      () => patch,
      (asked, scene) => (apparatusOn(view)?.fit ?? makeRoom)(asked, scene, body, snap),
    );
    writing = false;
    return refusal;
  }
  pause();
  view.held = true;
  // An undo, a restart or Play in the middle of a drag wins, and the drag is over.
  const unsubscribe = useLab.subscribe((lab, before) => {
    const changed = lab.scene !== before.scene || lab.time !== before.time || lab.playing;
    if (changed && !writing) interrupt();
  });
  return {
    holds: true,
    move(pixel) {
      const patch = drag(pixel);
      if (!patch) return;
      if (!dragging.current) beginGesture();
      const live = bodyCount(useLab.getState().setup) <= MOST_LIVE_BODIES;
      dragging.current = { body, patch, pixel, applied: live && !apply(patch) };
    },
    end(ending) {
      unsubscribe();
      const last = dragging.current;
      dragging.current = null;
      const refusal = ending === "drop" && last && !last.applied && apply(last.patch);
      view.held = false;
      if (refusal) notify(refusal);
      if (last && ending === "cancel") cancelGesture();
      else if (last) endGesture();
    },
  };
}

function gestureFor(
  stage: StageParts,
  event: PointerEvent,
  at: Vector,
  interrupt: () => void,
): Gesture {
  const [lab, view] = [useLab.getState(), stage.viewpoint];
  if (lab.concealed) {
    const move = predictedArrowAt(lab, view, at);
    return move ? { holds: true, move } : pan(view, at);
  }
  const press = apparatusPress(stage, event, at);
  if (press) return press.begin(interrupt);
  const finger = event.pointerType === "touch";
  const target = targetOf(lab, view, event, at);
  const extend = event.ctrlKey || event.metaKey;
  if (!target || (finger && !fingerHolds(lab, target))) {
    return pan(view, at, () => extend || lab.select(target?.body ?? null));
  }
  const drag = startDrag(lab, view, target, at);
  const gesture = drag ? dragBody(stage, target.body, drag, interrupt) : { holds: true };
  lab.select(target.body, extend);
  return gesture;
}

/** Returns the function that stops listening. */
export function listenToPointer(surface: HTMLElement, stage: StageParts): () => void {
  const view = stage.viewpoint;
  let current: Gesture | null = null;
  let interrupt: (() => void) | undefined;

  function pixelOf({ clientX, clientY }: PointerEvent): Vector {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function onDown(event: PointerEvent) {
    if (event.button !== 0 || !event.isPrimary) return;
    const gesture = (current = gestureFor(stage, event, pixelOf(event), () => interrupt?.()));
    function onDrag(moved: PointerEvent) {
      gesture.move?.(pixelOf(moved));
      view.redraw();
    }
    interrupt = followPress(event, onDrag, (ending) => {
      current = null;
      gesture.end?.(ending);
      view.redraw();
    });
    if (!gesture.holds) return;
    // A touch that is kept from scrolling would leave the focus where it was.
    surface.closest<HTMLElement>(".stage")?.focus({ preventScroll: true });
    event.stopPropagation();
    surface.setPointerCapture(event.pointerId);
  }

  function onHover(event: PointerEvent) {
    const lab = useLab.getState();
    if (current || (lab.playing && bodyCount(lab.setup) > MOST_LIVE_BODIES)) return;
    const at = pixelOf(event);
    const target =
      lab.concealed || event.pointerType === "touch" ? null : targetOf(lab, view, event, at);
    const predicting = lab.concealed && predictedArrowAt(lab, view, at);
    const press = apparatusPress(stage, event, at);
    surface.style.cursor = predicting ? CURSORS.tip : (press?.cursor ?? cursorOver(lab, target));
    hover(press ? null : target);
  }

  function hover(target: Target | null) {
    const before = view.hovered;
    view.hovered = target;
    const same = target && before?.part === target.part && sameBody(before.body, target.body);
    if (!same && target !== before) view.redraw();
  }

  /** A touch that misses every body is left to scroll the page. */
  function onTouch(event: TouchEvent) {
    if ((current?.holds || view.zoom > 1) && event.cancelable) event.preventDefault();
  }

  // Capturing lets a press on a body be kept from the orbit controls underneath.
  const listeners = {
    pointerdown: onDown,
    pointermove: onHover,
    pointerleave: () => hover(null),
    touchstart: onTouch,
  };
  const stop = listen(surface, listeners, CAPTURE);
  return () => {
    stop();
    interrupt?.();
  };
}
