// The one store. It holds state and actions only: app/wiring.ts joins it to storage, to the page's
// address and to the jobs that run beside the present run. Its keys are flat, in three parts.
import { create, type StateCreator } from "zustand";
import type { Visibility } from "../analysis/visibility/policy.ts";
import { createAssignment, type AssignmentState } from "./assignment.ts";
import { createDocument, type DocumentState } from "./document.ts";
import { createEditing, type EditingState } from "./editing.ts";
import { createInspector, type InspectorState } from "./inspector.ts";
import { createLesson, type LessonState } from "./lesson.ts";
import { createNotices, type NoticeState } from "./notices.ts";
import { createPins, type PinState } from "./pins.ts";
import {
  createDisplay,
  createHearing,
  type DisplayState,
  type HearingState,
} from "./preferences.ts";
import { createRun, type RunControls } from "./run.ts";
import { createView, type ViewState } from "./view.ts";
import { withVisibility } from "./with-visibility.ts";
import { createWriting, type WritingState } from "./writing.ts";

/** What the user has made or been given. */
type DocumentPart = DocumentState &
  EditingState &
  PinState &
  AssignmentState &
  LessonState &
  WritingState;
/** What is computed from the scene, and where the playhead is in it. */
type RunPart = RunControls & InspectorState;
/** How it is looked at. None of this changes the run or enters undo. */
type ViewPart = ViewState & NoticeState & HearingState & DisplayState;

export type Lab = DocumentPart & RunPart & ViewPart & Visibility;

/** Makes some of the store's keys. Its `get` has the exact results, even while they are hidden. */
export type Creator<State> = StateCreator<Lab, [], [], State>;

const createLab = withVisibility((...store) => ({
  ...createDocument(...store),
  ...createEditing(...store),
  ...createPins(...store),
  ...createAssignment(...store),
  ...createLesson(...store),
  ...createWriting(...store),

  ...createRun(...store),
  ...createInspector(...store),

  ...createView(...store),
  ...createNotices(...store),
  ...createHearing(...store),
  ...createDisplay(...store),
}));

export const useLab = create<Lab>()(createLab);
