import { useMemo } from "react";
import { countBins, findBoard, normalCount } from "../../../src/analysis/gas/board.ts";
import type { PlotArea } from "../../../src/analysis/charts/plot-area.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import type { Lab } from "../../../src/store/store.ts";
import { axisBetween } from "../../../src/text/axis.ts";
import { formatValue } from "../../../src/text/quantities.ts";
import { formatCount } from "../../../src/text/readings.ts";
import { TableButton } from "../../plot/TableButton.tsx";
import { Figure } from "./Figure.tsx";
import { Histogram } from "./Histogram.tsx";

const CURVE_POINTS = 97;
/** Fewer balls than this have no spread worth a curve. */
const FEWEST = 10;

/** The bins of a Galton board at the playhead, beside the binomial or else a fitted normal curve. */
export function BoardPanel({ lab: { setup, present, concealed } }: { lab: Lab }) {
  const board = useMemo(() => findBoard(setup), [setup]);
  const bins = countBins(setup, board, inLab(present).world);
  const { edges, divided } = board;
  const { counts, landed, falling, mean, spread } = bins;
  const [left, right] = [edges[0], edges[counts.length]];
  const widths = counts.map((_, bin) => edges[bin + 1] - edges[bin]);
  const usualWidth = widths.toSorted((a, b) => a - b)[widths.length >> 1];
  const binomial = concealed ? null : board.binomial;
  const curved = !concealed && !binomial && landed >= FEWEST && spread > 0;
  const curve = Array.from({ length: CURVE_POINTS }, (_, point) =>
    curved
      ? normalCount(bins, left + ((right - left) * point) / (CURVE_POINTS - 1), usualWidth)
      : 0,
  );
  const expected = binomial?.chances.map((chance) => landed * chance);
  const marks = ({ x, y, rem }: PlotArea) =>
    expected?.map(
      (count, bin) =>
        count > 0 && (
          <circle
            key={bin}
            className="histogram-dot"
            cx={x(edges[bin] + widths[bin] / 2)}
            cy={y(count)}
            r={0.3 * rem}
          />
        ),
    );
  // The axis is set for all the balls, so that the bars grow as the bins fill.
  const reach = 1.25 * (landed + falling) * Math.max(0, ...(binomial?.chances ?? [])) || 1;
  const place = (x: number) => formatValue(x, right - left);
  const table = () => ({
    title: "Balls by bin",
    columns: [
      "x (m)",
      "Balls",
      ...(curved ? ["Normal curve (balls)"] : []),
      ...(expected ? ["Binomial (balls)"] : []),
    ],
    rows: counts.map((count, bin) => [
      `${place(edges[bin])} to ${place(edges[bin + 1])}`,
      formatCount(count),
      ...(curved ? [normalCount(bins, edges[bin] + widths[bin] / 2, widths[bin]).toFixed(1)] : []),
      ...(expected ? [expected[bin].toFixed(1)] : []),
    ]),
    notes: [],
  });
  return (
    <div className="gas-panel">
      <Histogram
        {...{ edges, counts, curve, marks, reach }}
        name="Balls by bin"
        label="Histogram of the balls in the bins"
        axis={axisBetween(left, right, 6)}
        unit="m"
        curveName={curved ? "Normal curve" : undefined}
        remark={binomial ? "● Binomial" : undefined}
      >
        <TableButton name="Bin histogram" tables={() => [table()]} />
      </Histogram>
      <dl>
        <Figure name="In the bins">
          {formatCount(landed)} of {formatCount(landed + falling)}
        </Figure>
        <Figure name="Mean x">{landed > 0 ? `${place(mean)} m` : "none yet"}</Figure>
        <Figure name="Standard deviation">{landed > 0 ? `${place(spread)} m` : "none yet"}</Figure>
        {binomial && <Figure name="Binomial’s deviation">{place(binomial.spread)} m</Figure>}
      </dl>
      <p className="gas-note">
        {!divided && "With no dividers, the bins are equal strips below the pegs. "}
        {curved && "The curve is given the bins’ own mean and standard deviation."}
        {binomial &&
          `The dots are for ${binomial.rows} even chances of left or right. A lively ball can skip a peg.`}
      </p>
    </div>
  );
}
