import { useLayoutEffect, useRef } from "react";
import { placeLabels, type LabelWish } from "../../src/charts/label-layout.ts";
import { labelWidth, type PlotFrame } from "../../src/charts/plot-frame.ts";
import { endOf, shown, shownAt, type Series } from "../../src/charts/series.ts";
import { themed } from "../../src/present/legible.ts";
import { useLab, type Lab } from "../../src/store/store.ts";

interface LineLabelsProps {
  series: Series[];
  frame: PlotFrame;
  /** The number of the run that the unpinned lines are from. */
  run: number;
}

/** Digits that change faster than this, in milliseconds, cannot be read. */
const READABLE = 100;

/** Sizes of type, tried in turn until every line has its label. */
const SQUEEZES = [1, 0.9, 0.8, 0.72];

/** Clear of the title above and of the time axis's numbers below. */
function fit(wishes: LabelWish[], frame: PlotFrame, squeezes = SQUEEZES) {
  const { rem, top, bottom } = frame;
  const [squeeze, ...smaller] = squeezes;
  const gap = 0.92 * rem * squeeze;
  const sized = wishes.map((wish) =>
    squeeze < 1 ? { ...wish, width: wish.width * squeeze, rows: 1 } : wish,
  );
  const heights = placeLabels(sized, gap, top + 0.1 * rem, bottom - gap / 2 - 1);
  if (heights.includes(null) && smaller.length > 0) return fit(wishes, frame, smaller);
  return { squeeze, sized, heights };
}

function valueNow(line: Series, run: number, lab: Lab, last: number): number {
  if (line.pin || lab.time > last) return shownAt(line, endOf(line));
  const exact = line.measure && run === lab.run && run === lab.presentRun;
  if (exact && line.measure) return shown(line, line.measure(lab.present, lab.setup));
  return shownAt(line, lab.time);
}

/** Names each line where it ends, with its value there. This run's lines end at the playhead, if it is in view. */
export function LineLabels({ series, frame, run }: LineLabelsProps) {
  const layer = useRef<HTMLDivElement>(null);
  const lines = series.toSorted((a, b) => Number(b.main) - Number(a.main));

  useLayoutEffect(() => {
    const labels = [...(layer.current?.querySelectorAll<HTMLElement>(".line-label") ?? [])];
    const { rem, width } = frame;
    let writtenAt = -Infinity;
    let placedAt = NaN;

    function update(lab: Lab) {
      const write = !lab.playing || performance.now() - writtenAt >= READABLE;
      const pixel = Math.round(frame.x(lab.time));
      if (!write && pixel === placedAt) return;
      placedAt = pixel;
      if (write) writtenAt = performance.now();
      const wishes = lines.map((line, i) => {
        const value = valueNow(line, run, lab, frame.times.most);
        const x =
          Math.max(frame.left, Math.min(frame.right, frame.x(line.pin ? endOf(line) : lab.time))) +
          0.35 * rem;
        const digits = labels[i].lastElementChild;
        const text = write && frame.format(line, value, lab.view.moreDigits ? 2 : 0);
        if (text && digits && digits.textContent !== text) digits.textContent = text;
        const wide = (labelWidth(labels[i].textContent) + 2) * rem;
        // A pinned run's name can be long, and it stands still, so it may take a second row.
        const rows = line.pin && x + wide > width + rem ? 2 : 1;
        return { x, width: wide, y: frame.y(value), rows };
      });
      const { squeeze, sized, heights } = fit(wishes, frame);
      layer.current?.style.setProperty("--squeeze", String(squeeze));
      heights.forEach((y, i) => {
        const { style, dataset } = labels[i];
        const unborn = !lines[i].pin && lab.time < frame.times.least;
        style.visibility = y === null || unborn ? "hidden" : "inherit";
        style.transform = `translate(${Math.round(wishes[i].x)}px, ${Math.round(y ?? 0)}px)`;
        if (!write) return;
        style.maxWidth = `${Math.floor(width - wishes[i].x)}px`;
        dataset.rows = String(sized[i].rows);
      });
    }

    update(useLab.getState());
    return useLab.subscribe((now, before) => {
      const moved = now.present !== before.present || now.playing !== before.playing;
      if (moved || now.view !== before.view) update(now);
    });
  });

  return (
    <div ref={layer} className="plot-layer">
      {lines.map(({ label, color, pin, main }, index) => (
        <span
          key={index}
          className="line-label"
          data-pinned={pin !== undefined}
          data-main={main}
          style={{ color: themed(color) }}
        >
          <span>{label}:</span> <b />
        </span>
      ))}
    </div>
  );
}
