// The keys that work anywhere in the lab. features/presentation/KeyList.tsx lists them for the user.
import { flushSync } from "react-dom";
import { SPEEDS } from "../../src/run/clock.ts";
import { MOST_MARKED, nearestImpactTime } from "../../src/run/impact-list.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { announce } from "../controls/Fields.tsx";
import { ARROW_KEYS, CAPTURE, isIn, listen, TYPED_IN } from "../controls/input-events.ts";
import { startPresenting, stopPresenting } from "../features/presentation/follow-display.ts";
import { step } from "./Timeline.tsx";

// Where the focus may be, as selectors.
const OVER_THE_LAB = "[role=menu], [role=dialog]";
const ON_BODIES = ".stage, .body-name[aria-pressed=true]";
/** A field with nothing typed in it has nothing of its own to undo. */
const SETTLED = "[data-settled=true], [readonly]";
const KEEPS_ALL = `${TYPED_IN}, select, ${OVER_THE_LAB}`;
/** A field of one line, or a menu, has little use for Page Up and Page Down. */
const KEEPS_PAGE_KEYS = "textarea, [role=dialog]";
const SETTLED_IN_LAB = ".lab [data-settled=true]";
const PRESSED_BY_SPACE = "button, summary, [type=checkbox], [type=radio]";
const SLIDES = "[type=range], [role=slider], .tool-grip";
const KEEPS_ARROWS = `${KEEPS_ALL}, ${SLIDES}, [type=radio], [role=radio], [role=tab], [role=tabpanel], .sheet`;

type Action = () => void;

function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

const playOrPause = ({ playing, play, pause }: Lab) => (playing ? pause() : play());

/** To the previous impact, or to the start if there is none or they are too many to click through. */
function goBack(lab: Lab): void {
  const recording = lab.recorded?.recording;
  const few = recording && recording.impactCount <= MOST_MARKED;
  if (few && nearestImpactTime(recording, lab.targetTime, -1) !== null) lab.seekImpact(-1);
  else lab.restart();
}

/** Takes the focus out of a field or a menu, which puts in what was typed. False if that is refused. */
function leaveControl(event: KeyboardEvent): boolean {
  const { target } = event;
  if (!(target instanceof HTMLElement) || !isIn(event, KEEPS_ALL)) return true;
  if (isIn(event, "[aria-invalid=true]")) return false;
  flushSync(() => document.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true }));
  if (!isIn(event, "[aria-invalid=true]")) return true;
  target.focus();
  return false;
}

function turnPage(event: KeyboardEvent): void {
  if (!leaveControl(event)) return;
  const lab = useLab.getState();
  const direction = event.key === "PageDown" ? 1 : -1;
  if (lab.lesson?.ofLink === false || (lab.prediction?.step.predict && direction > 0))
    lab.stepLesson(direction);
  else if (direction > 0) playOrPause(lab);
  else goBack(lab);
}

function blank({ pause, setDisplay }: Lab): void {
  pause();
  setDisplay({ blanked: true });
}

/**
 * Space and a clicker's keys, which come before the control in focus. A click leaves the focus on
 * its button or slider, where they are still meant for the run; `tabbed` says that it was no click.
 */
function firstClaim(event: KeyboardEvent, lab: Lab, tabbed: boolean): Action | false {
  const key = event.key.toLowerCase();
  if (lab.blanked) return key !== "shift" && (() => lab.setDisplay({ blanked: false }));
  if (key === "f5") return startPresenting;
  if (key === "pagedown" || key === "pageup") {
    if (
      isIn(event, KEEPS_PAGE_KEYS) ||
      (tabbed && isIn(event, SLIDES) && !isIn(event, ".pad-area"))
    )
      return false;
    return (lab.presenting || lab.prediction !== null) && (() => turnPage(event));
  }
  if (isIn(event, KEEPS_ALL)) return false;
  if (key === " ") return !(tabbed && isIn(event, PRESSED_BY_SPACE)) && (() => playOrPause(lab));
  if (key === "?") return () => lab.setDisplay({ keysListed: true });
  return (key === "b" || key === ".") && lab.presenting && (() => blank(lab));
}

/** The keys that are the run's only if nothing in focus had a use for them. */
function lastClaim(event: KeyboardEvent, lab: Lab): Action | false {
  const { key, shiftKey } = event;
  if (key === "Escape") {
    if (lab.charts.enlarged) return () => lab.setCharts({ enlarged: null });
    return lab.presenting && !isIn(event, KEEPS_ALL) && stopPresenting;
  }
  // A clicker's other keys would be typed into the field, were the focus to stay there.
  if (key === "Enter")
    return lab.presenting && isIn(event, SETTLED_IN_LAB) && (() => leaveControl(event));
  if (isIn(event, KEEPS_ARROWS)) return false;
  if (key === "Home") return () => lab.restart();
  const [across, up] = ARROW_KEYS[key] ?? [0, 0];
  if (across) return () => step(across > 0 ? 1 : -1, shiftKey);
  // At other times up and down scroll the page.
  if (!up || !lab.presenting) return false;
  return () => lab.setSpeed(SPEEDS[SPEEDS.indexOf(lab.speed) + up] ?? lab.speed);
}

/** Undo, redo, and Delete for the selected bodies. */
function editClaim(event: KeyboardEvent, lab: Lab): Action | false {
  if (isIn(event, OVER_THE_LAB)) return false;
  const key = event.key.toLowerCase();
  const inField = isIn(event, TYPED_IN);
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    if (inField && !isIn(event, SETTLED)) return false;
    return key === "y" || event.shiftKey ? lab.redo : lab.undo;
  }
  if ((key !== "delete" && key !== "backspace") || inField || !isIn(event, ON_BODIES)) return false;
  const bodies = lab.selected.filter(({ kind }) => kind !== "box");
  return bodies.length > 0 && (() => announce(lab.removeBodies(bodies)));
}

/** Returns the function that stops listening. */
export function listenToKeys(): () => void {
  let tabbed = true;

  function before(event: KeyboardEvent) {
    if (event.key === "Tab") tabbed = true;
    const action = !isShortcut(event) && firstClaim(event, useLab.getState(), tabbed);
    if (!action) return;
    // Also as the key comes up, which is when Space would press a button.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keydown" && !event.repeat) action();
  }

  function after(event: KeyboardEvent) {
    const lab = useLab.getState();
    const unclaimed = !event.defaultPrevented && !isShortcut(event);
    const action = editClaim(event, lab) || (unclaimed && lastClaim(event, lab));
    if (!action) return;
    event.preventDefault();
    action();
  }

  const pointerdown = () => (tabbed = false);
  const stops = [
    listen(window, { keydown: before, keyup: before, pointerdown }, CAPTURE),
    listen(window, { keydown: after }),
  ];
  return () => stops.forEach((stop) => stop());
}
