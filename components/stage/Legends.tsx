import { useStore } from "zustand";
import { useEffect } from "react";
import { describePartition } from "../../physics/index.ts";
import { formatCount } from "../../src/text/readings.ts";
import { formatSeconds } from "../../src/analysis/instruments/readings.ts";
import { trackedBodies } from "../../src/run/recording.ts";
import { useLab } from "../../src/store/store.ts";
import { onDemand } from "../controls/on-demand.tsx";
import { NumberField } from "../controls/NumberField.tsx";
import { useThrottledLab } from "../controls/store-hooks.ts";
import { useStage } from "./core/stage-context.ts";
import { SPEED_RAMP, topSpeed } from "./core/palette.ts";
import "./instruments.css";

function setStrobeInterval(strobeInterval: number) {
  if (strobeInterval <= 0) return "The time between flashes must be more than 0 s.";
  useLab.getState().setView({ strobeInterval });
  return null;
}

function StrobeLegend() {
  const interval = useLab((lab) => lab.view.strobeInterval);
  const hint = useLab(({ setup, selected, time }) => {
    if (trackedBodies(setup, selected).length === 0) return "Select a ball to mark it";
    return time === 0 ? "Play to leave marks" : "× centre at an impact";
  });
  return (
    <div className="stage-key" role="group" aria-label="Strobe">
      <label className="stage-key-row strobe-interval">
        <strong>Strobe every</strong>
        <span>
          <NumberField
            label="Strobe interval"
            unit="s"
            value={interval}
            onCommit={setStrobeInterval}
          />{" "}
          s
        </span>
      </label>
      <span className="stage-key-note">{hint}</span>
    </div>
  );
}

/** Says so when the playhead is beyond the last mark or impact that there is room for. */
function MarkLimit() {
  const fullAt = useStore(useStage().instruments.shown, ({ log }) => log.fullAt);
  const beyond = useLab((lab) => fullAt !== null && lab.time > fullAt);
  if (fullAt === null || !beyond) return null;
  return (
    <div className="stage-key stage-key-note" role="status">
      Too many marks: none is kept after {formatSeconds(fullAt)}.
    </div>
  );
}

/** Rebuilding waits this many times as long as it last took, to leave the frames to the balls. */
const REST_FACTOR = 20;

/** Keeps the store's `partition` up with the playhead for as long as one is shown. */
function useLivePartition(): void {
  const kind = useLab((lab) => lab.view.partition);
  useEffect(() => {
    if (kind === "none") return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let rest = 0;
    const rebuild = () => {
      const { setup, present, showPartition } = useLab.getState();
      const started = performance.now();
      const partition = describePartition(setup, present.world, kind, setup.leafSize);
      rest = REST_FACTOR * (performance.now() - started);
      timer = undefined;
      showPartition(partition);
    };
    rebuild();
    const unsubscribe = useLab.subscribe((lab, before) => {
      if (lab.present !== before.present) timer ??= setTimeout(rebuild, rest);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
      useLab.getState().showPartition(null);
    };
  }, [kind]);
}

const MomentumDiagram = onDemand(() => import("./MomentumDiagram.tsx"));

function SpeedLegend() {
  const top = useLab(topSpeed);
  return (
    <div className="stage-key" role="group" aria-label="Colour by speed">
      <strong>Speed (m/s)</strong>
      <svg className="speed-ramp" aria-hidden="true">
        <linearGradient id="speed-ramp">
          {SPEED_RAMP.map((color, i) => (
            <stop key={color} offset={i / (SPEED_RAMP.length - 1)} stopColor={color} />
          ))}
        </linearGradient>
        <rect width="100%" height="100%" rx={3} fill="url(#speed-ramp)" />
      </svg>
      <div className="stage-key-row">
        <span>0</span>
        <span>{top / 2}</span>
        <span>≥ {top}</span>
      </div>
    </div>
  );
}

function PairCounts() {
  const { partition } = useThrottledLab();
  if (!partition) return null;
  return (
    <>
      <div className="stage-key-row">
        Pairs tested <output aria-label="Pairs tested">{formatCount(partition.pairsTested)}</output>
      </div>
      <div className="stage-key-row">
        All pairs <output aria-label="All pairs">{formatCount(partition.allPairs)}</output>
      </div>
    </>
  );
}

function PartitionLegend({ quadtree }: { quadtree: boolean }) {
  const leafSize = useLab((lab) => lab.scene.leafSize);
  const editScene = useLab((lab) => lab.editScene);
  return (
    <div className="stage-key" role="group" aria-label="Pairs of balls tested">
      <strong>{quadtree ? "Quadtree" : "Uniform grid"}</strong>
      {quadtree && (
        <label className="stage-key-row" title="A square with more balls than this splits in four">
          Leaf size, k
          <NumberField
            label="Leaf size, k"
            whole
            value={leafSize}
            onCommit={(k) => editScene((scene) => ({ ...scene, leafSize: k }))}
          />
        </label>
      )}
      <PairCounts />
    </div>
  );
}

/** The legends of whatever the Show menu has turned on. */
export function Legends() {
  useLivePartition();
  const { colorBySpeed, partition, strobe, momentumDiagram } = useLab((lab) => lab.view);
  return (
    <div className="stage-keys" data-covers="left">
      {strobe && <StrobeLegend />}
      {momentumDiagram && <MomentumDiagram />}
      {colorBySpeed && <SpeedLegend />}
      {partition !== "none" && <PartitionLegend quadtree={partition === "quadtree"} />}
      <MarkLimit />
    </div>
  );
}
