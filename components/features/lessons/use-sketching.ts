import { useRef, useState, type KeyboardEvent, type PointerEvent } from "react";
import type { PlotArea } from "../../../src/analysis/charts/plot-area.ts";
import { blankSketch, completed, stroke, type Dab } from "../../../src/features/lessons/guess.ts";
import type { Pad } from "../../../src/store/lesson.ts";
import { useLab } from "../../../src/store/store.ts";
import { niceBelow, roundTo } from "../../../src/text/rounding.ts";
import { ARROW_KEYS } from "../../controls/input-events.ts";

/** One key press moves at most this share of the value axis; with Shift, five times as far. */
const KEY_SHARE = 1 / 40;

/** The handlers that draw on a pad, and the station that the keyboard is at. */
export function useSketching(pad: Pad, area: PlotArea | null) {
  const [cursor, setCursor] = useState(0);
  const pen = useRef<Dab | null>(null);
  const last = pad.stations.length - 1;
  const current = () => useLab.getState().prediction?.sketches[pad.key] ?? blankSketch(pad);
  const onPad = (place: number) => Math.max(0, Math.min(last, Math.round(place)));
  const inRange = (value: number) =>
    area ? Math.max(area.yAxis.least, Math.min(area.yAxis.most, value)) : value;

  function draw(from: Dab, to: Dab): void {
    const { prediction, predict } = useLab.getState();
    predict({ sketches: { ...prediction?.sketches, [pad.key]: stroke(current(), from, to) } });
    setCursor(to[0]);
  }

  function follow({ clientX, clientY, currentTarget }: PointerEvent): void {
    if (!area) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    const [first, second] = pad.stations;
    const place = onPad((area.fromX(clientX - left) - first) / (second - first));
    const dab: Dab = [place, inRange(area.fromY(clientY - top))];
    draw(pen.current ?? dab, dab);
    pen.current = dab;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const level = completed(pad, current())[cursor];
    const [along, up] = ARROW_KEYS[event.key] ?? [0, 0];
    const stride = event.shiftKey ? 5 : 1;
    if (up && area) {
      const step = niceBelow(KEY_SHARE * (area.yAxis.most - area.yAxis.least));
      const dab: Dab = [cursor, inRange(roundTo(level + up * stride * step, step))];
      // The stretch that was walked along stays level, so that a sudden change can be drawn.
      const behind = completed(pad, current())[Math.max(0, cursor - 1)];
      draw([Math.max(0, cursor - 1), behind], dab);
    } else if (along) setCursor(onPad(cursor + along * stride));
    else if (event.key === "Home") setCursor(0);
    else if (event.key === "End") draw([cursor, level], [last, level]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const handlers = {
    onKeyDown,
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      follow(event);
    },
    onPointerMove(event: PointerEvent) {
      if (pen.current) follow(event);
    },
    onLostPointerCapture() {
      pen.current = null;
    },
  };
  return { cursor, handlers };
}
