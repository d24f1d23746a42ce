import {
  DEFAULT_COMPARISON,
  type Beside,
  type Comparison,
  type OutcomeName,
  type Parameter,
  type Sweep,
} from "../../run/comparison.ts";
import { OUTCOMES } from "../compare/outcomes.ts";
import { MOST_SWEEP_RUNS } from "../compare/sweep.ts";
import type { ReferenceFrame } from "../../frames/frame.ts";
import { flag, list, number, text, wholeNumber, type Reader } from "../../scene/fields/readers.ts";
import { LIMITS } from "../../scene/fields/limits.ts";
import { OPENING_CHARTS, type ChartChoices } from "../../analysis/charts/definitions.ts";
import { TABS } from "../../store/panel-slice.ts";
import type { BodyRef } from "../../scene/kinds/index.ts";
import { OPENING_VIEW, type View } from "../../store/view.ts";
import { among, fieldsOf, orNull, settings, several } from "./readers.ts";
import type { SetUp } from "./set-up.ts";

const finite = number([-Number.MAX_VALUE, Number.MAX_VALUE]);
const positive = number([Number.MIN_VALUE, Number.MAX_VALUE]);
const index = wholeNumber([0, LIMITS.balls]);

const point = several<[number, number]>(2, finite);

const body: Reader<BodyRef> = (value, field) => {
  const given = fieldsOf(value, field);
  const kind = among("ball", "die", "box")(given.kind, field);
  return kind === "box" ? { kind, index: 0 } : { kind, index: index(given.index, field) };
};

const referenceFrame: Reader<ReferenceFrame> = (value, field) => {
  const given = fieldsOf(value, field);
  const kind = among("lab", "centre of mass", "box", "ball")(given.kind, field);
  return kind === "ball" ? { kind, index: index(given.index, field) } : { kind };
};

const beside: Reader<Beside> = (value, field) => {
  const given = fieldsOf(value, field);
  const kind = among("pin", "sweep", "twin")(given.kind, field);
  if (kind === "pin") return { kind, id: index(given.id, field) };
  return kind === "sweep" ? { kind, index: index(given.index, field) } : { kind };
};

const parameter: Reader<Parameter> = (value, field) => {
  const given = fieldsOf(value, field);
  const kind = among("restitution", "offset", "stiffness", "mass")(given.kind, field);
  return kind === "mass" ? { kind, body: body(given.body, field) } : { kind };
};

const comparison = settings<Comparison>(DEFAULT_COMPARISON, {
  mode: among("runs", "sweep", "twin"),
  beside: orNull(beside),
  sweep: settings<Sweep>(DEFAULT_COMPARISON.sweep, {
    parameter,
    from: finite,
    to: finite,
    count: wholeNumber([2, MOST_SWEEP_RUNS]),
    spacing: among("steps", "ratios"),
    outcome: among(...(Object.keys(OUTCOMES) as OutcomeName[])),
    moment: among("first impact", "end"),
  }),
  twinGap: positive,
});

const view = settings<View>(OPENING_VIEW, {
  tool: among("aim", "move"),
  camera: among("flat", "3d"),
  arrows: flag,
  momentumArrows: flag,
  changeArrows: flag,
  values: flag,
  centreOfMass: flag,
  forecast: flag,
  trails: flag,
  strobe: flag,
  strobeInterval: positive,
  ruler: flag,
  rulerPoints: orNull(several<NonNullable<View["rulerPoints"]>>(2, point)),
  protractor: flag,
  protractorPoints: orNull(several<NonNullable<View["protractorPoints"]>>(3, point)),
  momentumDiagram: flag,
  kineticEnergy: flag,
  grid: flag,
  colorBySpeed: flag,
  follow: flag,
  partition: among("none", "quadtree", "grid"),
  moreDigits: flag,
  polar: flag,
  angularMomentum: flag,
});

type Settings = Omit<SetUp, "scene" | "pins" | "assignment" | "predicting">;

const USUAL: Settings = {
  comparison: DEFAULT_COMPARISON,
  view: OPENING_VIEW,
  charts: OPENING_CHARTS,
  referenceFrame: { kind: "lab" },
  pivot: [0, 0],
  timeWindow: null,
  selected: [],
  studied: null,
  inspected: null,
  showBodyFrames: false,
  pauseAtImpacts: false,
  tab: "Bodies",
  sheetOpen: true,
  speed: 1,
  time: 0,
};

export const readSettings = settings<Settings>(USUAL, {
  comparison,
  view,
  charts: settings<ChartChoices>(USUAL.charts, {
    momentumPart: among("x", "y", "angular"),
    momentumView: among("bodies", "ledger"),
    energyView: among("bodies", "ledger", "error"),
    energyUnit: orNull(among("joules", "share")),
    motion: orNull(among("position", "angle")),
    enlarged: orNull(text(LIMITS.titleLength)),
  }),
  referenceFrame,
  pivot: point,
  timeWindow: orNull(point),
  selected: list(body, 100),
  studied: orNull(body),
  inspected: orNull(wholeNumber([0, Number.MAX_SAFE_INTEGER])),
  showBodyFrames: flag,
  pauseAtImpacts: flag,
  tab: among(...TABS),
  sheetOpen: flag,
  speed: positive,
  time: number([0, Number.MAX_VALUE]),
});
