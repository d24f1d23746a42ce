// The kinds of control that have keys of their own, as selectors.

export const TYPED_IN =
  "input:not([type=range], [type=checkbox], [type=radio], [type=color], [type=file]), textarea";
export const OVER_THE_LAB = "[role=menu], [role=dialog]";

export function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** How far a press may slip, in pixels, and still be a click or a tap. */
const SLIP_PIXELS = { mouse: 7, other: 12 };

export function isDrag(pointerType: string, pixels: number): boolean {
  return pixels > SLIP_PIXELS[pointerType === "mouse" ? "mouse" : "other"];
}
