import { BodyEntry } from "../input/BodyPalette.tsx";
import { STAGE_BALL } from "../kinds/ball.tsx";

const PIPS = [
  [0, -6, 2, 1.2],
  [-7, -0.5, 1.3, 1.6],
  [-3.2, 6.3, 1.3, 1.6],
  [2.8, 6.8, 1.1, 1.4],
  [5.1, 3, 1.1, 1.4],
  [7.4, -0.8, 1.1, 1.4],
];

const DIE = (
  <>
    <path d="M0-11 10-6V6L0 11-10 6V-6z" stroke="currentColor" strokeLinejoin="round" />
    <path d="M0-11 10-6 0-1-10-6z" fill="#fff" opacity="0.25" />
    <path d="M0-1 10-6V6L0 11z" fill="#000" opacity="0.22" />
    {PIPS.map(([cx, cy, rx, ry]) => (
      <ellipse key={cx} {...{ cx, cy, rx, ry }} fill="#fff" />
    ))}
  </>
);

const BLOCK = (
  <>
    <path d="M-4-8 12-2V4L4 8-12 2V-4z" />
    <path d="M-4-8 12-2 4 2-12-4z" fill="#fff" opacity="0.35" />
    <path d="M4 2 12-2V4L4 8z" fill="#000" opacity="0.22" />
  </>
);

/** The palette's bodies in space. */
export default function SolidEntries() {
  return (
    <>
      <BodyEntry kind="ball" picture={STAGE_BALL.picture} />
      <BodyEntry kind="die" picture={DIE} />
      <BodyEntry kind="block" picture={BLOCK} />
    </>
  );
}
