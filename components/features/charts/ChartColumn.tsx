import { turns } from "../../../src/scene/kinds/index.ts";
import { useDeferredValue, useLayoutEffect, useMemo, useRef, type ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import {
  CHARTS,
  chartsOnShow,
  hasBumpers,
  type ChartId,
  type ChartInput,
} from "../../../src/analysis/charts/definitions.ts";
import { needsShares } from "../../../src/analysis/charts/energy.ts";
import { labelRoom } from "../../../src/analysis/charts/plot-area.ts";
import {
  MOST_BODY_LINES,
  type Chart,
  type ChartedRun,
} from "../../../src/analysis/charts/series.ts";
import { timeAxis, type TimeAxis } from "../../../src/analysis/charts/time-window.ts";
import { studiedBody } from "../../../src/analysis/charts/motion.ts";
import { otherMethods } from "../../../src/features/compare/other-methods.ts";
import { formatCount } from "../../../src/text/readings.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { HIDDEN } from "../../../src/text/quantities.ts";
import { Button } from "../../controls/Button.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { onDemand } from "../../controls/on-demand.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { READABLE } from "../../plot/LineLabels.tsx";
import { Plot } from "../../plot/Plot.tsx";
import { WindowBar } from "../../plot/zoom.tsx";
import { PivotFields } from "../frames/FrameControls.tsx";
import { MotionBar } from "./MotionBar.tsx";
import { PinBar } from "./PinBar.tsx";
import { useChartedRuns } from "./use-charted-runs.ts";

const ForcePlot = onDemand(() => import("./ForcePlot.tsx"));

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

/** The count is written outside React, since in a gas it changes at every frame. */
function ImpactKey({ chart }: { chart: Chart }) {
  const digits = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    let written = { count: NaN, at: -Infinity };
    function write({ present, playing }: Lab) {
      const count = present.ledger.impactCount;
      if (!digits.current || count === written.count) return;
      if (playing && performance.now() - written.at < READABLE) return;
      written = { count, at: performance.now() };
      digits.current.textContent = formatCount(count);
    }
    write(useLab.getState());
    return useLab.subscribe(write);
  }, []);
  return (
    <>
      {chart.stems && (
        <span className="stem-key">
          <i className="stem-key-round" /> bodies <i /> wall
        </span>
      )}
      <span className="impact-count">
        <b ref={digits} /> so far
      </span>
    </>
  );
}

/** What a few charts have under their note. */
const FOOTERS: Partial<Record<ChartId, (input: ChartInput) => ReactNode>> = {
  momentum: ({ momentumPart }) => momentumPart === "angular" && <PivotFields />,
  energy: ({ energyView }) => energyView === "error" && <MethodButtons />,
};

function Switches({ id, input }: { id: ChartId; input: ChartInput }) {
  return CHARTS[id].switches?.map(({ choice, label, options }) => (
    <Segmented
      key={choice}
      label={label}
      value={input[choice] ?? ""}
      options={options}
      onChange={(value) => useLab.getState().setCharts({ [choice]: value })}
    />
  ));
}

const NOBODY: Lab["selected"] = [];

/** Gathers what the charts are made from. It changes only when they must be drawn again. */
function useChartInput(runs: ChartedRun[], times: TimeAxis): ChartInput {
  // Picking up a ball selects it, and must not redraw charts that show every body anyway.
  const showsAll = runs.every(
    ({ pin, recording }) => pin || recording.bodyCount <= MOST_BODY_LINES,
  );
  const selected = useLab((lab) => (showsAll || lab.selected.length === 0 ? NOBODY : lab.selected));
  const choices = useLab((lab) => lab.charts);
  const studied = useLab(useShallow((lab) => choices.motion && studiedBody(lab)));
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  const pivot = useDeferredValue(useLab((lab) => lab.pivot));
  return useMemo(
    () => ({
      ...choices,
      energyUnit: choices.energyUnit ?? (needsShares(runs) ? "share" : "joules"),
      motion: studied && (turns(studied) ? choices.motion : "position"),
      body: studied ?? { kind: "ball", index: hiddenBall ?? 0 },
      window: times.whole === undefined ? null : [times.least, times.most],
      runs,
      selected,
      pivot,
    }),
    [choices, studied, hiddenBall, times, runs, selected, pivot],
  );
}

/** The charts, on one time axis that is long enough for every run, and the pinned runs. */
export function ChartColumn() {
  const { run, runs } = useChartedRuns();
  const durations = runs.map(({ recording }) => recording.duration);
  const end = useLab((lab) => (runs.length > 0 ? Math.max(...durations) : lab.scene.duration));
  // A redraw takes longer than a turn of the wheel, so the charts skip to the latest window.
  const timeWindow = useDeferredValue(useLab((lab) => lab.timeWindow));
  const times = useMemo(() => timeAxis(timeWindow, end), [timeWindow, end]);
  const input = useChartInput(runs, times);
  const massHidden = useLab((lab) => lab.hiddenBall !== null);
  const [ids, charts] = useMemo(() => {
    const onShow = chartsOnShow(input, massHidden);
    return [onShow, onShow.map((id) => CHARTS[id].make(input))] as const;
  }, [input, massHidden]);
  const shared = { run, times, room: labelRoom(charts) };
  return (
    <div className="charts">
      {input.motion && <MotionBar body={input.body} part={input.motion} chart={charts[0]} />}
      {massHidden && !input.motion && (
        <p className="card mystery-note">
          <strong>Momentum {HIDDEN}</strong> <strong>Energy {HIDDEN}</strong>{" "}
          <strong>Impulses {HIDDEN}</strong>
          <span>They would give Ball {input.body.index + 1}’s mass away.</span>
        </p>
      )}
      <WindowBar times={times} charts={charts.filter((_, k) => ids[k] !== "impacts")} />
      {ids.map((id, k) => (
        <Plot
          key={id}
          name={CHARTS[id].name}
          chart={charts[k]}
          controls={
            id === "impacts" ? <ImpactKey chart={charts[k]} /> : <Switches id={id} input={input} />
          }
          footer={FOOTERS[id]?.(input)}
          {...shared}
        />
      ))}
      {ids.includes("energy") && hasBumpers(runs) && <ForcePlot runs={runs} />}
      <PinBar />
    </div>
  );
}
