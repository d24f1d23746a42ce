import type { Overlay } from "./pen.ts";

export const drawGhosts: Overlay = () => {};
