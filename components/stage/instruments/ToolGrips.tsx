import { useEffect } from "react";
import { useStore } from "zustand";
import { useLab } from "../../../src/store/store.ts";
import type { PlacedTool } from "../overlay/bench.ts";
import { useStage } from "../stage-context.ts";
import { useGrip } from "./use-grip.ts";

const HOW =
  "Drag, or use the arrow keys. Enter snaps to the nearest mark; Page Up and Page Down go from mark to mark.";

function Grip({ placed, index }: { placed: PlacedTool; index: number }) {
  const handlers = useGrip(placed, index);
  const [left, top] = placed.pixels[index];
  const place = placed.places[index];
  if (!Number.isFinite(left + top)) return null;
  return (
    <div className="tool-point" style={{ left, top }}>
      <button
        type="button"
        className="tool-grip"
        aria-label={placed.tool.grips[index]}
        title={HOW}
        data-snapped={place !== null}
        {...handlers}
      />
      <span className="tool-place" aria-live="polite">
        {place}
      </span>
    </div>
  );
}

function Tag({ placed }: { placed: PlacedTool }) {
  const handlers = useGrip(placed, null);
  const { tool, tag, readings } = placed;
  const [main, ...lesser] = readings;
  if (!tag) return null;
  return (
    <button
      type="button"
      className="tool-tag"
      style={{ left: tag[0], top: tag[1] }}
      aria-label={`${tool.name}: ${readings.join(", ")}`}
      title="Drag to move the whole tool"
      {...handlers}
    >
      <strong>{main}</strong>
      {lesser.length > 0 && <span>{lesser.join(", ")}</span>}
    </button>
  );
}

/** Points in one scene mean nothing in another. */
function usePuttingBack(): void {
  useEffect(
    () =>
      useLab.subscribe((lab, before) => {
        if (lab.sceneEpoch !== before.sceneEpoch && lab.view === before.view)
          lab.setView({ rulerPoints: null, protractorPoints: null });
      }),
    [],
  );
}

/** The parts of the tools that are held. They are buttons, so that the keyboard reaches them. */
export function ToolGrips() {
  const tools = useStore(useStage().bench.shown, (shown) => shown.tools);
  usePuttingBack();
  return (
    <div className="stage-tools">
      {tools.map((placed) => (
        <div key={placed.tool.name}>
          <Tag placed={placed} />
          {placed.tool.grips.map((name, index) => (
            <Grip key={name} placed={placed} index={index} />
          ))}
        </div>
      ))}
    </div>
  );
}
