import type { KeyboardEvent } from "react";
import type { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { toVec3, scale3, toVector, type Vec3, type Vector } from "../../../physics/index.ts";
import {
  handle,
  nextBody,
  reshape,
  type Handling,
  type Steps,
} from "../../../src/features/accessibility/body-keys.ts";
import { describeItem, describeScene } from "../../../src/features/accessibility/words.ts";
import {
  bodyCount,
  refOf,
  sameBody,
  bodyLabel,
  type ItemRef,
  isBody,
} from "../../../src/scene/kinds/index.ts";
import { dragStep, toDegrees, toRadians } from "../../../src/text/rounding.ts";
import { useLab } from "../../../src/store/store.ts";
import { ARROW_KEYS } from "../../controls/input-events.ts";
import { zoomStage, type Viewpoint } from "../../stage/core/viewpoint.ts";
import { duplicate } from "../../../src/features/building/build.ts";
import { HANDLE_OFFSET, handlesNow, type Handle } from "../../../src/features/building/handles.ts";

export type Mode = Handling | "handle" | "view";

const MODES: Record<Mode, { key: string; name: string; arrows: string }> = {
  move: { key: "m", name: "Move", arrows: "Arrows move the body." },
  aim: { key: "a", name: "Aim", arrows: "Arrows aim the body; with Alt they move it." },
  steer: {
    key: "s",
    name: "Steer",
    arrows: "Left and right turn its velocity; up and down set its speed.",
  },
  turn: {
    key: "t",
    name: "Turn",
    arrows: "Left and right turn it; up and down spin it.",
  },
  handle: { key: "h", name: "Handle", arrows: "Arrows move a handle, and H takes the next." },
  view: { key: "v", name: "View", arrows: "Arrows pan, or orbit in 3D." },
};

/** In space there are no handles, and I and O are the arrows for z. */
const IN_SPACE: Partial<Record<Mode, string>> = {
  move: "Arrows move the body in x and y; I and O move it in and out.",
  aim: "Arrows aim the body in x and y; I and O aim it in and out.",
  steer: MODES.steer.arrows,
  turn: "Arrows spin it their way; I and O spin it about z.",
  view: "Arrows orbit, plus and minus zoom, and 0 is the first view.",
};
const DEPTH_KEYS: Record<string, Vec3 | undefined> = { i: [0, 0, -1], o: [0, 0, 1] };

export function modesFor(solid: boolean) {
  return (Object.keys(MODES) as Mode[]).flatMap((mode) => {
    const arrows = solid ? IN_SPACE[mode] : MODES[mode].arrows;
    return arrows ? [{ ...MODES[mode], mode, arrows }] : [];
  });
}

const ZOOMS: Record<string, number | undefined> = { "+": 2, "=": 2, "-": 0.5, "0": 0 };
/** A fine step is about this many pixels, and Shift takes so many steps at once. */
const STEP_PIXELS = 2;
const COARSE = 10;
/** A larger scene takes longer to reload than a held key takes to repeat. */
const MOST_REPEATED = 1500;
/** In milliseconds: only where a held key comes to rest is spoken. */
const SETTLE = 250;

/** Turns keys on the stage into selections, edits and moves of the camera. */
export class StageKeys {
  private mode: Mode = "aim";
  /** Presses of the arrows on one body, with no other key between, are one step to undo. */
  private gesture: { body: ItemRef; steps: Steps; run: number } | null = null;
  private timer: number | undefined;
  private readonly view: Viewpoint;
  private readonly show: (mode: Mode, refusal?: string) => void;

  constructor(viewpoint: Viewpoint, show: StageKeys["show"]) {
    this.view = viewpoint;
    this.show = show;
  }

  press(event: KeyboardEvent): void {
    if (event.key === "Shift" || event.key === "Alt") return;
    const key = event.key.toLowerCase();
    const shortcut = event.ctrlKey || event.metaKey;
    const plain = !shortcut && !event.altKey;
    const arrow = !shortcut && (ARROW_KEYS[event.key] ?? (this.view.space && DEPTH_KEYS[key]));
    if (this.view.space && this.mode === "handle") this.mode = "aim";
    const how = event.altKey ? "move" : this.mode;
    const size = event.shiftKey ? COARSE : 1;
    if (arrow) this.arrow(how, scale3(toVec3(arrow), size), event.repeat);
    else if (key === "escape" && this.isUnbroken()) {
      useLab.getState().cancelGesture();
      this.gesture = null;
      this.say("Change taken back.");
    } else {
      this.end();
      if (!plain || !this.command(key, event.shiftKey)) return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  end(): void {
    // One that has only begun is another control's, which is taking the focus.
    const { gesture, endGesture } = useLab.getState();
    if (this.gesture && gesture === "recorded") endGesture();
    this.gesture = null;
  }

  /** Whether nothing else, such as Play or the pointer, has come between the presses. */
  private isUnbroken(): boolean {
    const { run, gesture, time, selected } = useLab.getState();
    const body = selected.at(-1);
    if (this.gesture?.run !== run || gesture === "none" || time > 0) return false;
    return body !== undefined && sameBody(body, this.gesture.body);
  }

  private say(words: string, refused = false, delay = 0): void {
    this.show(this.mode, refused ? words : undefined);
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => useLab.getState().announce(words), delay);
  }

  private choose(body: ItemRef | null, extend = false): void {
    if (!body) return this.say("There is no such body.", true);
    useLab.getState().select(body, extend);
    this.holdHandle(this.mode === "handle" ? 0 : null);
    const lab = useLab.getState();
    const all = extend
      ? `Selected: ${lab.selected.map((one) => bodyLabel(one, lab.scene)).join(", ")}. `
      : "";
    this.say(all + describeItem(lab, body));
  }

  private handles(): Handle[] {
    return handlesNow(useLab.getState(), HANDLE_OFFSET / this.view.scale)?.handles ?? [];
  }

  private holdHandle(place: number | null): void {
    this.view.keyHandle = place;
    this.view.redraw();
  }

  private takeHandle(): void {
    const handles = this.handles();
    if (handles.length === 0)
      return this.say("Select a block, a ramp or a joint, at the start.", true);
    const next = ((this.view.keyHandle ?? -1) + 1) % handles.length;
    this.mode = "handle";
    this.holdHandle(next);
    this.say(`Handle: ${handles[next].name}. ${MODES.handle.arrows}`);
  }

  private copy(): void {
    const refusal = duplicate(useLab.getState);
    if (refusal) this.say(refusal, true);
    else this.choose(useLab.getState().selected[0]);
  }

  /** Returns whether the key is one of the stage's. */
  private command(key: string, shift: boolean): boolean {
    const lab = useLab.getState();
    const chosen = modesFor(this.view.space !== null).find((each) => each.key === key);
    const zoom = ZOOMS[key];
    if (chosen?.mode === "handle") this.takeHandle();
    else if (chosen) {
      this.mode = chosen.mode;
      this.holdHandle(null);
      this.say(`${chosen.name}. ${chosen.arrows}`);
    } else if (zoom !== undefined) this.say(`Zoom ${100 * zoomStage(this.view, zoom)}%.`);
    else if (key === "n") this.choose(nextBody(lab, shift ? -1 : 1));
    else if (key === "e") this.choose(nextBody(lab, shift ? -1 : 1), true);
    else if (key === "c") this.copy();
    else if (key === "d") this.say(describeScene(lab));
    else if (/^[1-9]$/.test(key)) {
      this.choose(Number(key) <= bodyCount(lab.setup) ? refOf(lab.setup, Number(key) - 1) : null);
    } else if (key === "escape" && lab.selected.length > 0) {
      lab.select(null);
      this.say("Nothing is selected.");
    } else return false;
    return true;
  }

  private arrow(how: Mode, way: Vec3, repeat: boolean): void {
    const { view } = this;
    const { selected, setup, pause, beginGesture } = useLab.getState();
    const body = selected.at(-1);
    if (how === "view") return this.look(toVector(way));
    if (!body) return this.choose(nextBody(useLab.getState(), 1));
    if (repeat && bodyCount(setup) > MOST_REPEATED) return;
    pause();
    if (!this.gesture || !this.isUnbroken()) {
      const length = dragStep(STEP_PIXELS / view.scale);
      const spin = view.space ? dragStep(toDegrees(view.space.usualSpin()) / 50) : 5;
      const steps = { length, speed: dragStep(STEP_PIXELS / view.arrowScale), angle: 1, spin };
      this.gesture = { body, steps, run: 0 };
      beginGesture();
    }
    const { steps } = this.gesture;
    const held = how === "handle" ? this.handles()[view.keyHandle ?? 0] : undefined;
    const { words, refused } =
      isBody(body) && !held
        ? handle(useLab.getState, body, { how: how === "handle" ? "move" : how, way, steps })
        : reshape(useLab.getState, body, held, toVector(way), steps.length);
    const { run, gesture, endGesture } = useLab.getState();
    this.gesture.run = run;
    if (gesture === "begun") endGesture();
    this.say(words, refused, SETTLE);
  }

  private look([across, up]: Vector): void {
    const { view } = this;
    const controls: OrbitControls | undefined = view.perspective?.userData.controls;
    if (controls) {
      controls.rotateLeft(toRadians(-3 * across));
      controls.rotateUp(toRadians(3 * up));
    } else if (view.zoom > 1) {
      const step = (5 * STEP_PIXELS) / view.scale;
      view.pan = [view.pan[0] + across * step, view.pan[1] + up * step];
    } else return this.say("The whole scene is in view. Press plus to zoom in.", true, SETTLE);
    this.show(this.mode);
    view.redraw();
  }
}
