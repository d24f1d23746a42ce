import { hasMystery } from "../../../src/analysis/visibility/policy.ts";
import {
  hasFrame,
  LAB,
  sameFrame,
  type ReferenceFrame,
  frameTitle,
} from "../../../src/frames/frame.ts";
import { frameMotion } from "../../../src/frames/tracker.ts";
import { withPart } from "../../../src/scene/edits/scene-edits.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { MenuHeading, MenuItem } from "../../controls/Menu.tsx";
import { NumberField } from "../../controls/NumberField.tsx";
import "./frames.css";

/** Any other ball is offered once it is selected. */
const BALLS_LISTED = 8;

function firstMovable({ masses }: Lab["setup"]): number[] {
  const found: number[] = [];
  for (let ball = 0; ball < masses.length && found.length < BALLS_LISTED; ball++) {
    if (masses[ball] < Infinity) found.push(ball);
  }
  return found;
}

export function FrameItems() {
  const setup = useLab((lab) => lab.setup);
  const selected = useLab((lab) => lab.selected);
  const chosen = useLab((lab) => lab.referenceFrame);
  const choose = useLab((lab) => lab.setReferenceFrame);
  const mystery = useLab(hasMystery);
  const balls = new Set([
    ...firstMovable(setup),
    ...[...selected, chosen].flatMap((body) => (body.kind === "ball" ? [body.index] : [])),
  ]);
  const frames: ReferenceFrame[] = [
    LAB,
    { kind: "centre of mass" },
    { kind: "box" },
    ...[...balls].sort((a, b) => a - b).map((index) => ({ kind: "ball" as const, index })),
  ];
  return (
    <>
      <MenuHeading>Watch from</MenuHeading>
      {frames
        .filter((frame) => hasFrame(setup, frame) && !(mystery && frame.kind === "centre of mass"))
        .map((frame) => (
          <MenuItem
            key={frameTitle(frame)}
            checked={sameFrame(frame, chosen)}
            onSelect={() => choose(frame)}
          >
            {frameTitle(frame, setup)}
          </MenuItem>
        ))}
      {setup.masses.length > BALLS_LISTED && (
        <MenuHeading>Select any other ball to list it</MenuHeading>
      )}
    </>
  );
}

/** A frame is called inertial only once the whole run has been seen. */
function verdict({ recorded }: Lab): string | null {
  if (!recorded) return null;
  const { frame, complete } = recorded.recording;
  return frameMotion(frame) ?? (complete ? "inertial" : null);
}

/** Says on the stage which frame is on show, and whether it accelerates at any time in the run. */
export function FrameLabel() {
  const title = useLab((lab) => frameTitle(lab.referenceFrame, lab.scene));
  const kind = useLab(verdict);
  return (
    <p className="frame-label" role="status" aria-label="Frame of reference" data-covers="">
      <span data-accelerating={kind !== null && kind !== "inertial"}>
        <strong>{title}</strong>
        {kind && `: ${kind}`}
      </span>
    </p>
  );
}

/** Farther off than this, in metres, r × P would round the angular momentum away. */
const FARTHEST = 1e9;

/** The point about which angular momentum is taken, to be typed. */
export function PivotFields() {
  const pivot = useLab((lab) => lab.pivot);
  const setPivot = useLab((lab) => lab.setPivot);
  function commit(axis: 0 | 1, value: number) {
    if (Math.abs(value) > FARTHEST) return "Keep the point within 1e9 m of the origin.";
    return setPivot(withPart(pivot, axis, value));
  }
  return (
    <span className="pivot-fields">
      about
      {(["x", "y"] as const).map((name) => {
        const axis = name === "x" ? 0 : 1;
        return (
          <NumberField
            key={name}
            label={`Angular momentum about ${name}`}
            unit="m"
            value={pivot[axis]}
            onCommit={(value) => commit(axis, value)}
          />
        );
      })}
      m
    </span>
  );
}
