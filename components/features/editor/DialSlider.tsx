import { Slider } from "radix-ui";
import { useRef, useState, type CSSProperties, type KeyboardEvent, type PointerEvent } from "react";
import { dialOf, type Dial } from "../../../src/features/parameters/dials.ts";
import { formatDial, nearestStop } from "../../../src/features/parameters/sliders.ts";
import { gasColor } from "../../../src/scene/kinds/gas.ts";
import { bodyColor, bodyCount } from "../../../src/scene/kinds/index.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { themed } from "../../../src/text/contrast.ts";
import { announce } from "../../controls/Fields.tsx";
import { followPress, isDrag } from "../../controls/input-events.ts";

/** A larger scene takes too long to reload at every move, so its sliders apply on release. */
const MOST_LIVE_BODIES = 5000;
const SLIDING_KEYS = /^(Arrow|Page|Home|End)/;

/** A pointer or a key that is down on the slider. */
interface Hold {
  by: "pointer" | "key";
  /** False until a finger moves along the slider: it may only mean to scroll. */
  sliding: boolean;
  /** A value that the scene has yet to take. */
  wanted?: number;
}

function colorOf({ scene }: Lab, { parameter }: Dial): string | undefined {
  if ("body" in parameter) return bodyColor(scene, parameter.body);
  const ofGas = "gas" in parameter && parameter.gas < scene.gas.length;
  return ofGas ? gasColor(scene, parameter.gas) : undefined;
}

/** Makes each press of the pointer or of a key one step to undo, however far it slides. */
function useSliding({ parameter }: Dial) {
  const hold = useRef<Hold>(null);
  const [pending, setPending] = useState<number>();
  const { editScene, beginGesture, endGesture, cancelGesture } = useLab.getState();
  const apply = (value: number) =>
    editScene((scene) => dialOf(scene, parameter)?.set(value) ?? scene);

  function slide(value: number) {
    const held = hold.current;
    if (!held?.sliding) return;
    const live = bodyCount(useLab.getState().setup) <= MOST_LIVE_BODIES;
    held.wanted = live && !apply(value) ? undefined : value;
    setPending(held.wanted);
  }

  function release(cancelled = false) {
    const wanted = hold.current?.wanted;
    hold.current = null;
    setPending(undefined);
    if (cancelled) return cancelGesture();
    if (wanted !== undefined) announce(apply(wanted));
    endGesture();
  }

  function onPointerDownCapture({ nativeEvent: down }: PointerEvent) {
    if (!down.isPrimary || down.button !== 0) return;
    const held: Hold = (hold.current = { by: "pointer", sliding: down.pointerType !== "touch" });
    beginGesture();
    followPress(
      down,
      ({ pointerType, clientX }) =>
        (held.sliding ||= isDrag(pointerType, Math.abs(clientX - down.clientX))),
      (ending) => release(ending === "cancel"),
    );
  }

  function onKeyDownCapture({ key }: KeyboardEvent) {
    if (hold.current || !SLIDING_KEYS.test(key)) return;
    hold.current = { by: "key", sliding: true };
    beginGesture();
  }

  const letKeyGo = () => hold.current?.by === "key" && release();
  const handlers = { onPointerDownCapture, onKeyDownCapture, onKeyUp: letKeyGo, onBlur: letKeyGo };
  return { pending, slide, handlers };
}

interface DialSliderProps {
  dial: Dial;
  stops: number[];
  /** Why the slider is disabled; null if it is not. */
  whyFixed: string | null;
}

/** One parameter of the scene, with its name and value. */
export function DialSlider({ dial, stops, whyFixed }: DialSliderProps) {
  const color = useLab((lab) => colorOf(lab, dial));
  const radians = useLab((lab) => lab.view.radians);
  const { pending, slide, handlers } = useSliding(dial);
  const value = pending ?? dial.value;
  const format = (shown: number) => formatDial(dial, shown, radians);
  const widest = stops.map(format).reduce((a, b) => (b.length > a.length ? b : a));
  const style = { "--dial": color && themed(color) } as CSSProperties;
  const explain = () => announce(whyFixed);
  return (
    <div className="dial" style={style} title={whyFixed ?? dial.name}>
      <span className="dial-name">{dial.label}</span>
      <Slider.Root
        className="slider"
        disabled={whyFixed !== null}
        max={Math.max(1, stops.length - 1)}
        value={[nearestStop(stops, value)]}
        onValueChange={([place]) => slide(stops[place] ?? value)}
        {...(whyFixed ? { onClick: explain } : handlers)}
      >
        <Slider.Track className="slider-track">
          <Slider.Range className="slider-range" />
        </Slider.Track>
        <Slider.Thumb
          className="slider-thumb"
          aria-label={dial.name}
          aria-valuetext={format(value)}
        />
      </Slider.Root>
      <span className="dial-value" data-widest={widest} aria-hidden="true">
        {format(value)}
      </span>
    </div>
  );
}
