import type { Overlay } from "./pen.ts";

export const drawPrediction: Overlay = () => {};
