import { hasFrame, LAB, sameFrame, type ReferenceFrame } from "../../../src/frames/frame.ts";
import { frameName } from "../../../src/frames/wording.ts";
import { useLab } from "../../../src/store/store.ts";
import { hasMystery } from "../../../src/analysis/visibility/policy.ts";
import { Menu, MenuHeading, MenuItem } from "../../controls/Menu.tsx";

/** Any other ball is offered once it is selected. */
const BALLS_LISTED = 8;

export function FrameMenu() {
  const setup = useLab((lab) => lab.setup);
  const selected = useLab((lab) => lab.selected);
  const chosen = useLab((lab) => lab.referenceFrame);
  const choose = useLab((lab) => lab.setReferenceFrame);
  const mystery = useLab(hasMystery);
  const balls = new Set([
    ...Array(BALLS_LISTED).keys(),
    ...[...selected, chosen].flatMap((body) => (body.kind === "ball" ? [body.index] : [])),
  ]);
  const frames: ReferenceFrame[] = [
    LAB,
    { kind: "centre of mass" },
    { kind: "box" },
    ...[...balls].sort((a, b) => a - b).map((index) => ({ kind: "ball" as const, index })),
  ];
  return (
    <Menu label="Frame" small align="end">
      <MenuHeading>Watch from</MenuHeading>
      {frames
        .filter((frame) => hasFrame(setup, frame) && !(mystery && frame.kind === "centre of mass"))
        .map((frame) => (
          <MenuItem
            key={frameName(frame)}
            checked={sameFrame(frame, chosen)}
            onSelect={() => choose(frame)}
          >
            {frameName(frame)}
          </MenuItem>
        ))}
      {setup.masses.length > BALLS_LISTED && (
        <MenuHeading>Select any other ball to list it</MenuHeading>
      )}
    </Menu>
  );
}
