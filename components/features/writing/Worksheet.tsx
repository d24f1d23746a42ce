import type { ReactNode } from "react";
import type { PrintedStep, Worksheet as Sheet } from "../../../src/features/writing/worksheet.ts";
import type { Question } from "../../../src/store/lesson-plan.ts";
import type { Pad, Run } from "../../../src/store/lesson.ts";
import { axisBetween } from "../../../src/text/axis.ts";
import { formatTick } from "../../../src/text/quantities.ts";
import { ScenePicture } from "../gallery/ScenePicture.tsx";

// In the picture's own units.
const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM, RIGHT] = [320, 170, 40, 20, 32, 12];

/** Empty axes, with the curve of `run` if there is one. */
function Axes({ pad, run }: { pad: Pad; run?: Run }) {
  const { least, most, across, title, unit } = pad;
  const x = (at: number) => LEFT + ((WIDTH - LEFT - RIGHT) * at) / across.end;
  const y = (at: number) => TOP + ((HEIGHT - TOP - BOTTOM) * (most - at)) / (most - least);
  const trace = run && pad.trace?.(run);
  const points = Array.from({ length: (trace?.length ?? 0) / 2 }, (_, i) =>
    trace && trace[2 * i] <= across.end ? `${x(trace[2 * i])},${y(trace[2 * i + 1])}` : "",
  );
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`Axes for: ${title}`}>
      <text x={LEFT} y={12}>
        {title} ({unit})
      </text>
      {axisBetween(least, most, 5).ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <path d={`M${LEFT} 0H${WIDTH - RIGHT}`} data-zero={tick === 0} />
          <text x={LEFT - 4} y={3} textAnchor="end">
            {formatTick(tick)}
          </text>
        </g>
      ))}
      {axisBetween(0, across.end, 6).ticks.map((tick) => (
        <g key={tick} transform={`translate(${x(tick)})`}>
          <path d={`M0 ${TOP}V${HEIGHT - BOTTOM}`} data-zero={tick === 0} />
          <text y={HEIGHT - BOTTOM + 12} textAnchor="middle">
            {formatTick(tick)}
          </text>
        </g>
      ))}
      <text x={WIDTH - RIGHT} y={HEIGHT - 5} textAnchor="end">
        {across.name} ({across.unit})
      </text>
      {trace && <polyline points={points.join(" ")} />}
    </svg>
  );
}

interface AnswerProps {
  printed: PrintedStep;
  keyed: boolean;
}

function Lines({ count }: { count: number }) {
  return Array.from({ length: count }, (_, line) => <div key={line} className="worksheet-line" />);
}

function Room({ printed: { step, key, pads, runs }, keyed }: AnswerProps) {
  const { question } = step;
  const blank = !keyed && <div className="worksheet-room" />;
  const rooms: Record<Question["kind"], ReactNode> = {
    number: (
      <>
        {blank}
        <p className="worksheet-number">
          Answer:{" "}
          {keyed ? (
            <b>{key.words}</b>
          ) : (
            <>
              <span className="worksheet-blank" /> {key.unit}
            </>
          )}
        </p>
      </>
    ),
    pick: question.kind === "pick" && (
      <>
        <ul className="worksheet-options">
          {question.options.map(({ label }, place) => (
            <li key={place}>
              {keyed && key.right.includes(place) ? <b>☑ {label}</b> : `☐ ${label}`}
            </li>
          ))}
        </ul>
        {!keyed && <Lines count={2} />}
      </>
    ),
    written: !keyed && <Lines count={5} />,
    arrows: blank || <b>{key.words}</b>,
    sketch: (
      <div className="worksheet-axes">
        {pads.map((pad) => (
          <Axes key={pad.key} pad={pad} run={keyed ? runs[0] : undefined} />
        ))}
      </div>
    ),
    open: blank,
  };
  return rooms[question.kind];
}

function PrintedQuestion({ printed, keyed, place }: AnswerProps & { place: number }) {
  const { step, key, givens } = printed;
  return (
    <section className="worksheet-step">
      <h3>{step.title ? `${place + 1}. ${step.title}` : `Question ${place + 1}`}</h3>
      {key.setting && <p>{key.setting}</p>}
      <div className="worksheet-given">
        <div className="worksheet-picture">
          <ScenePicture scene={step.scene} named />
        </div>
        <ul>
          {givens.map(({ owner, values }, at) => (
            <li key={at}>
              <b>{owner}:</b> {values.join("; ")}
            </li>
          ))}
        </ul>
      </div>
      {!step.predict && <p>Play this step in the lab, and take the readings that you need.</p>}
      <p className="worksheet-ask">{key.ask}</p>
      <Room {...{ printed, keyed }} />
      {keyed && key.explanation && <p className="worksheet-key">{key.explanation}</p>}
    </section>
  );
}

/** One student's pages. With `keyed`, they hold the answers in place of the room for them. */
export function Worksheet(props: { title: string; sheet: Sheet; keyed: boolean }) {
  const { title, sheet, keyed } = props;
  return (
    <article className="worksheet">
      <div className="worksheet-head">
        <h2>
          {title} {keyed && "(key)"}
        </h2>
        {(sheet.student || !keyed) && (
          <p>Name: {sheet.student || <span className="worksheet-blank" />}</p>
        )}
      </div>
      {sheet.steps.map((printed, place) => (
        <PrintedQuestion key={place} {...{ printed, keyed, place }} />
      ))}
    </article>
  );
}
