import { useEffect, useRef } from "react";
import { useStore } from "zustand";
import type { PlotArea } from "../../../src/analysis/charts/plot-area.ts";
import { describeDie } from "../../../src/features/throws/die.ts";
import { allThrows, sharesOf, verdictOn } from "../../../src/features/throws/tally.ts";
import { throwing, type Trial } from "../../../src/features/throws/throwing.ts";
import { differences } from "../../../src/scene/differences.ts";
import { sameRun } from "../../../src/scene/same-run.ts";
import { useLab } from "../../../src/store/store.ts";
import { formatCount } from "../../../src/text/readings.ts";
import { TableButton } from "../../plot/TableButton.tsx";
import { Histogram } from "../gas/Histogram.tsx";
import "./throws.css";

const FACES = [1, 2, 3, 4, 5, 6];
const AXIS = { least: 0.5, most: 6.5, ticks: FACES };
const FAIR = 100 / 6;
/** As a share of a face's width: where the earlier result stands, from the middle of the bar. */
const ASIDE = 0.36;

function ErrorBars({ trial, area, earlier }: { trial: Trial; area: PlotArea; earlier?: boolean }) {
  const cap = 0.3 * area.rem;
  return (
    <g className={earlier ? "throws-earlier" : "throws-errors"}>
      {sharesOf(trial.tally).map(({ share, error }, k) => {
        const x = area.x(FACES[k] + (earlier ? ASIDE : 0));
        const [low, high] = [area.y(share - error), area.y(share + error)];
        return (
          <g key={k}>
            <path
              d={`M${x} ${low}V${high}M${x - cap} ${low}h${2 * cap}M${x - cap} ${high}h${2 * cap}`}
            />
            {earlier && <circle cx={x} cy={area.y(share)} r={cap} />}
          </g>
        );
      })}
    </g>
  );
}

function tableOf({ scene, tally }: Trial, title: string) {
  return {
    title,
    columns: ["Face", "Throws", "Share (%)", "Standard error (%)"],
    rows: sharesOf(tally).map(({ share, error }, k) => [
      String(FACES[k]),
      formatCount(tally.faces[k]),
      share.toFixed(1),
      error.toFixed(1),
    ]),
    notes: [`${describeDie(scene)}. Cocked: ${formatCount(tally.cocked)}.`],
  };
}

/** Each face's share, over its error bar. */
function Shares({ trial, area }: { trial: Trial; area: PlotArea }) {
  return sharesOf(trial.tally).map(({ share, error }, k) => (
    <text
      key={k}
      className="throws-share"
      x={area.x(FACES[k])}
      y={area.y(share + error) - 0.35 * area.rem}
    >
      {Math.round(share)}%
    </text>
  ));
}

/** "0.4 m cube. Throws: 686 of 1,000, with seed 1; 4 cocked and left out." */
function describeTrial({ scene, seed, wanted, tally }: Trial): string {
  const made = allThrows(tally);
  const count = formatCount(made) + (made < wanted ? ` of ${formatCount(wanted)}` : "");
  const cocked = tally.cocked > 0 ? `; ${formatCount(tally.cocked)} cocked and left out` : "";
  return `${describeDie(scene)}. Throws: ${count}, with seed ${seed}${cocked}.`;
}

/** The verdict's first sentence, and the evidence for it. */
function judge({ tally }: Trial): string[] {
  return verdictOn(tally).split(/\.(?: |$)/, 2);
}

const MOST_DIFFERENCES = 3;

/** What else than the die's shape and load may explain a difference between two trials. */
function otherChanges(latest: Trial, earlier: Trial): string {
  if (latest.scene.title !== earlier.scene.title) return `It was in “${earlier.scene.title}”.`;
  const changes = differences(earlier.scene, latest.scene)
    .list.filter(({ what }) => !/ (size|load( mass| position)?)$/.test(what))
    .map(({ brief }) => brief);
  const more = changes.length > MOST_DIFFERENCES ? ", and more" : "";
  return changes.length > 0
    ? `It had ${changes.slice(0, MOST_DIFFERENCES).join(", ")}${more}.`
    : "";
}

/** The latest throws as a histogram, against a fair die and the throws before them. */
export function FaceCounts() {
  const { latest, earlier, busy, fault } = useStore(throwing);
  const outdated = useLab(({ scene }) => latest !== null && !sameRun(scene, latest.scene));
  const panel = useRef<HTMLDivElement>(null);
  // In a stacked lab the histogram is below the window's edge.
  useEffect(() => {
    if (busy) panel.current?.scrollIntoView({ block: "nearest" });
  }, [busy]);
  if (!latest) return <p className="gas-note">Throw the die, and its faces are counted here.</p>;
  if (fault) {
    return (
      <p className="form-fault" role="alert">
        {fault}
      </p>
    );
  }
  const trials = earlier ? [latest, earlier] : [latest];
  const tops = trials.flatMap(({ tally }) =>
    sharesOf(tally).map(({ share, error }) => share + error),
  );
  const [verdict, evidence] = judge(latest);
  const tables = () =>
    trials.map((trial, k) => tableOf(trial, k ? "Earlier throws" : "Faces on top"));
  return (
    <div ref={panel} className="gas-panel throws">
      <Histogram
        name="Face on top, ± one standard error"
        label="Histogram of the faces that ended on top"
        axis={AXIS}
        unit=""
        edges={[...FACES, 7].map((face) => face - 0.5)}
        counts={sharesOf(latest.tally).map(({ share }) => share)}
        countUnit="%"
        reach={1.45 * Math.max(...tops)}
        curve={[FAIR, FAIR]}
        curveName="Fair die, 16.7%"
        remark={earlier ? "○ Earlier" : undefined}
        marks={(area) => (
          <>
            {trials.map((trial, k) => (
              <ErrorBars key={k} {...{ trial, area }} earlier={k > 0} />
            ))}
            <Shares trial={latest} area={area} />
          </>
        )}
      >
        <TableButton name="Histogram of faces" tables={tables} />
      </Histogram>
      <progress
        aria-label="Throws made"
        style={{ visibility: busy ? "visible" : "hidden" }}
        value={allThrows(latest.tally) / latest.wanted}
      />
      <div>
        <div role="status" aria-busy={busy}>
          <p className="throws-verdict">{busy ? "Throwing…" : `${verdict}.`}</p>
          <p>
            {describeTrial(latest)} {!busy && evidence && `${evidence}.`}
            {outdated && <em> The scene has changed since: throw again to compare.</em>}
          </p>
        </div>
        {earlier && (
          <p className="gas-note">
            <strong>○ Earlier: {judge(earlier)[0]}.</strong> {describeTrial(earlier)}{" "}
            {otherChanges(latest, earlier)}
          </p>
        )}
      </div>
    </div>
  );
}
