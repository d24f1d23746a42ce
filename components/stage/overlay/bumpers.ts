import type { Overlay } from "./pen.ts";

export const drawBumpers: Overlay = () => {};
