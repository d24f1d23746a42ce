import { type Passage, derivation } from "../../../src/analysis/equations/derivation.ts";
import { Tex } from "../../controls/Tex.tsx";
import { formatValue } from "../../../src/text/quantities.ts";
import { exists, reachOf, turns, type BodyRef, bodyLabel } from "../../../src/scene/kinds/index.ts";
import { presentValues } from "../../../src/analysis/equations/present-values.ts";
import { isMassHidden } from "../../../src/analysis/visibility/policy.ts";
import { useThrottledLab } from "../../controls/store-hooks.ts";
import { useMemo } from "react";
import { drivenMotion, mechanicsOf } from "../../../src/analysis/equations/mechanics.ts";
import { studiedBody } from "../../../src/analysis/charts/motion.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Sheet } from "../../controls/Sheet.tsx";
import { BodyPicker } from "../charts/BodyPicker.tsx";
import "./equations.css";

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
function PresentValues({ body, section }: { body: BodyRef; section: string }) {
  const lab = useThrottledLab();
  const { setup, view } = lab;
  if (!exists(setup, body)) return null;
  const values = presentValues(lab, body, section);
  if (values.length === 0) return null;
  // Values of one unit share their decimals, which hides the rounding in a zero.
  const scaleOf = (unit: string) => {
    const alike = values.filter((other) => other.unit === unit).map(({ value }) => Math.abs(value));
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
    setCharts({ column: ["position", "velocity", turns(body) ? "spin" : "none"] });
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

function caption(solved: boolean, soft: boolean): string {
  if (!solved) return "Whatever hits it";
  return soft ? "With a force F along the normal n of each squashed bumper" : "Between contacts";
}

function BodyEquations({ body }: { body: BodyRef }) {
  const scene = useLab((lab) => lab.scene);
  const setup = useLab((lab) => lab.setup);
  const inLab = useLab((lab) => lab.referenceFrame.kind === "lab");
  const massHidden = useLab((lab) => isMassHidden(lab, body));
  const [own, sections] = useMemo(() => {
    const subject = { scene, setup, body, massHidden };
    return [mechanicsOf(subject), derivation(subject)] as const;
  }, [scene, setup, body, massHidden]);
  return (
    <div className="equations">
      <Tools body={body} solved={own !== null} />
      <section className="equations-result" aria-label="Equations of motion" tabIndex={0}>
        <p>
          {caption(own !== null, scene.bumper !== undefined)}
          {!inLab && ", in the lab frame and not the one on the stage"}:
        </p>
        <Row equations={own ? own.motion : drivenMotion(setup)} />
        {own && own.forces.length > 0 && <Row equations={own.forces} />}
        {own && <Row equations={own.constants} />}
      </section>
      <Sheet title="Equations" tools={<span>{bodyLabel(body)}, in the lab frame</span>}>
        <div className="derivation">
          {sections.map(({ title, passages }) => (
            <section key={title}>
              <h2>{title}</h2>
              <Passages passages={passages} />
              <PresentValues body={body} section={title} />
            </section>
          ))}
        </div>
      </Sheet>
    </div>
  );
}

/** The equations of motion under the stage, and where they come from beside it. */
export default function Equations() {
  const body = useLab(studiedBody);
  if (!body) return <p className="equations">Add a ball or a die to see its equations.</p>;
  return <BodyEquations body={body} />;
}
