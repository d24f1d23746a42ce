import { Slider } from "radix-ui";
import { useRef, useState, type CSSProperties, type PointerEvent } from "react";
import { dialOf, type Dial } from "../../../src/features/compare/parameters.ts";
import { formatDial, nearestStop } from "../../../src/features/compare/sliders.ts";
import { gasColor } from "../../../src/scene/kinds/gas.ts";
import { bodyColor, bodyCount } from "../../../src/scene/kinds/index.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { themed } from "../../../src/text/contrast.ts";
import { announce } from "../../controls/Fields.tsx";
import { followPress, isDrag } from "../../controls/input-events.ts";

/** A larger scene takes too long to reload at every move, so its sliders apply on release. */
const MOST_LIVE_BODIES = 5000;

function colorOf({ scene }: Lab, { parameter }: Dial): string | undefined {
  if ("body" in parameter) return bodyColor(scene, parameter.body);
  return "gas" in parameter && scene.gas[parameter.gas]
    ? gasColor(scene, parameter.gas)
    : undefined;
}

interface DialSliderProps {
  dial: Dial;
  stops: number[];
  /** Turns it off. */
  whyFixed: string | null;
}

/** One parameter of the scene, with its name and value. A whole drag is one step to undo. */
export function DialSlider({ dial, stops, whyFixed }: DialSliderProps) {
  const color = useLab((lab) => colorOf(lab, dial));
  /** `sliding` is false until a finger moves along the slider: it may only mean to scroll. */
  const press = useRef<{ sliding: boolean; wanted?: number; refusal?: string | null }>(null);
  /** Whether the press under way was taken back, so that the rest of it does nothing. */
  const cancelled = useRef(false);
  /** The value under the hand, while the scene does not hold it. */
  const [pending, setPending] = useState<number>();
  const value = pending ?? dial.value;
  const text = formatDial(dial, value);

  const apply = (wanted: number) =>
    useLab.getState().editScene((scene) => dialOf(scene, dial.parameter)?.set(wanted) ?? scene);

  function slide(wanted: number) {
    const held = press.current;
    if (!held) return cancelled.current ? undefined : announce(apply(wanted));
    if (!held.sliding) return;
    const live = bodyCount(useLab.getState().setup) <= MOST_LIVE_BODIES;
    if (live) held.refusal = apply(wanted);
    held.wanted = live ? undefined : wanted;
    setPending(held.wanted);
  }

  function hold({ nativeEvent: down }: PointerEvent) {
    if (whyFixed) return useLab.getState().notify(whyFixed);
    if (!down.isPrimary) return;
    const { beginGesture, endGesture, cancelGesture } = useLab.getState();
    const held: NonNullable<typeof press.current> = { sliding: down.pointerType !== "touch" };
    press.current = held;
    beginGesture();
    followPress(
      down,
      ({ pointerType, clientX }) =>
        (held.sliding ||= isDrag(pointerType, Math.abs(clientX - down.clientX))),
      (ending) => {
        press.current = null;
        cancelled.current = ending === "cancel";
        setPending(undefined);
        if (ending === "cancel") return cancelGesture();
        announce(held.wanted === undefined ? (held.refusal ?? null) : apply(held.wanted));
        endGesture();
      },
    );
  }

  const widest = stops
    .map((stop) => formatDial(dial, stop))
    .reduce((a, b) => (b.length > a.length ? b : a));
  const style = { "--dial": color && themed(color) } as CSSProperties;
  return (
    <div className="dial" style={style} title={whyFixed ?? dial.name}>
      <span className="dial-name">{dial.label}</span>
      <Slider.Root
        className="slider"
        disabled={whyFixed !== null}
        max={Math.max(1, stops.length - 1)}
        value={[nearestStop(stops, value)]}
        onValueChange={([place]) => slide(stops[place] ?? value)}
        onPointerDownCapture={hold}
        onKeyDownCapture={({ key }) => (cancelled.current &&= key === "Escape")}
      >
        <Slider.Track className="slider-track">
          <Slider.Range className="slider-range" />
        </Slider.Track>
        <Slider.Thumb className="slider-thumb" aria-label={dial.name} aria-valuetext={text} />
      </Slider.Root>
      <span className="dial-value" data-widest={widest} aria-hidden="true">
        {text}
      </span>
    </div>
  );
}
