/** How far a press may slip, in pixels, and still be a click or a tap. */
const SLIP_PIXELS = { mouse: 7, other: 12 };

export function isDrag(pointerType: string, pixels: number): boolean {
  return pixels > SLIP_PIXELS[pointerType === "mouse" ? "mouse" : "other"];
}
