import { useLayoutEffect, useRef } from "react";
import { placeLabels, type LabelPlace } from "../../src/analysis/charts/labels.ts";
import { labelWidth, type ChartArea } from "../../src/analysis/charts/plot-area.ts";
import { readout } from "../../src/analysis/charts/readout.ts";
import { endOf, shownAt, type Series } from "../../src/analysis/charts/series.ts";
import { themed } from "../../src/text/contrast.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import type { LayerProps } from "./layers.tsx";

/** Digits that change faster than this, in milliseconds, cannot be read. */
export const READABLE = 100;

/** Sizes of type, tried in turn until every line has its label. */
const SQUEEZES = [1, 0.9, 0.8, 0.72];

/** Text up to this many rows long is sure to fit in two, wherever it wraps. */
const TWO_ROWS = 1.5;

/** A name of several terms wraps between them, and never parts a number from its unit. */
function unbroken({ label }: Series): string {
  return label.includes(", ")
    ? label.replaceAll(/ = |\d (?=\w)/g, (part) => part.replaceAll(" ", "\u00a0"))
    : label;
}

function setText(element: Element | null, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}

/** Places the labels clear of the title above and of the time axis's numbers below. */
function fit(places: LabelPlace[], area: ChartArea, squeezes = SQUEEZES) {
  const { rem, top, bottom } = area;
  const [squeeze, ...smaller] = squeezes;
  const gap = 0.92 * rem * squeeze;
  const sized = places.map((place) =>
    squeeze < 1 ? { ...place, width: place.width * squeeze, rows: 1 } : place,
  );
  const heights = placeLabels(sized, gap, top + 0.1 * rem, bottom - gap / 2 - 1);
  if (heights.includes(null) && smaller.length > 0) return fit(places, area, smaller);
  return { squeeze, sized, heights };
}

/**
 * Names each line and gives its value at the playhead. A pinned run's line goes on past the
 * playhead, so its label keeps to the margin, level with a ring on the line.
 */
export function LineLabels({ chart, area, run }: LayerProps & { run: number }) {
  const layer = useRef<HTMLDivElement>(null);
  const lines = chart.series.toSorted((a, b) => Number(b.main) - Number(a.main));

  useLayoutEffect(() => {
    const labels = [...(layer.current?.querySelectorAll<HTMLElement>(".line-label") ?? [])];
    const rings = [...(layer.current?.querySelectorAll<HTMLElement>(".line-ring") ?? [])];
    const { rem, width } = area;
    let writtenAt = -Infinity;
    let placedAt = NaN;

    function update(lab: Lab) {
      const write = !lab.playing || performance.now() - writtenAt >= READABLE;
      const pixel = Math.round(area.x(lab.time));
      if (!write && pixel === placedAt) return;
      placedAt = pixel;
      if (write) writtenAt = performance.now();
      const live = run === lab.run && run === lab.presentRun;
      const places = lines.map((line, i) => {
        const read = readout(line, area.xAxis, lab.time, live ? lab : undefined);
        const t = read ? lab.time : Math.min(lab.time, endOf(line));
        const across = Math.max(area.left, Math.min(area.right, area.x(t)));
        const x = (line.pin ? area.right : across) + 0.35 * rem;
        const y = area.y(read?.value ?? shownAt(line, t));
        rings[i].hidden = !(line.pin && read && Number.isFinite(y));
        if (line.pin) rings[i].style.transform = `translate(${across}px, ${y}px)`;
        if (write) {
          const digits = read && area.format(line, read.value, lab.view.moreDigits ? 2 : 0);
          setText(labels[i].firstElementChild, unbroken(line) + (read ? ":" : ""));
          setText(
            labels[i].lastElementChild,
            `${read?.exact === false ? "≈ " : ""}${digits ?? ""}`,
          );
        }
        const wide = (labelWidth(labels[i].textContent) + 2) * rem;
        // A pinned run's name may take a second row. If it is longer still, its value is set apart.
        const room = width + rem - x;
        const rows = line.pin && wide > room ? 2 : 1;
        if (write) labels[i].dataset.long = String(wide > TWO_ROWS * room);
        return { x, width: wide, y, rows };
      });
      const { squeeze, sized, heights } = fit(places, area);
      layer.current?.style.setProperty("--squeeze", String(squeeze));
      heights.forEach((y, i) => {
        const { style, dataset } = labels[i];
        const notYetDrawn = !lines[i].pin && lab.time < area.xAxis.least;
        style.visibility = y === null || notYetDrawn ? "hidden" : "inherit";
        style.transform = `translate(${Math.round(places[i].x)}px, ${Math.round(y ?? 0)}px)`;
        if (!write) return;
        style.maxWidth = `${Math.floor(width - places[i].x)}px`;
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
      {lines.map(({ color }, index) => (
        <i key={index} className="line-ring" style={{ color: themed(color) }} />
      ))}
      {lines.map(({ color, pin, main }, index) => (
        <span
          key={index}
          className="line-label"
          data-pinned={pin !== undefined}
          data-main={main}
          style={{ color: themed(color) }}
        >
          <span /> <b />
        </span>
      ))}
    </div>
  );
}
