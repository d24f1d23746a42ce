import { useEffect, useEffectEvent, useRef, type KeyboardEvent, type RefObject } from "react";
import type { ChartArea } from "../../src/analysis/charts/plot-area.ts";
import { panned, zoomed, zoomedOn } from "../../src/analysis/charts/time-window.ts";
import { useLab } from "../../src/store/store.ts";

/** A press that moves less than this many pixels is a click. */
const CLICK_SLOP = 5;
/** Pixels of the wheel that double the magnification. A touchpad's pinch sends far fewer. */
const DOUBLING = { wheel: 240, pinch: 60 };

/** It takes this many presses of a key to move the playhead across the axis. */
const KEY_STEPS = 20;
const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function goTo(time: number): void {
  useLab.getState().pause();
  useLab.getState().seek(time);
}

export function zoomByStep(direction: 1 | -1, end: number): void {
  const { timeWindow, setTimeWindow, time } = useLab.getState();
  setTimeWindow(zoomedOn(timeWindow, end, 2 ** direction, time));
}

export function panBy(share: number, end: number): void {
  const { timeWindow, setTimeWindow } = useLab.getState();
  if (timeWindow) setTimeWindow(panned(timeWindow, end, share));
}

/** Wheel, drag, pinch and keys on a plot, all of which move the one window of the store. */
export function useTimeGestures(element: RefObject<HTMLElement | null>, area: ChartArea) {
  const end = area.xAxis.whole ?? area.xAxis.most;
  const across = area.right - area.left;
  /** Where each finger or button that is down was last seen. */
  const held = useRef(new Map<number, number>());
  const dragged = useRef(false);

  function zoomAt(clientX: number, factor: number) {
    const x = clientX - (element.current?.getBoundingClientRect().left ?? 0);
    const share = Math.max(0, Math.min(1, (x - area.left) / across));
    const { timeWindow, setTimeWindow } = useLab.getState();
    setTimeWindow(zoomed(timeWindow, end, factor, share));
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    const { deltaX, deltaY, deltaMode, ctrlKey, metaKey, shiftKey, clientX } = event;
    const unit = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
    const sideways = shiftKey || Math.abs(deltaX) > Math.abs(deltaY);
    // Where the page scrolls, the bare wheel is the page's.
    const scrolls = document.documentElement.scrollHeight > innerHeight + 1;
    if (scrolls && !sideways && !ctrlKey && !metaKey) return;
    event.preventDefault();
    const doublings = (-deltaY * unit) / (ctrlKey ? DOUBLING.pinch : DOUBLING.wheel);
    if (sideways) panBy(((deltaX || deltaY) * unit) / across, end);
    else zoomAt(clientX, 2 ** Math.max(-1, Math.min(1, doublings)));
  });

  const onPointer = useEffectEvent(({ type, pointerId, clientX, button }: PointerEvent) => {
    const fingers = held.current;
    if (type === "pointerdown" && button === 0) {
      dragged.current = fingers.size > 0;
      fingers.set(pointerId, clientX);
      element.current?.setPointerCapture(pointerId);
    }
    if (type === "lostpointercapture") fingers.delete(pointerId);
    const before = fingers.get(pointerId);
    if (type !== "pointermove" || before === undefined) return;
    if (!dragged.current && Math.abs(clientX - before) < CLICK_SLOP) return;
    dragged.current = true;
    fingers.set(pointerId, clientX);
    const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
    // Fingers nearly in line up and down would magnify wildly.
    const apart = (x: number, from: number) => Math.max(4 * CLICK_SLOP, Math.abs(x - from));
    if (other === undefined) panBy((before - clientX) / across, end);
    else zoomAt(other, apart(clientX, other) / apart(before, other));
  });

  useEffect(() => {
    const listening = new AbortController();
    // React's own wheel listener is passive, and so could not hold the page still.
    const options = { passive: false, signal: listening.signal };
    element.current?.addEventListener("wheel", (event) => onWheel(event), options);
    for (const type of ["pointerdown", "pointermove", "lostpointercapture"] as const) {
      element.current?.addEventListener(type, (event) => onPointer(event), options);
    }
    return () => listening.abort();
  }, [element]);

  function stepPlayhead(direction: number) {
    const { least, most } = area.xAxis;
    const within = (time: number) => Math.max(least, Math.min(most, time));
    goTo(within(within(useLab.getState().targetTime) + (direction * (most - least)) / KEY_STEPS));
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    const arrow = ARROWS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "+" || key === "=" || key === "-") zoomByStep(key === "-" ? -1 : 1, end);
    else if (arrow && event.shiftKey) stepPlayhead(arrow);
    else if (arrow) panBy(0.2 * arrow, end);
    else if (key === "0") useLab.getState().setTimeWindow(null);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return { onKeyDown, wasDragged: () => dragged.current };
}
