import { useShallow } from "zustand/react/shallow";
import { hasApparatus } from "../../../physics/index.ts";
import { derivation, reducedOf, type Section } from "../../../src/analysis/equations/derivation.ts";
import { Tex } from "../../controls/Tex.tsx";
import { formatValue } from "../../../src/text/quantities.ts";
import {
  exists,
  idOf,
  isInner,
  refOf,
  reachOf,
  turns,
  type BodyRef,
  bodyLabel,
} from "../../../src/scene/kinds/index.ts";
import type { Passage } from "../../../src/analysis/equations/tex.ts";
import type { Reduced } from "../../../src/analysis/equations/reduced.ts";
import { membersOf } from "../../../src/analysis/impacts/rigid.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import { onDemand } from "../../controls/on-demand.tsx";
import { presentValues, reducedValues } from "../../../src/analysis/equations/present-values.ts";
import { isMassHidden } from "../../../src/analysis/visibility/policy.ts";
import { useThrottledLab } from "../../controls/store-hooks.ts";
import { Fragment, useMemo, useState } from "react";
import { drivenMotion, mechanicsOf } from "../../../src/analysis/equations/mechanics.ts";
import { studiedBody } from "../../../src/analysis/charts/motion.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { Sheet } from "../../controls/Sheet.tsx";
import { BodyPicker } from "../charts/BodyPicker.tsx";
import "./equations.css";

const PhasePortrait = onDemand(() => import("./PhasePortrait.tsx"));

/** Equations side by side while they fit. Being inline, a long one breaks at its signs. */
function Row({ equations }: { equations: string[] }) {
  return (
    <div className="equation-row">
      {equations.map((equation, index) => (
        <Tex key={index} source={`\\displaystyle ${equation}`} />
      ))}
    </div>
  );
}

function Sentence({ text }: { text: string }) {
  return <p>{text.split("$").map((part, i) => (i % 2 ? <Tex key={i} source={part} /> : part))}</p>;
}

function Passages({ passages }: { passages: Passage[] }) {
  return passages.map((passage, index) =>
    typeof passage === "string" ? (
      <Sentence key={index} text={passage} />
    ) : (
      <Row key={index} equations={passage} />
    ),
  );
}

/** What a section's symbols come to at the playhead. */
function PresentValues(props: { body: BodyRef; section: Section; reduced: Reduced | null }) {
  const { body, section, reduced } = props;
  const lab = useThrottledLab();
  const { setup, view } = lab;
  if (!exists(setup, body)) return null;
  const all = reduced && section.values && reducedValues(lab, body, reduced);
  const own = all && (typeof all === "string" ? all : all[section.values!]);
  const values = own || presentValues(lab, body, section.title);
  if (typeof values === "string") return <p className="present-values">{values}</p>;
  if (values.length === 0) return null;
  // Values of one unit share their decimals, which hides the rounding in a zero.
  const scaleOf = (unit: string) => {
    const alike = values
      .filter((other) => other.unit === unit)
      .flatMap(({ value, scale = 0 }) => [Math.abs(value), scale]);
    if (unit === " m") return Math.max(reachOf(setup, body), ...alike);
    return unit.includes("°") ? Math.max(10, ...alike) : Math.max(...alike) || 1;
  };
  return (
    <p className="present-values">
      <b>Now</b>
      {values.map(({ symbol, value, unit }) => (
        <span key={symbol}>
          <Tex source={symbol} /> = {formatValue(value, scaleOf(unit), view.moreDigits ? 2 : 0)}
          {unit}
        </span>
      ))}
    </p>
  );
}

function Tools({ body, solved }: { body: BodyRef; solved: boolean }) {
  const drawn = useLab((lab) => lab.showBodyFrames);
  function plot() {
    const { study, setCharts, showSheet } = useLab.getState();
    study(body);
    setCharts({
      column: ["position", "velocity", turns(body, useLab.getState().setup) ? "spin" : "none"],
    });
    showSheet(false);
    // Where the page is stacked, the charts are below the fold.
    document.querySelector(".charts")?.scrollIntoView({ block: "nearest" });
  }
  return (
    <div className="equations-tools">
      <BodyPicker body={body} purpose="Equations of" />
      <Button small disabled={!solved} onClick={plot}>
        Plot its motion
      </Button>
      <label>
        <input
          type="checkbox"
          checked={drawn}
          onChange={({ target }) => useLab.getState().setShowBodyFrames(target.checked)}
        />
        Draw the frames
      </label>
    </div>
  );
}

function caption(solved: boolean, soft: boolean, apparatus: boolean): string {
  if (!solved) return "Whatever hits it";
  if (apparatus) return "Between impacts, with the force F of its joints and lasting contacts";
  return soft ? "With a force F along the normal n of each squashed bumper" : "Between contacts";
}

const VIEWS = [
  { value: "derivation", label: "Derivation" },
  { value: "portrait", label: "Phase portrait" },
] as const;

/** The ids of a body and of all that is stuck to it at the playhead. */
function joinedTo({ setup, present }: Lab, body: BodyRef): number[] {
  return isInner(body) ? membersOf(present.world, idOf(setup, body)) : [];
}

function BodyEquations({ body }: { body: BodyRef }) {
  const scene = useLab((lab) => lab.scene);
  const setup = useLab((lab) => lab.setup);
  const framed = useLab((lab) => lab.referenceFrame.kind !== "lab");
  const joined = useLab(
    (lab) => joinedTo(lab, body).length > 1 && `${lab.presentRun} ${joinedTo(lab, body).join()}`,
  );
  const massHidden = useLab((lab) =>
    joinedTo(lab, body).some((id) => isMassHidden(lab, refOf(lab.setup, id))),
  );
  const [view, setView] = useState<(typeof VIEWS)[number]["value"]>("derivation");
  const [own, reduced, sections] = useMemo(() => {
    const world = joined ? inLab(useLab.getState().present).world : setup.start;
    const subject = { scene, setup, body, massHidden, world };
    return [mechanicsOf(subject), reducedOf(subject), derivation(subject)] as const;
  }, [scene, setup, body, massHidden, joined]);
  const laws = reduced?.laws ?? [
    {
      when: caption(own !== null, scene.bumper !== undefined, hasApparatus(setup)),
      equations: own ? own.motion : drivenMotion(setup, body),
    },
  ];
  const portrait = own !== null && view === "portrait";
  const tools = own && <Segmented label="Show" options={VIEWS} value={view} onChange={setView} />;
  return (
    <div className="equations">
      <Tools body={body} solved={own !== null} />
      <section className="equations-result" aria-label="Equations of motion" tabIndex={0}>
        {laws.map(({ when, equations }) => (
          <Fragment key={when}>
            <p>
              {when}
              {framed && ", in the lab frame and not the one on the stage"}:
            </p>
            <Row equations={equations} />
          </Fragment>
        ))}
        {own && own.forces.length > 0 && <Row equations={own.forces} />}
        {own && <Row equations={(reduced ?? own).constants} />}
      </section>
      <Sheet title="Equations" tools={tools}>
        {portrait ? (
          <PhasePortrait body={body} />
        ) : (
          <div className="derivation">
            <p>{bodyLabel(body, scene)}, in the lab frame</p>
            {sections.map((section) => (
              <section key={section.title}>
                <h2>{section.title}</h2>
                <Passages passages={section.passages} />
                <PresentValues body={body} section={section} reduced={reduced} />
              </section>
            ))}
          </div>
        )}
      </Sheet>
    </div>
  );
}

/** The equations of motion under the stage, and where they come from beside it. */
export default function Equations() {
  const body = useLab(useShallow(studiedBody));
  if (!body) return <p className="equations">Add a body to see its equations.</p>;
  return <BodyEquations body={body} />;
}
