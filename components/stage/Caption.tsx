import { useEffect, useRef } from "react";
import { useShallow } from "zustand/react/shallow";
import { originOf } from "../../src/scene/edits/continuation.ts";
import { formatTime } from "../../src/run/clock.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import "./caption.css";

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
