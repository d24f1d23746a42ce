import type { Vector } from "../../physics/index.ts";

/** Selects the controls that text is typed into. */
export const TYPED_IN =
  "input:not([type=range], [type=checkbox], [type=radio], [type=color], [type=file]), textarea";

export function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

type Events = WindowEventMap &
  Record<"visibilitychange" | "webglcontextlost" | "webglcontextrestored", Event>;
type Listeners = { [Type in keyof Events]?: (event: Events[Type]) => unknown };

/** Adds a listener for each type of event, and returns the function that removes them all. */
export function listen(
  target: EventTarget | null,
  listeners: Listeners,
  options: AddEventListenerOptions = {},
): () => void {
  const listening = new AbortController();
  for (const [type, listener] of Object.entries(listeners)) {
    target?.addEventListener(type, listener as EventListener, {
      ...options,
      signal: listening.signal,
    });
  }
  return () => listening.abort();
}

/** Hears an event before the element that it is aimed at, and also one that does not bubble. */
export const CAPTURE = { capture: true };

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
  let [moved, ended] = [false, false];
  function end(ending: PressEnding) {
    if (ended) return;
    ended = true;
    for (const stop of stops) stop();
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
  const cancel = () => end("cancel");
  const stops = [
    listen(window, { pointermove: onMove, pointerup: onUp, keydown: onKey }, CAPTURE),
    listen(window, { pointerdown: cancel, pointercancel: cancel }, CAPTURE),
    listen(window, { blur: () => end("interrupt") }),
  ];
  return () => end("interrupt");
}

/** Which way each arrow key points, with y upward. */
export const ARROW_KEYS: Record<string, Vector | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
