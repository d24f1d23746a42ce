import type { Vector } from "../../physics/index.ts";

/** The kinds of control that have keys of their own, as selectors. */
export const TYPED_IN =
  "input:not([type=range], [type=checkbox], [type=radio], [type=color], [type=file]), textarea";
export const OVER_THE_LAB = "[role=menu], [role=dialog]";

export function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** How far a press may slip, in pixels, and still be a click or a tap. */
const SLIP_PIXELS = { mouse: 7, other: 12 };

export function isDrag(pointerType: string, pixels: number): boolean {
  return pixels > SLIP_PIXELS[pointerType === "mouse" ? "mouse" : "other"];
}

/** A press is interrupted when the window loses the focus, or its release is missed. */
export type PressEnding = "tap" | "drop" | "cancel" | "interrupt";

/**
 * Follows a press, calling `onDrag` at each move once it is more than a tap. Escape, a scroll and
 * a second finger cancel it. Returns the function that interrupts it.
 */
export function followPress(
  down: PointerEvent,
  onDrag: (event: PointerEvent) => void,
  onEnd: (ending: PressEnding) => void,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let moved = false;
  function end(ending: PressEnding) {
    if (signal.aborted) return;
    listening.abort();
    onEnd(ending);
  }
  function onMove(event: PointerEvent) {
    if (event.pointerId !== down.pointerId) return;
    if (event.buttons === 0) return end("interrupt");
    const pixels = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    moved ||= isDrag(event.pointerType, pixels);
    if (moved) onDrag(event);
  }
  function onUp({ pointerId }: PointerEvent) {
    if (pointerId === down.pointerId) end(moved ? "drop" : "tap");
  }
  function onKey(event: KeyboardEvent) {
    if (event.key !== "Escape" || !moved) return;
    event.preventDefault();
    end("cancel");
  }
  const options = { signal, capture: true };
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", onUp, options);
  addEventListener("keydown", onKey, options);
  addEventListener("pointerdown", () => end("cancel"), options);
  addEventListener("pointercancel", () => end("cancel"), options);
  addEventListener("blur", () => end("interrupt"), { signal });
  return () => end("interrupt");
}

/** Which way each arrow key points, with y upward. */
export const ARROW_KEYS: Record<string, Vector | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
