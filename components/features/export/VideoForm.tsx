import { useState } from "react";
import { edgesOf } from "../../../src/analysis/charts/time-window.ts";
import {
  FRAME_RATE,
  frameCount,
  shotFault,
  suitableSpeed,
} from "../../../src/features/export/video-timing.ts";
import { useLab } from "../../../src/store/store.ts";
import { Segmented } from "../../controls/Segmented.tsx";
import { download } from "../../controls/download.ts";
import { Field, Quantity } from "../../controls/Fields.tsx";
import { film, type VideoOrder } from "./video.ts";
import { TaskBar, useTask } from "./TaskBar.tsx";

const FORMATS = [
  { value: "mp4", label: "MP4" },
  { value: "webm", label: "WebM" },
] as const;

const CONTENTS = [
  { value: "both", label: "Stage and charts" },
  { value: "stage", label: "Stage" },
] as const;

/** What the lab shows: the span that the charts are zoomed to, at the transport's speed. */
function firstOrder(): VideoOrder {
  const { timeWindow, end, speed } = useLab.getState();
  const [from, to] = edgesOf(timeWindow, end);
  return { from, to, speed: suitableSpeed(to - from, speed), format: "mp4", withCharts: true };
}

export function VideoForm() {
  const [order, setOrder] = useState(firstOrder);
  // Any number is taken, so that one out of range blocks Save instead of being dropped.
  const change = (patch: Partial<VideoOrder>) => setOrder({ ...order, ...patch });
  const end = useLab((lab) => lab.end);
  const [frames, fault] = [frameCount(order), shotFault(order, end)];
  const task = useTask();

  function save() {
    task.start(async (work) => {
      const video = await film(order, work);
      download(useLab.getState().scene.title, order.format, video);
      return `Saved the video (${Number((video.size / 1e6).toPrecision(2))} MB).`;
    });
  }

  return (
    <div className="export">
      <fieldset disabled={task.working}>
        <Quantity name="From" unit="s" value={order.from} onCommit={(from) => change({ from })} />
        <Quantity name="To" unit="s" value={order.to} onCommit={(to) => change({ to })} />
        <Quantity
          name="Speed"
          unit="× real time"
          value={order.speed}
          onCommit={(speed) => change({ speed })}
        />
      </fieldset>
      <fieldset disabled={task.working}>
        <Field name="Show">
          <Segmented
            label="What the video shows"
            value={order.withCharts ? "both" : "stage"}
            options={CONTENTS}
            onChange={(content) => change({ withCharts: content === "both" })}
          />
        </Field>
        <Field name="Format">
          <Segmented
            label="Format"
            value={order.format}
            options={FORMATS}
            onChange={(format) => change({ format })}
          />
        </Field>
      </fieldset>
      {!fault && (
        <p>
          {(frames / FRAME_RATE).toFixed(1)} s of video: {frames.toLocaleString("en")} frames,{" "}
          {FRAME_RATE} a second.
        </p>
      )}
      <p className="form-note">
        It shows what the screen does, with a clock but no histogram. Each frame is computed
        exactly, so a slow computer only takes longer. Try a speed of 0.25 for slow motion.
      </p>
      <TaskBar task={task} action={{ name: "Save video", fault, onStart: save }} />
    </div>
  );
}
