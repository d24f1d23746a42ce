import type { Overlay } from "./pen.ts";

export const drawBodyFrames: Overlay = () => {};
