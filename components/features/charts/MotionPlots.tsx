import { useMemo } from "react";
import { motionCharts } from "../../../src/analysis/charts/motion-charts.ts";
import { labelRoom } from "../../../src/analysis/charts/plot-frame.ts";
import { sameBody, bodyLabel, isLoaded, type BodyRef } from "../../../src/scene/kinds/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { BodyPicker } from "../equations/BodyPicker.tsx";
import { Plot, type PlotsProps } from "../../plot/Plot.tsx";
import { WindowBar } from "../../plot/WindowBar.tsx";

const PARTS = [
  { value: "position", label: "x, y" },
  { value: "angle", label: "θ" },
] as const;

/** Why a body has no lines. In a crowd, only the selected ones are recorded. */
function Unrecorded({ body }: { body: BodyRef }) {
  const selected = useLab((lab) => lab.selected.some((other) => sameBody(other, body)));
  const study = useLab((lab) => lab.study);
  if (body.kind === "box") return <p>Only a box with a mass is plotted.</p>;
  if (selected) return <p>Recording…</p>;
  return (
    <Button small onClick={() => study(body)}>
      Record {bodyLabel(body)}
    </Button>
  );
}

/** One body's coordinates and their rates, in place of the usual charts. */
export function MotionPlots({ runs, body, run, times }: PlotsProps & { body: BodyRef }) {
  const setCharts = useLab((lab) => lab.setCharts);
  const part = useLab((lab) => lab.charts.motion ?? "position");
  const loaded = useLab((lab) => isLoaded(lab.setup, body));
  const charts = useMemo(() => motionCharts(runs, body, part), [runs, body, part]);
  const shared = { run, times, room: labelRoom(charts) };
  return (
    <>
      <div className="chart-bar motion-bar">
        <BodyPicker body={body} purpose="Motion of" />
        {body.kind !== "ball" && (
          <Segmented
            label="Coordinates"
            value={part}
            options={PARTS}
            onChange={(motion) => setCharts({ motion, enlarged: null })}
          />
        )}
        {loaded && part === "position" && <p>Of its crossing.</p>}
        {charts[0].series.every(({ pin }) => pin) && <Unrecorded body={body} />}
        <Button small onClick={() => setCharts({ motion: null, enlarged: null })}>
          <Icon name="left" /> Momentum and energy
        </Button>
      </div>
      <WindowBar times={times} charts={charts} />
      {charts.map((chart) => (
        <Plot key={chart.title} name={`${chart.title} chart`} chart={chart} {...shared} />
      ))}
    </>
  );
}
