// oxlint-disable react/immutability -- the viewpoint changes outside React.
import { useEffect, useRef } from "react";
import { create } from "zustand";
import { whyLocked } from "../../../../src/assignment/locks.ts";
import { duplicate } from "../../../../src/features/building/build.ts";
import {
  bodyColor,
  bodyLabel,
  isBody,
  itemIn,
  ITEMS,
  writtenOf,
  type ItemRef,
} from "../../../../src/scene/kinds/index.ts";
import { useLab } from "../../../../src/store/store.ts";
import { themed } from "../../../../src/text/contrast.ts";
import { IconButton } from "../../../controls/Button.tsx";
import { announce } from "../../../controls/Fields.tsx";
import { useStage } from "../../../stage/core/stage-context.ts";
import { FirstValues, MoreValues } from "./CardValues.tsx";
import "./body-card.css";

/** It stays open from one item to the next. */
const useMore = create(() => false);

/** An item's telling values, to read and to type over. The stage puts it beside the item. */
export default function BodyCard({ body }: { body: ItemRef }) {
  const { viewpoint: view } = useStage();
  const card = useRef<HTMLDivElement>(null);
  const color = useLab((lab) => bodyColor(lab.scene, body));
  const name = useLab((lab) => bodyLabel(body, lab.scene));
  const noun = useLab(({ scene }) => {
    const { kind, pips } = writtenOf(scene, body) ?? {};
    return kind ?? ITEMS[pips ? "die" : body.kind].noun;
  });
  const listed = useLab((lab) => itemIn(lab.scene, body) !== undefined && !lab.assignment);
  const kept = useLab((lab) => whyLocked(lab, "bodies") !== null);
  const more = useMore();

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

  /** The card is replaced, so the focus goes to the stage. */
  function act(edit: () => string | null) {
    card.current?.closest<HTMLElement>(".stage")?.focus({ preventScroll: true });
    announce(edit());
  }

  const owner = `Selected ${noun}`;
  return (
    <div
      ref={card}
      className="body-card"
      role="group"
      aria-label={`${name}’s ${isBody(body) ? "mass and size" : "values"}`}
      style={{ borderColor: themed(color) }}
    >
      <div className="body-card-row">
        <FirstValues item={body} owner={owner} />
        {listed && (
          <>
            <IconButton
              small
              icon="more"
              name={`More about the selected ${noun}`}
              aria-expanded={more}
              onClick={() => useMore.setState(!more)}
            />
            <IconButton
              small
              repeats
              icon="copy"
              name={`Copy the selected ${noun}`}
              onClick={() => act(() => duplicate(useLab.getState))}
            />
          </>
        )}
        {!kept && (
          <IconButton
            small
            icon="bin"
            name={`Remove the selected ${noun}`}
            onClick={() => act(() => useLab.getState().removeBodies([body]))}
          />
        )}
      </div>
      {listed && more && <MoreValues item={body} owner={owner} />}
    </div>
  );
}
