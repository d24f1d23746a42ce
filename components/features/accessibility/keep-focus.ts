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
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("focusin", note, options);
  // A press on the bare page drops the focus on purpose.
  addEventListener("pointerdown", () => (around = []), options);
  addEventListener("click", note, options);
  const timer = setInterval(() => {
    if (document.activeElement === document.body && document.hasFocus()) around.some(tryToFocus);
  }, INTERVAL);
  return () => {
    listening.abort();
    clearInterval(timer);
  };
}
