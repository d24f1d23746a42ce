import type { Vector } from "../../../physics/index.ts";
import { bodyCount } from "../../../src/scene/kinds/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { isSelected } from "../core/level-of-detail.ts";
import { isDrag } from "../../controls/input-events.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import { takeExpectedArrow, grant, startDrag, type Drag, type Wish } from "./drags.ts";
import { targetAt, type Target } from "./handles.ts";

/** Among more bodies than this, a finger that means to scroll can hardly miss them all. */
const MOST_TOUCHABLE = 8;
/** A larger scene takes too long to reload at every move, so its drags apply on release. */
const MOST_LIVE_BODIES = 1500;

interface Press {
  id: number;
  at: Vector;
  last: Vector;
  moved: boolean;
  extend: boolean;
  /** What the press has taken hold of. */
  target: Target | null;
  /** What a finger is on without holding it. It is selected if the press ends as a tap. */
  touched?: Target;
  drag: Drag | null;
  /** Moves the tip of a predicted arrow, which leaves the scene alone. */
  expect?: (pixel: Vector) => void;
}

/** In a gas or a crowd, a finger holds only a body that a tap has selected. */
function fingerHolds(lab: Lab, { part, body }: Target): boolean {
  if (part === "wall") return false;
  const few = lab.scene.gas.length === 0 && bodyCount(lab.setup) <= MOST_TOUCHABLE;
  return few || part === "dial" || isSelected(lab, body);
}

/** Turns presses on one stage into selections, drags and pans. */
export class Pointer {
  /** What is being dragged, and what the pointer last asked of it. */
  dragging: { target: Target; wish: Wish; applied: boolean } | null = null;
  private press: Press | null = null;
  private writing = false;
  private readonly view: Viewpoint;

  constructor(viewpoint: Viewpoint) {
    this.view = viewpoint;
  }

  /** Returns the function that stops listening. */
  listen(surface: HTMLElement): () => void {
    const stop = new AbortController();
    // Capturing lets a press on a body be kept from the orbit controls underneath.
    const options = { signal: stop.signal, capture: true };
    const pixelOf = ({ clientX, clientY }: PointerEvent): Vector => {
      const { left, top } = surface.getBoundingClientRect();
      return [clientX - left, clientY - top];
    };
    const onDown = (event: PointerEvent) => {
      if (event.button !== 0 || !event.isPrimary || !this.down(event, pixelOf(event))) return;
      // A touch that is kept from scrolling would leave the focus where it was.
      surface.closest<HTMLElement>(".stage")?.focus({ preventScroll: true });
      event.stopPropagation();
      surface.setPointerCapture(event.pointerId);
    };
    const onHover = (event: PointerEvent) => {
      const lab = useLab.getState();
      if (this.press || (lab.playing && bodyCount(lab.setup) > MOST_LIVE_BODIES)) return;
      const part = lab.concealed
        ? takeExpectedArrow(lab, this.view, pixelOf(event)) && "tip"
        : targetAt(lab, this.view, pixelOf(event), 3)?.part;
      surface.style.cursor = part === "wall" ? "pointer" : part ? "grab" : "";
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Escape" && this.dragging) this.cancel();
    };
    // A second finger makes it a pinch, wherever it lands.
    addEventListener("pointerdown", () => this.press && this.cancel(), options);
    surface.addEventListener("pointerdown", onDown, options);
    surface.addEventListener("pointermove", onHover, options);
    // A touch that misses every body is left to scroll the page.
    surface.addEventListener("touchstart", (event) => this.keepTouch(event), options);
    addEventListener("pointermove", (event) => this.move(event, pixelOf(event)), options);
    addEventListener("pointerup", (event) => this.up(event), options);
    addEventListener("pointercancel", () => this.press && this.cancel(), options);
    addEventListener("blur", () => this.end(), { signal: stop.signal });
    addEventListener("keydown", onKey, options);
    const unsubscribe = useLab.subscribe((lab, before) => this.yieldTo(lab, before));
    return () => {
      stop.abort();
      unsubscribe();
    };
  }

  private keepTouch(event: TouchEvent): void {
    const wanted = this.press?.target || this.press?.expect || this.view.zoom > 1;
    if (wanted && event.cancelable) event.preventDefault();
  }

  /** Returns whether the press took hold of something. */
  private down(event: PointerEvent, at: Vector): boolean {
    const lab = useLab.getState();
    const press = { id: event.pointerId, at, last: at, moved: false, target: null, drag: null };
    if (lab.concealed) {
      const expect = takeExpectedArrow(lab, this.view, at);
      this.press = { ...press, extend: true, expect };
      return expect !== undefined;
    }
    const finger = event.pointerType === "touch";
    const target = targetAt(lab, this.view, at, finger ? 12 : 3);
    const extend = event.ctrlKey || event.metaKey;
    if (finger && target && !fingerHolds(lab, target)) {
      this.press = { ...press, extend, touched: target };
      return false;
    }
    const moving = (lab.view.tool === "move") !== event.shiftKey;
    const drag = target && startDrag(lab, this.view, target, at, moving ? "move" : "aim");
    if (drag) lab.pause();
    this.view.held = drag !== null;
    this.press = { ...press, extend, target, drag };
    if (target) lab.select(target.body, extend);
    return target !== null;
  }

  private move(event: PointerEvent, pixel: Vector): void {
    const { press, view } = this;
    if (!press || press.id !== event.pointerId) return;
    if (event.buttons === 0) return this.end();
    press.moved ||= isDrag(event.pointerType, distance(press.at, pixel));
    if (!press.moved) return;
    if (press.expect) return press.expect(pixel);
    const wish = press.drag?.(pixel);
    if (wish && press.target) {
      if (!this.dragging) useLab.getState().beginGesture();
      const live = bodyCount(useLab.getState().setup) <= MOST_LIVE_BODIES;
      this.dragging = {
        target: press.target,
        wish,
        applied: live && !this.apply(press.target, wish),
      };
    } else if (!press.target && view.zoom > 1 && !view.perspective) {
      view.pan[0] -= (pixel[0] - press.last[0]) / view.scale;
      view.pan[1] += (pixel[1] - press.last[1]) / view.scale;
    }
    press.last = pixel;
    view.redraw();
  }

  private apply({ body }: Target, wish: Wish): string | null {
    this.writing = true;
    try {
      return useLab.getState().editMotion(
        body,
        () => wish,
        (patch, scene) => grant(patch, scene, body, this.view),
      );
    } finally {
      this.writing = false;
    }
  }

  private up(event: PointerEvent): void {
    const { press, dragging } = this;
    if (press?.id !== event.pointerId) return;
    const tappedPast = !press.target && !press.moved && !press.extend;
    if (tappedPast) useLab.getState().select(press.touched?.body ?? null);
    const refusal = dragging && !dragging.applied && this.apply(dragging.target, dragging.wish);
    if (refusal) useLab.getState().notify(refusal);
    this.end();
  }

  /** An undo, a restart or Play in the middle of a drag wins, and the drag is over. */
  private yieldTo(lab: Lab, before: Lab): void {
    const changed = lab.scene !== before.scene || lab.time !== before.time || lab.playing;
    if (this.press?.drag && changed && !this.writing) this.end();
  }

  private end(): void {
    const wasDragging = this.dragging !== null;
    this.release();
    if (wasDragging) useLab.getState().endGesture();
  }

  /** Takes back whatever the press has done to the scene. */
  private cancel(): void {
    const wasDragging = this.dragging !== null;
    this.release();
    if (wasDragging) useLab.getState().cancelGesture();
  }

  private release(): void {
    this.press = null;
    this.dragging = null;
    this.view.held = false;
    this.view.redraw();
  }
}
