import { useMemo } from "react";
import type { ReferenceFrame } from "../../../src/frames/frame.ts";
import { ImpactFormat } from "../../../src/analysis/impacts/format.ts";
import { analyseImpact } from "../../../src/analysis/impacts/analysis.ts";
import { tableOf } from "../../../src/analysis/impacts/table.ts";
import { caveatsOf, workingOf } from "../../../src/analysis/impacts/working/index.ts";
import { formatTime } from "../../../src/run/clock.ts";
import { sideAt, type Inspection } from "../../../src/analysis/impacts/inspection.ts";
import { useLab } from "../../../src/store/store.ts";
import { mainResults, visibleAnalysis } from "../../../src/analysis/impacts/results.ts";
import { Button } from "../../controls/Button.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { Sheet } from "../../controls/Sheet.tsx";
import { BeforeAfterTable } from "./BeforeAfterTable.tsx";
import { BodyNames } from "./ImpactList.tsx";
import { Working } from "./Working.tsx";

const SIDES = [
  { value: "before", label: "Before", title: "Show the stage just before this impact" },
  { value: "after", label: "After", title: "Show the stage just after this impact" },
] as const;

function SideSwitch({ address }: Inspection) {
  const side = useLab((lab) => sideAt(address, lab.targetTime));
  const showSide = useLab((lab) => lab.showSide);
  return (
    <Segmented
      label="Stage"
      options={SIDES}
      value={side ?? "neither"}
      onChange={(chosen) => chosen !== "neither" && showSide(chosen)}
    />
  );
}

function DigitsButton() {
  const moreDigits = useLab((lab) => lab.view.moreDigits);
  const setView = useLab((lab) => lab.setView);
  return (
    <Button small onClick={() => setView({ moreDigits: !moreDigits })}>
      {moreDigits ? "Fewer digits" : "More digits"}
    </Button>
  );
}

function Inspected({ inspection }: { inspection: Inspection }) {
  const { scene, setup, capture, run, index, address } = inspection;
  const frame = useLab((lab) => lab.referenceFrame);
  const moreDigits = useLab((lab) => lab.view.moreDigits);
  const pivot = useLab((lab) => lab.pivot);
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  const noise = useLab((lab) => lab.noise);
  const withheld = useLab((lab) => lab.workingHidden);
  const outdated = useLab((lab) => lab.run !== run || lab.inspected !== index);
  const { impact, findings, caveats, table, steps, inertial } = useMemo(() => {
    const analysis = analyseImpact(setup, capture, frame);
    const write = new ImpactFormat(analysis, moreDigits);
    const read = visibleAnalysis({ hiddenBall, noise, scene, setup }, analysis);
    return {
      impact: analysis.impact,
      inertial: !analysis.frameTurns && !analysis.frameJumps,
      findings: mainResults(read, write, hiddenBall !== null),
      caveats: caveatsOf(setup, analysis),
      table: tableOf(read, write, moreDigits, pivot),
      steps: workingOf(setup, analysis, write),
    };
  }, [hiddenBall, noise, scene, setup, capture, frame, moreDigits, pivot]);
  const ballCount = setup.masses.length;
  const clock = (time: number) => formatTime(time, scene.duration, 1);
  const tools = (
    <div className="inspector-tools">
      <SideSwitch {...inspection} />
      <DigitsButton />
    </div>
  );
  return (
    <>
      <dl className="findings" aria-busy={outdated}>
        {findings.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Sheet title="Inspector" tools={tools}>
        <div className="inspector" aria-busy={outdated}>
          <h2>
            Impact {index + 1}: <BodyNames impact={impact} scene={scene} ballCount={ballCount} />{" "}
            <small>
              {impact.duration ? `from ${clock(address.start)} to` : "at"} {clock(address.end)} s
              {frame.kind !== "lab" &&
                (inertial
                  ? `, in the frame of ${frameName(frame)}`
                  : `, in the inertial frame that ${frameName(frame)} was in. The stage’s numbers differ.`)}
            </small>
          </h2>
          <BeforeAfterTable table={table} pivot={pivot} scene={scene} ballCount={ballCount} />
          {caveats.map((caveat) => (
            <p key={caveat} className="inspector-caveat">
              {caveat}
            </p>
          ))}
          {withheld ? (
            <p className="impact-note">In this assignment the working is left to you.</p>
          ) : (
            <Working steps={steps} />
          )}
        </div>
      </Sheet>
    </>
  );
}

function frameName(frame: ReferenceFrame): string {
  return frame.kind === "ball" ? `Ball ${frame.index + 1}` : `the ${frame.kind}`;
}

/** The chosen impact's chief results, with its table and working on a sheet. */
export default function Inspector() {
  const inspection = useLab((lab) => lab.inspection);
  const waiting = useLab((lab) => lab.inspected !== null);
  if (inspection) return <Inspected inspection={inspection} />;
  return (
    <p className="impact-note">
      {waiting
        ? "Finding that impact…"
        : "Click an impact here, on the timeline or on the chart to see inside it."}
    </p>
  );
}
