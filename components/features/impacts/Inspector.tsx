import { bodyLabel, type Names } from "../../../src/scene/kinds/index.ts";
import { isSolid, rosterOf } from "../../../physics/index.ts";
import { useMemo } from "react";
import type { ReferenceFrame } from "../../../src/frames/frame.ts";
import { analyseImpact } from "../../../src/analysis/impacts/analysis.ts";
import { formatTime } from "../../../src/run/clock.ts";
import { sideAt, type Inspection } from "../../../src/analysis/impacts/inspection.ts";
import { useLab } from "../../../src/store/store.ts";
import { reportImpact } from "../../../src/analysis/impacts/report/index.ts";
import { reportSolidImpact } from "../../../src/analysis/impacts/report/solid.ts";
import { analyseSolidImpact } from "../../../src/analysis/impacts/solid.ts";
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
  const radians = useLab((lab) => lab.view.radians);
  const pivot = useLab((lab) => lab.pivot);
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  const noise = useLab((lab) => lab.noise);
  const workingHidden = useLab((lab) => lab.workingHidden);
  const outdated = useLab((lab) => lab.run !== run || lab.inspected !== index);
  const analysis = useMemo(
    () => (isSolid(setup) ? null : analyseImpact(setup, capture, frame)),
    [setup, capture, frame],
  );
  const { findings, caveats, table, steps } = useMemo(() => {
    if (!analysis)
      return reportSolidImpact(analyseSolidImpact(setup, capture), moreDigits, radians);
    const observed = { scene, setup, hiddenBall, noise, workingHidden };
    return reportImpact(observed, analysis, moreDigits, pivot, radians);
  }, [
    scene,
    setup,
    capture,
    hiddenBall,
    noise,
    workingHidden,
    analysis,
    moreDigits,
    pivot,
    radians,
  ]);
  const impact = capture.impacts[capture.chosen];
  const inertial = !analysis?.frameTurns && !analysis?.frameJumps;
  const roster = rosterOf(setup);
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
            Impact {index + 1}: <BodyNames impact={impact} scene={scene} roster={roster} />{" "}
            <small>
              {impact.duration ? `from ${clock(address.start)} to` : "at"} {clock(address.end)} s
              {frame.kind !== "lab" &&
                !analysis?.keptInLab &&
                (inertial
                  ? `, in the frame of ${frameName(frame, scene)}`
                  : `, in the inertial frame that ${frameName(frame, scene)} was in. The stage’s numbers differ.`)}
            </small>
          </h2>
          <BeforeAfterTable
            table={table}
            pivot={analysis ? pivot : [0, 0, 0]}
            scene={scene}
            roster={roster}
          />
          {caveats.map((caveat) => (
            <p key={caveat} className="inspector-caveat">
              {caveat}
            </p>
          ))}
          {steps ? (
            <Working steps={steps} />
          ) : (
            <p className="impact-note">In this assignment the working is left to you.</p>
          )}
        </div>
      </Sheet>
    </>
  );
}

function frameName(frame: ReferenceFrame, scene: Names): string {
  return frame.kind === "ball" ? bodyLabel(frame, scene) : `the ${frame.kind}`;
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
