import { useEffect } from "react";
import { flushSync } from "react-dom";
import {
  changeSpeed,
  goBack,
  playOrPause,
  restart,
  step,
} from "../../../src/features/presentation/commands.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { isIn, OVER_THE_LAB, TYPED_IN } from "../../controls/input-events.ts";
import { startPresenting, stopPresenting } from "./follow-display.ts";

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
  if (lab.lesson || (lab.prediction && direction > 0)) lab.stepLesson(direction);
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
    if (isIn(event, KEEPS_PAGE_KEYS) || (tabbed && isIn(event, SLIDES))) return false;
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
    return lab.presenting && !lab.charts.enlarged && !isIn(event, KEEPS_ALL) && stopPresenting;
  }
  // A clicker's other keys would be typed into the field, were the focus to stay there.
  if (key === "Enter")
    return lab.presenting && isIn(event, SETTLED_IN_LAB) && (() => leaveControl(event));
  if (isIn(event, KEEPS_ARROWS)) return false;
  if (key === "Home") return () => restart(lab);
  const way = key === "ArrowRight" || key === "ArrowUp" ? 1 : -1;
  if (key === "ArrowUp" || key === "ArrowDown") {
    // At other times they scroll the page.
    return lab.presenting && (() => changeSpeed(lab, way));
  }
  if (key !== "ArrowLeft" && key !== "ArrowRight") return false;
  return shiftKey ? () => lab.seekImpact(way) : () => step(useLab.getState, way);
}

/** The keys that drive the run and the presentation. src/present/key-list.ts tells of them. */
export function useRunKeys(): void {
  useEffect(() => {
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
      if (event.defaultPrevented || isShortcut(event)) return;
      const action = lastClaim(event, useLab.getState());
      if (!action) return;
      event.preventDefault();
      action();
    }

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", before, { capture: true, signal });
    addEventListener("keyup", before, { capture: true, signal });
    addEventListener("pointerdown", () => (tabbed = false), { capture: true, signal });
    addEventListener("keydown", after, { signal });
    return () => listening.abort();
  }, []);
}
