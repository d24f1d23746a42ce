import { createStore } from "zustand";
import type { Setup, Vector } from "../../../physics/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { Anchors } from "../../../src/analysis/instruments/anchors.ts";
import {
  describePlace,
  formatSeconds,
  timeBetween,
  pathsReading,
} from "../../../src/analysis/instruments/readings.ts";
import {
  landmarksAt,
  landmarksOf,
  type Landmark,
} from "../../../src/analysis/instruments/landmarks.ts";
import { typicalMass } from "../../../src/analysis/instruments/momenta.ts";
import { EMPTY_LOG, type SurveyLog } from "../../../src/analysis/instruments/survey-log.ts";
import { InstrumentClient } from "../../../src/analysis/instruments/instrument-client.ts";
import { PIVOT, RULER, type Tool } from "./tools.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { visibleLog } from "../../../src/analysis/instruments/visible-log.ts";
import type { Viewpoint } from "./viewpoint.ts";
import { tagPlace } from "./tool-tags.ts";

/** A tool as it lies on the stage. */
export interface PlacedTool {
  tool: Tool;
  points: Vector[];
  pixels: Vector[];
  /** What each point has snapped to. */
  places: (string | null)[];
  readings: string[];
  /** The pixel at the middle of the tag that shows the readings. */
  tag: Vector | null;
}

/** A momentum arrow is longer than a typical body's velocity arrow, so that both tips show. */
const MOMENTUM_SHARE = 1.4;
/** Of a pixel: a point this near a landmark is on it. */
const ON_LANDMARK = 1e-3;
const FAILURE =
  "The strobe marks and impacts could not be worked out. Reload the page to try again.";

/** One stage's instruments: what they have found, and where they lie. */
export class InstrumentState {
  /** For the parts of the instruments that React draws. */
  readonly shown = createStore<{ log: SurveyLog; tools: PlacedTool[] }>(() => ({
    log: EMPTY_LOG,
    tools: [],
  }));
  readonly client: InstrumentClient;
  /** What may be shown of the client's findings. */
  log = EMPTY_LOG;
  landmarks: Landmark[] = [];
  private readonly view: Viewpoint;
  private readonly anchors = new Map<Tool, Anchors>();
  private gauge: { setup: Setup; sceneEpoch: number; mass: number } | null = null;

  constructor(view: Viewpoint) {
    this.view = view;
    this.client = new InstrumentClient(
      () => view.redraw(),
      () => useLab.getState().notify(FAILURE),
    );
  }

  /** Before each frame is drawn. */
  update(lab: Lab, tools: Tool[]): void {
    this.client.follow(lab);
    const log = (this.log = visibleLog(lab, this.client.log));
    const wanted = tools.filter((tool) => tool.isShown(lab));
    this.landmarks = wanted.length > 0 ? landmarksOf(lab, log) : [];
    const placed = wanted.map((tool) => this.place(tool, lab));
    const before = this.shown.getState();
    if (log !== before.log) this.shown.setState({ log });
    if (JSON.stringify(placed) !== JSON.stringify(before.tools)) {
      this.shown.setState({ tools: placed });
    }
  }

  /** Pixels of arrow for 1 kg·m/s. An edit keeps the scale while it serves: more mass, more arrow. */
  momentumScale(): number {
    // From the first stage's scene, so that two stages side by side share it.
    const { setup, sceneEpoch } = useLab.getState();
    let { gauge } = this;
    if (gauge?.setup !== setup || gauge.sceneEpoch !== sceneEpoch) {
      const mass = typicalMass(setup);
      const kept = gauge?.sceneEpoch === sceneEpoch ? gauge.mass : mass;
      const serves = mass < 3 * kept && mass > kept / 5;
      this.gauge = gauge = { setup, sceneEpoch, mass: serves ? kept : mass };
    }
    return (MOMENTUM_SHARE * this.view.arrowScale) / gauge.mass;
  }

  /** The pivot is a fixed point, so only the tools that measure go with their marks. */
  private followMarks(tool: Tool, lab: Lab, points: Vector[]): Vector[] {
    if (tool === PIVOT || lab.concealed) return points;
    const tolerance = ON_LANDMARK / this.view.scale;
    const anchors = this.anchors.get(tool) ?? new Anchors();
    this.anchors.set(tool, anchors);
    const moved = anchors.follow(points, lab, this.log, this.landmarks, tolerance);
    if (moved.some((point, i) => distance(point, points[i]) > tolerance)) tool.move(lab, moved);
    return moved;
  }

  private place(tool: Tool, lab: Lab): PlacedTool {
    const { view } = this;
    const reach = Math.min(view.width / 2, view.height) / view.scale;
    const points = this.followMarks(tool, lab, tool.points(lab, [view.x, view.y], reach));
    const pixels = points.map((point) => view.toScreen(...point));
    const here = points.map((point) =>
      landmarksAt(this.landmarks, point, ON_LANDMARK / view.scale),
    );
    const readings = tool.read(points, view.gridSpacing, lab.noise);
    const elapsed = tool === RULER ? timeBetween(here[0], here[1]) : null;
    if (elapsed !== null) readings.push(`Δt = ${formatSeconds(elapsed)}`);
    const paths = lab.concealed ? null : this.anchors.get(tool)?.paths;
    if (paths) readings.push(...pathsReading(points, paths, lab.noise));
    const tag = tagPlace(pixels, [view.width, view.height], view.covered.top);
    return { tool, points, pixels, places: here.map(describePlace), readings, tag };
  }
}
