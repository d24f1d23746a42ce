import { CAPTURE, listen } from "../../controls/input-events.ts";

/** In milliseconds: time for a menu or a dialog to hand the focus on by itself. */
const INTERVAL = 200;

function ancestorsOf({ parentElement }: Element): HTMLElement[] {
  if (!parentElement || parentElement === document.body) return [];
  return [parentElement, ...ancestorsOf(parentElement)];
}

function tryToFocus(element: HTMLElement): boolean {
  const lent = !element.hasAttribute("tabindex");
  if (lent) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  const taken = document.activeElement === element;
  const takeBack = () => element.removeAttribute("tabindex");
  if (lent && taken) element.addEventListener("blur", takeBack, { once: true });
  else if (lent) takeBack();
  return taken;
}

/**
 * When the control in focus is removed, hidden or disabled, gives the focus to the nearest thing
 * round it that remains, so that a keyboard keeps its place. No event tells of this, so it is polled.
 * Returns the function that stops it.
 */
export function keepFocus(): () => void {
  let around: HTMLElement[] = [];
  const note = () => (around = document.activeElement ? ancestorsOf(document.activeElement) : []);
  // A press on the bare page drops the focus on purpose.
  const forget = () => (around = []);
  const stop = listen(window, { focusin: note, pointerdown: forget, click: note }, CAPTURE);
  const timer = setInterval(() => {
    if (document.activeElement === document.body && document.hasFocus()) around.some(tryToFocus);
  }, INTERVAL);
  return () => {
    stop();
    clearInterval(timer);
  };
}
