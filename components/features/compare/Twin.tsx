import { shownName } from "../../../src/analysis/charts/pin-names.ts";
import { twinTable } from "../../../src/features/accessibility/tables/other-tables.ts";
import { describeGrowth, separationAxis } from "../../../src/features/compare/growth.ts";
import { PIN_STYLES } from "../../../src/run/pins.ts";
import { useLab } from "../../../src/store/store.ts";
import { axisUpTo } from "../../../src/text/axis.ts";
import { themed } from "../../../src/text/contrast.ts";
import { formatTick } from "../../../src/text/quantities.ts";
import { formatLength } from "../../../src/text/readings.ts";
import { Field, Quantity } from "../../controls/Fields.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { Sheet } from "../../controls/Sheet.tsx";
import { TableButton } from "../../plot/TableButton.tsx";
import { BesideChoice, Differences } from "./SecondRun.tsx";
import { StudyPlot } from "../../plot/StudyPlot.tsx";
import { bodyLabel, twinMover } from "../../../src/scene/kinds/index.ts";

function Playhead({ end }: { end: number }) {
  const share = useLab((lab) => Math.min(1, lab.time / end));
  return <div className="study-playhead" style={{ left: `${100 * share}%` }} />;
}

function formatDistance(metres: number): string {
  return metres < 1e-12 || metres > 1e4 ? formatTick(metres) : formatLength(metres);
}

function TwinSheet() {
  const { twinPairs, fault, stale } = useLab((lab) => lab.compared);
  const pins = useLab((lab) => lab.pins);
  const scene = useLab((lab) => lab.scene);
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  const pairs = twinPairs.map((pair) => {
    const pin = pins.find(({ id }) => id === pair.pinId);
    const style = pin ? PIN_STYLES[pin.style] : { color: "var(--ink)" };
    return {
      ...pair,
      ...style,
      name: pin ? shownName(pin, { scene, pins, hiddenBall }) : "This run",
    };
  });
  const traces = pairs.map(({ separation }) => separation?.trace ?? []);
  const end = Math.max(scene.duration, ...traces.map((trace) => trace.at(-2) ?? 0));
  const y = separationAxis(traces);
  const lines = pairs.map((pair, index) => ({
    ...pair,
    points: Array.from({ length: traces[index].length / 2 }, (_, i) => ({
      x: traces[index][2 * i],
      y: Math.max(y.least, traces[index][2 * i + 1]),
    })),
  }));
  return (
    <Sheet title="Twin">
      <div className="compare-sheet" aria-busy={stale}>
        {fault && (
          <p className="form-fault" role="alert">
            {fault}
          </p>
        )}
        <StudyPlot
          x={{ ...axisUpTo(end), title: "Time (s)", format: formatTick }}
          y={{ ...y, title: "Separation (log axis)", logarithmic: true, format: formatDistance }}
          lines={lines}
          controls={
            <TableButton
              name="Twin chart"
              tables={() => [
                twinTable(
                  pairs.map(({ name }, i) => ({ name, trace: Float64Array.from(traces[i]) })),
                  end,
                ),
              ]}
            />
          }
        >
          <Playhead end={end} />
        </StudyPlot>
        {pairs.map(({ name, color, separation, error }, index) => (
          <p key={index} className="compare-verdict" role="status">
            {pairs.length > 1 && <strong style={{ color: themed(color) }}>{name}: </strong>}
            {error ?? (separation?.complete ? describeGrowth(separation) : "Computing…")}
          </p>
        ))}
        <p className="form-note">
          The greatest distance of any ball, die’s tip or block’s rim from its twin, in the lab.
          {pairs.length < 2 && " Each pinned run gets a twin too, for contrast."}
        </p>
      </div>
    </Sheet>
  );
}

const USUAL_GAPS = [1e-9, 1e-6, 1e-3].map((gap) => ({
  value: String(gap),
  label: formatLength(gap),
}));

function setGap(twinGap: number): string | null {
  if (!(twinGap > 0)) return "The gap must be more than 0.";
  useLab.getState().setComparison({ twinGap });
  return null;
}

export function TwinForm() {
  const gap = useLab((lab) => lab.comparison.twinGap);
  const mover = useLab((lab) => bodyLabel(twinMover(lab.scene), lab.scene));
  // A twin's gas is written out ball by ball, which is no difference worth listing.
  const listed = useLab(
    (lab) => lab.scene.gas.length === 0 || lab.comparison.beside?.kind !== "twin",
  );
  return (
    <>
      <Field name={`The twin’s ${mover} starts aside by`}>
        <Segmented
          label="Usual gaps"
          options={USUAL_GAPS}
          value={String(gap)}
          onChange={(value) => setGap(Number(value))}
        />
      </Field>
      <Quantity
        name="Gap"
        unit="m"
        owner="Twin"
        value={gap}
        format={formatTick}
        onCommit={setGap}
      />
      <Field name="Second stage">
        <BesideChoice />
      </Field>
      {listed && <Differences />}
      <TwinSheet />
    </>
  );
}
