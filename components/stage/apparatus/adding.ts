import type { Vector } from "../../../physics/index.ts";
import { PIECES, type PieceName } from "../../../src/features/building/pieces.ts";
import { build } from "../../../src/features/building/build.ts";
import { span } from "../../../src/scene/edits/framing.ts";
import { isInner } from "../../../src/scene/kinds/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { niceBelow } from "../../../src/text/rounding.ts";
import { announce } from "../../controls/Fields.tsx";
import type { Viewpoint } from "../core/viewpoint.ts";
import { inTheLab } from "./places.ts";

/** A piece that is dropped snaps to what is within this many pixels. */
export const DROP_PIXELS = 14;

/** The radius of a ball that suits the picture. */
export function unitFor(view: Viewpoint): number {
  return niceBelow(span(view.framed) / view.zoom / 30);
}

/** `seen` is a place in the frame on show. */
export function addPiece(name: PieceName, view: Viewpoint, seen?: Vector): void {
  const lab = useLab.getState();
  const drop = {
    place: seen && inTheLab(lab, seen),
    unit: unitFor(view),
    magnet: DROP_PIXELS / view.scale,
    selected: lab.selected.filter(isInner),
  };
  announce(build(useLab.getState, PIECES[name].kind, (scene) => PIECES[name].add(scene, drop)));
}
