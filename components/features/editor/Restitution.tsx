import { Slider } from "radix-ui";
import { useRef } from "react";
import { isLocked } from "../../../src/assignment/locks.ts";
import { withRestitution, withSticking } from "../../../src/scene/edits/scene-edits.ts";
import { useLab } from "../../../src/store/store.ts";
import { formatEntry } from "../../../src/text/readings.ts";
import { announce, Entry } from "../../controls/Fields.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { isDrag } from "../../controls/input-events.ts";

const AT_ZERO = [
  { value: "slip", label: "Slip", title: "Balls that meet slide past each other" },
  { value: "stick", label: "Stick", title: "Balls that meet stay joined" },
] as const;

export function Restitution() {
  const restitution = useLab((lab) => lab.scene.restitution);
  const stick = useLab((lab) => lab.scene.stick);
  const locked = useLab((lab) => isLocked(lab, "restitution"));
  const { editScene, beginGesture, endGesture } = useLab.getState();
  const set = (value: number) => editScene((scene) => withRestitution(scene, value));
  /** Where a finger landed, until it moves along the slider: it may only mean to scroll. */
  const undecided = useRef<number | null>(null);
  return (
    <div className="restitution">
      {restitution === 0 && (
        <Segmented
          label="When balls meet"
          options={locked ? AT_ZERO.filter(({ value }) => (value === "stick") === stick) : AT_ZERO}
          value={stick ? "stick" : "slip"}
          onChange={(way) => announce(editScene((scene) => withSticking(scene, way === "stick")))}
        />
      )}
      <span>Restitution</span>
      <Slider.Root
        className="slider"
        disabled={locked}
        max={1}
        step={0.01}
        value={[restitution]}
        onValueChange={([value]) => undecided.current === null && announce(set(value))}
        onPointerDownCapture={({ pointerType, clientX }) => {
          undecided.current = pointerType === "touch" ? clientX : null;
          beginGesture();
        }}
        onPointerMoveCapture={({ pointerType, clientX }) => {
          const from = undecided.current;
          if (from !== null && isDrag(pointerType, Math.abs(clientX - from)))
            undecided.current = null;
        }}
        onLostPointerCapture={() => {
          undecided.current = null;
          endGesture();
        }}
      >
        <Slider.Track className="slider-track">
          <Slider.Range className="slider-range" />
        </Slider.Track>
        <Slider.Thumb className="slider-thumb" aria-label="Restitution" />
      </Slider.Root>
      <Entry
        lock="restitution"
        label="Restitution"
        value={restitution}
        format={(value) => formatEntry(value, 1)}
        onCommit={set}
      />
    </div>
  );
}
