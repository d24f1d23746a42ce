// oxlint-disable react/immutability -- the viewpoint changes outside React.
import { useEffect, useRef } from "react";
import { useShallow } from "zustand/react/shallow";
import { whyLocked } from "../../../../src/assignment/locks.ts";
import { bodyColor, bodyLabel, KINDS, type BodyRef } from "../../../../src/scene/kinds/index.ts";
import { MASS } from "../../../../src/scene/kinds/kind.ts";
import { useLab } from "../../../../src/store/store.ts";
import { themed } from "../../../../src/text/contrast.ts";
import { roundToFigures } from "../../../../src/text/numbers.ts";
import { formatTick, HIDDEN } from "../../../../src/text/quantities.ts";
import { IconButton } from "../../../controls/Button.tsx";
import { announce } from "../../../controls/Fields.tsx";
import { useStage } from "../../../stage/core/stage-context.ts";
import { inputsFor } from "../field-inputs.tsx";
import { readingsOf, setMass, setRadius } from "./columns.tsx";
import "./body-card.css";

const format = (value: number) =>
  Number.isNaN(value) ? HIDDEN : formatTick(roundToFigures(value, 4));

/** A body's mass and size, to read and to type over. The stage puts it beside the body. */
export default function BodyCard({ body }: { body: BodyRef }) {
  const { viewpoint: view } = useStage();
  const card = useRef<HTMLDivElement>(null);
  const values = useLab(
    useShallow((lab) => {
      const { mass, radius } = readingsOf(lab, body);
      return { mass, size: radius };
    }),
  );
  const color = useLab((lab) => bodyColor(lab.scene, body));
  const kept = useLab((lab) => whyLocked(lab, "bodies") !== null);

  useEffect(() => {
    const element = card.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      view.card = { body, element, size: [element.offsetWidth, element.offsetHeight] };
      view.redraw();
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      view.card = null;
      view.redraw();
    };
  }, [view, body]);

  function remove() {
    card.current?.closest<HTMLElement>(".stage")?.focus({ preventScroll: true });
    announce(useLab.getState().removeBodies([body]));
  }

  const { noun, fields, sizeField = "" } = KINDS[body.kind];
  const input = inputsFor(
    { mass: MASS, size: fields[sizeField] },
    values,
    ({ mass, size = values.size }) =>
      mass === undefined ? setRadius(body, size) : setMass(body, mass),
    { owner: `Selected ${noun}`, body, format },
  );
  const name = bodyLabel(body);
  return (
    <div
      ref={card}
      className="body-card"
      role="group"
      aria-label={`${name}’s mass and size`}
      style={{ borderColor: themed(color) }}
    >
      {input("mass")}
      {input("size")}
      {!kept && (
        <IconButton small icon="bin" name={`Remove the selected ${noun}`} onClick={remove} />
      )}
    </div>
  );
}
