import { type Setup, BALL_STRIDE, RIGID_STRIDE } from "../../../physics/index.ts";

/** Whether two starts have the same bodies, of the same sizes, in the same places. */
export function sameLayout(a: Setup, b: Setup): boolean {
  const sizes = ({ radii, dice, box }: Setup) =>
    JSON.stringify([radii.length, dice.map(({ arm, tipRadius }) => [arm, tipRadius]), box?.size]);
  // A ball's first two numbers are its place, and a rigid body's first three its place and angle.
  const samePlaces = (part: "balls" | "dice" | "box", stride: number, count: number) =>
    a.start[part].every((value, at) => at % stride >= count || value === b.start[part][at]);
  return (
    sizes(a) === sizes(b) &&
    a.radii.every((radius, index) => radius === b.radii[index]) &&
    samePlaces("balls", BALL_STRIDE, 2) &&
    samePlaces("dice", RIGID_STRIDE, 3) &&
    samePlaces("box", RIGID_STRIDE, 3)
  );
}
