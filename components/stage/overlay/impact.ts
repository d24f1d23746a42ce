import type { Overlay } from "./pen.ts";

export const drawImpact: Overlay = () => {};
