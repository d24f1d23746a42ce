import { create } from "zustand";
import type { Visibility } from "../analysis/visibility/policy.ts";
import { createAccessSlice, type AccessSlice } from "./access-slice.ts";
import { createAssignmentSlice, type AssignmentSlice } from "./assignment.ts";
import { createChartSlice, type ChartSlice } from "./chart-slice.ts";
import { createCompareSlice, type CompareSlice } from "./compare-slice.ts";
import { createDisplaySlice, type DisplaySlice } from "./preferences.ts";
import { createEditingSlice, type EditingSlice } from "./editing.ts";
import { createFrameSlice, type FrameSlice } from "./frame-slice.ts";
import { createInspectorSlice, type InspectorSlice } from "./inspector.ts";
import { createLessonSlice, type LessonSlice } from "./lesson.ts";
import { createMeasurementSlice, type MeasurementSlice } from "./measurement-slice.ts";
import { createNoticeSlice, type NoticeSlice } from "./notice-slice.ts";
import { createPinSlice, type PinSlice } from "./pins.ts";
import { createRunSlice, type RunSlice } from "./run-slice.ts";
import { createSceneSlice, type SceneSlice } from "./document.ts";
import { createShareSlice, type ShareSlice } from "./share-slice.ts";
import { createViewSlice, type ViewSlice } from "./view.ts";
import { withVisibility } from "./with-visibility.ts";
import { createWorkSlice, type WorkSlice } from "./work-slice.ts";

export type Lab = Visibility &
  NoticeSlice &
  SceneSlice &
  WorkSlice &
  EditingSlice &
  ViewSlice &
  RunSlice &
  PinSlice &
  FrameSlice &
  InspectorSlice &
  ChartSlice &
  CompareSlice &
  ShareSlice &
  AssignmentSlice &
  LessonSlice &
  DisplaySlice &
  AccessSlice &
  MeasurementSlice;

/** The one store. A slice is a `StateCreator<Lab, [], [], ItsOwnType>`. */
export const useLab = create<Lab>()(
  withVisibility((...store) => ({
    ...createNoticeSlice(...store),
    ...createSceneSlice(...store),
    ...createWorkSlice(...store),
    ...createEditingSlice(...store),
    ...createViewSlice(...store),
    ...createFrameSlice(...store),
    ...createRunSlice(...store),
    ...createPinSlice(...store),
    ...createInspectorSlice(...store),
    ...createChartSlice(...store),
    ...createCompareSlice(...store),
    ...createShareSlice(...store),
    ...createAssignmentSlice(...store),
    ...createLessonSlice(...store),
    ...createDisplaySlice(...store),
    ...createAccessSlice(...store),
    ...createMeasurementSlice(...store),
  })),
);
