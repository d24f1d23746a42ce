import { addAfterEffect } from "@react-three/fiber";
import { useEffect, useRef } from "react";
import { useShallow } from "zustand/react/shallow";
import { formatLength } from "../../src/text/readings.ts";
import { originOf } from "../../src/scene/edits/continuation.ts";
import { formatTime } from "../../src/run/clock.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { IconButton, Button } from "../controls/Button.tsx";
import { useStage } from "./core/stage-context.ts";
import { LEAST_ZOOM, MOST_ZOOM, useZoom, zoomStage } from "./core/viewpoint.ts";

/** One grid square long. Perspective has no single scale, so there it only names the square. */
export function ScaleBar() {
  const { viewpoint: view } = useStage();
  const bar = useRef<HTMLDivElement>(null);
  const text = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    let shown = { scale: NaN, flat: true };
    return addAfterEffect(() => {
      const { scale } = view;
      const flat = !view.perspective;
      if (!bar.current || !text.current || (scale === shown.scale && flat === shown.flat)) return;
      shown = { scale, flat };
      const length = formatLength(view.gridSpacing);
      text.current.textContent = flat ? length : `Grid: ${length}`;
      bar.current.classList.toggle("scale-bar-ruled", flat);
      bar.current.style.width = flat ? `${view.gridSpacing * scale}px` : "";
    });
  }, [view]);
  return (
    <div className="scale-bar">
      <div ref={bar}>
        <span ref={text} />
        <i />
      </div>
    </div>
  );
}

const REDONE = {
  replayed: "The run was redone from its start, with your change.",
  rewound: "Back at the start, which is where your change applies.",
};

function sentenceOf(lab: Lab): string {
  const { redone, scene, targetTime } = lab;
  if (redone?.scene === scene && redone.time === targetTime) return REDONE[redone.how];
  return lab.concealed ? "" : (scene.description ?? "");
}

/** A line that wrapped differently would resize the stage under a dragging finger. */
function useSteadyHeight() {
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(
    () =>
      useLab.subscribe(({ gesture }, before) => {
        const foot = line.current?.parentElement;
        if (!foot || (gesture === "none") === (before.gesture === "none")) return;
        foot.style.height = gesture === "none" ? "" : `${foot.offsetHeight}px`;
      }),
    [],
  );
  return line;
}

/** The line under the stage: what to watch, or what an edit in mid-run has done. */
export function Caption() {
  const origin = useLab(useShallow((lab) => (lab.concealed ? undefined : originOf(lab.scene))));
  const sentence = useLab(sentenceOf);
  const line = useSteadyHeight();
  if (!origin)
    return (
      <p ref={line} className="stage-caption">
        {sentence}
      </p>
    );
  return (
    <p ref={line} className="stage-caption stage-continued" role="status">
      Going on from {formatTime(origin.elapsed, origin.built.duration)} s. Restart returns to your
      start.
      <Button small onClick={useLab.getState().adoptStart}>
        Start here instead
      </Button>
    </p>
  );
}

export function ZoomButtons() {
  const { viewpoint } = useStage();
  const zoom = useZoom();
  const by = (factor: number) => ({ small: true, onClick: () => zoomStage(viewpoint, factor) });
  return (
    <div className="stage-zoom">
      {zoom !== 1 && <IconButton icon="fit" name="Fit the scene" {...by(0)} />}
      <IconButton repeats icon="minus" name="Zoom out" disabled={zoom <= LEAST_ZOOM} {...by(0.5)} />
      <IconButton repeats icon="plus" name="Zoom in" disabled={zoom >= MOST_ZOOM} {...by(2)} />
    </div>
  );
}
