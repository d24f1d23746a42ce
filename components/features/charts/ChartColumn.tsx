import { hasLength, isSolid } from "../../../physics/index.ts";
import { useDeferredValue, useLayoutEffect, useMemo, useRef } from "react";
import { useShallow } from "zustand/react/shallow";
import {
  chartsForApparatus,
  chartsOnShow,
  isCramped,
  type Circumstances,
} from "../../../src/analysis/charts/column.ts";
import { needSeparating, withPresentNamed } from "../../../src/analysis/charts/compared.ts";
import { CHARTS, type ChartId, type ChartInput } from "../../../src/analysis/charts/definitions.ts";
import { needsShares } from "../../../src/analysis/charts/energy.ts";
import { studiedBody, turningBody } from "../../../src/analysis/charts/motion.ts";
import { presentName } from "../../../src/analysis/charts/pin-names.ts";
import {
  MOST_BODY_LINES,
  type Chart,
  type ChartedRun,
} from "../../../src/analysis/charts/series.ts";
import { timeAxis, type TimeAxis } from "../../../src/analysis/charts/time-window.ts";
import { hasParts, totalsOf } from "../../../src/analysis/charts/totals.ts";
import { otherMethods } from "../../../src/features/compare/other-methods.ts";
import { showsLoads } from "../../../src/run/loads.ts";
import {
  BOX,
  type BodyRef,
  bodyLabel,
  bodyRef,
  isInner,
  type ItemKind,
} from "../../../src/scene/kinds/index.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { HIDDEN } from "../../../src/text/quantities.ts";
import { formatCount } from "../../../src/text/readings.ts";
import { Button } from "../../controls/Button.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { followPlayhead, setText } from "../../controls/live-text.ts";
import { useMedia } from "../../controls/use-media.ts";
import { WindowBar } from "../../plot/zoom.tsx";
import { PivotFields } from "../frames/FrameControls.tsx";
import { ChartedBody } from "./BodyPicker.tsx";
import { ChartPanel, type ChartPanelProps } from "./ChartPanel.tsx";
import { useForcePanel } from "./force-panel.tsx";
import { PinBar } from "./PinBar.tsx";
import { useChartedRuns } from "./use-charted-runs.ts";
import "./charts.css";

function MethodButtons() {
  const scene = useLab((lab) => lab.scene);
  return otherMethods(scene).map(({ label, name, input }) => (
    <Button
      key={label}
      small
      aria-label={`Compare with this scene by ${label}`}
      title={`Compare with this scene by ${label}`}
      onClick={() => useLab.getState().compareWith(input, name)}
    >
      <Icon name="plus" />
      {label}
    </Button>
  ));
}

const SQUARE_STEMS: Partial<Record<ItemKind, string>> = {
  box: "wall",
  ramp: "ramp",
  joint: "string",
};

/** The count is written outside React, since in a gas it changes at every frame. */
function ImpactKey({ chart }: { chart: Chart }) {
  const digits = useRef<HTMLElement>(null);
  useLayoutEffect(
    () =>
      followPlayhead(({ present }) =>
        setText(digits.current, formatCount(present.ledger.impactCount)),
      ),
    [],
  );
  const others = (chart.stems ?? []).flatMap(({ impacts, roster }) =>
    impacts.map(({ b }) => bodyRef(b, roster)).filter((item) => !isInner(item)),
  );
  const fixed = [...new Set(others.map(({ kind }) => SQUARE_STEMS[kind]))].join(", ");
  return (
    <div className="chart-aside">
      {fixed && (
        <span className="stem-key">
          <i className="stem-key-round" /> bodies <i /> {fixed}
        </span>
      )}
      <span className="impact-count">
        <b ref={digits} /> so far
      </span>
    </div>
  );
}

const TOGGLES = {
  totalsOnly: {
    label: "Totals only",
    title: "Hide the bodies’ curves on every chart that has a total",
  },
  separate: { label: "Separate", title: "Give each run a small chart of its own" },
};

function Toggle({ choice, on }: { choice: keyof typeof TOGGLES; on: boolean }) {
  return (
    <Button
      small
      variant="quiet"
      className="chart-buttons chart-toggle"
      aria-pressed={on}
      title={TOGGLES[choice].title}
      onClick={() => useLab.getState().setCharts({ [choice]: !on })}
    >
      {TOGGLES[choice].label}
    </Button>
  );
}

/** What a few charts have beside their title or under their plot. */
function extrasOf({ id, chart, input }: ChartPanelProps): Partial<ChartPanelProps> {
  const { about } = CHARTS[id];
  if (about === "pivot")
    return input.runs.some(({ scene }) => isSolid(scene)) ? {} : { footer: <PivotFields /> };
  if (about)
    return {
      controls: <ChartedBody body={input[about]} turning={about === "turning"} chart={chart} />,
    };
  if (id === "impacts") return { controls: <ImpactKey chart={chart} /> };
  return id === "energyError" ? { footer: <MethodButtons /> } : {};
}

function Panel(props: ChartPanelProps) {
  const extras = { ...extrasOf(props), ...useForcePanel(props) };
  const controls = (
    <>
      {extras.controls}
      {props.controls}
    </>
  );
  return <ChartPanel {...props} {...extras} controls={controls} />;
}

const NOBODY: Lab["selected"] = [];
const FIRST_BALL: BodyRef = { kind: "ball", index: 0 };

/** Gathers what the charts are made from. It changes only when they must be drawn again. */
function useChartInput(
  ids: ChartId[],
  runs: ChartedRun[],
  times: TimeAxis,
  separate: boolean,
): ChartInput {
  // Picking up a ball selects it, and must not redraw charts that show every body anyway.
  const showsAll = runs.every(
    ({ pin, recording }) => pin || recording.bodyCount <= MOST_BODY_LINES,
  );
  const selected = useLab((lab) => (showsAll || lab.selected.length === 0 ? NOBODY : lab.selected));
  const ofMotion = ids.some((id) => CHARTS[id].kinematic || CHARTS[id].about === "body");
  const body = useLab(
    useShallow(({ setup, studied, hiddenBall }) => {
      const mystery = hiddenBall === null ? null : { ...FIRST_BALL, index: hiddenBall };
      return (ofMotion && studiedBody({ setup, studied: studied ?? mystery })) || FIRST_BALL;
    }),
  );
  const turning = useLab(useShallow((lab) => (ofMotion && turningBody(lab)) || BOX));
  const energyUnit = useLab((lab) => lab.charts.energyUnit);
  const radians = useLab((lab) => lab.view.radians);
  const pivot = useDeferredValue(useLab((lab) => lab.pivot));
  return useMemo(
    () => ({
      energyAsShare: energyUnit ? energyUnit === "share" : !separate && needsShares(runs),
      window: times.whole === undefined ? null : [times.least, times.most],
      runs,
      selected,
      body,
      turning,
      pivot,
      radians,
    }),
    [energyUnit, separate, times, runs, selected, body, turning, pivot, radians],
  );
}

/** Here the force chart, with its figures, leaves too little height for two more charts. */
const SHORT_WINDOW = "(max-height: 700px) and (min-width: 1001px)";

function useCircumstances(runs: ChartedRun[]): Circumstances {
  const short = useMedia(SHORT_WINDOW);
  const setup = useLab((lab) => lab.setup);
  const own = runs.find(({ pin }) => !pin)?.recording;
  const quiet = own?.complete === true && own.impactCount === 0;
  const suited = useMemo(
    () => ({
      ...chartsForApparatus(setup, quiet),
      joints: setup.joints.some(({ kind }) => hasLength(kind)),
      loads: showsLoads(setup),
      dimensions: setup.dimensions,
    }),
    [setup, quiet],
  );
  return useLab(
    useShallow((lab) => ({
      ...suited,
      plane: !lab.scene.track || runs.some(({ scene }) => !scene.track),
      bumpers: (runs.find(({ pin }) => !pin) ?? lab).scene.bumper !== undefined,
      turning: turningBody(lab) !== null,
      massHidden: lab.hiddenBall !== null,
      cramped: isCramped(lab, runs.length, short && lab.scene.bumper !== undefined),
    })),
  );
}

/** How other runs change the charts. A lesson's step shows them as it sets them up. */
function useComparison(runs: ChartedRun[]) {
  const unlike = useMemo(() => needSeparating(runs), [runs]);
  return useLab(
    useShallow(({ charts, lesson, comparison }) => {
      const comparing = runs.length > 1 && !lesson;
      // A sweep or a twin is read by how its lines fan out, and has too many for a chart each.
      const separable = runs.length > 1 && comparison.mode === "runs";
      const separate = separable && (charts.separate ?? (comparing && unlike));
      return { comparing, separable, separate, totalsOnly: charts.totalsOnly ?? comparing };
    }),
  );
}

const withParts = (runs: ChartedRun[]) =>
  runs.map((run) => (run.pin ? { ...run, pin: { ...run.pin, showBodies: true } } : run));

/** The runs that are compared, and under them the charts, on a time axis long enough for every run. */
export function ChartColumn() {
  const { run, runs } = useChartedRuns();
  const durations = runs.map(({ recording }) => recording.duration);
  const end = useLab((lab) => (runs.length > 0 ? Math.max(...durations) : lab.scene.duration));
  // A redraw takes longer than a turn of the wheel, so the charts skip to the latest window.
  const timeWindow = useDeferredValue(useLab((lab) => lab.timeWindow));
  const times = useMemo(() => timeAxis(timeWindow, end), [timeWindow, end]);
  const circumstances = useCircumstances(runs);
  const column = useLab((lab) => lab.charts.column);
  const enlarged = useLab((lab) => lab.charts.enlarged);
  const { comparing, separable, separate, totalsOnly } = useComparison(runs);
  const ownName = useLab(presentName);
  const strictly = useLab(
    (lab) => lab.charts.totalsOnly === true || lab.comparison.mode === "sweep",
  );
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  const inLesson = useLab((lab) => lab.lesson !== null);
  const places = useMemo(() => chartsOnShow(column, circumstances), [column, circumstances]);
  const large = enlarged !== null && places.includes(enlarged);
  const ids = useMemo(() => {
    const all = places.filter((id) => id !== null);
    if (large) return [enlarged];
    // Separate runs share the column. They show its middle chart, usually the energy.
    return separate ? [(hiddenBall === null && places[1]) || all[0]] : all;
  }, [places, large, enlarged, separate, hiddenBall]);
  // On a chart of its own, a pin has room for all that the present run shows.
  const parted = separate && (!totalsOnly || CHARTS[ids[0]].group === "Every body");
  const charted = useMemo(() => (parted ? withParts(runs) : runs), [runs, parted]);
  const input = useChartInput(ids, charted, times, separate);
  const whole = useMemo(() => ids.map((id) => CHARTS[id].make(input)), [ids, input]);
  const charts = useMemo(() => {
    const named = comparing ? whole.map((chart) => withPresentNamed(chart, ownName)) : whole;
    return totalsOnly ? named.map((chart) => totalsOf(chart, { comparing, strictly })) : named;
  }, [whole, comparing, totalsOnly, ownName, strictly]);
  const firstWithParts = whole.findIndex((chart) => hasParts(chart, comparing));
  return (
    <div className="card charts" data-lesson={inLesson}>
      <PinBar />
      {hiddenBall !== null && (
        <p className="mystery-note">
          <strong>Momentum {HIDDEN}</strong> <strong>Energy {HIDDEN}</strong>{" "}
          <strong>Impulses {HIDDEN}</strong>
          <span>
            They would give{" "}
            {bodyLabel({ ...FIRST_BALL, index: hiddenBall }, useLab.getState().scene)}’s mass away.
          </span>
        </p>
      )}
      <div className="chart-stack">
        {ids.map((id, k) => (
          <Panel
            // By its place, so that its title keeps the focus when another quantity is chosen.
            key={k === 0 ? "first" : places.indexOf(id)}
            controls={
              <>
                {k === 0 && separable && <Toggle choice="separate" on={separate} />}
                {k === firstWithParts && <Toggle choice="totalsOnly" on={totalsOnly} />}
              </>
            }
            {...{ id, input, circumstances, run, times, separate, chart: charts[k] }}
          />
        ))}
      </div>
      <WindowBar
        times={times}
        charts={charts.filter((_, k) => ids[k] !== "impacts")}
        enlarged={large}
      />
    </div>
  );
}
