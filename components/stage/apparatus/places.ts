// Where ramps and joints are at the playhead. Both are worked out in the lab's frame.
import { useFrame } from "@react-three/fiber";
import { useState } from "react";
import { dot, type Vector } from "../../../physics/index.ts";
import { along, difference, unitFrom } from "../../../src/analysis/instruments/geometry.ts";
import { inverse, observerOf, pointSeenBy } from "../../../src/frames/frame.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import { pointInWorld } from "../../../src/scene/build-joints.ts";
import { reachOf, refOf } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { useStage } from "../core/stage-context.ts";
import type { Viewpoint } from "../core/viewpoint.ts";

export function observerNow({ referenceFrame, setup, present }: Lab) {
  return observerOf(referenceFrame, setup, inLab(present).world);
}

/** Gives the pixel of a point of the lab. */
export function pixelsOf(lab: Lab, view: Viewpoint): (point: Vector) => Vector {
  const observer = observerNow(lab);
  return (point) => view.toScreen(...pointSeenBy(observer, point));
}

/** The point of the lab that is seen at this point of the frame on show. */
export function inTheLab(lab: Lab, point: Vector): Vector {
  return pointSeenBy(inverse(observerNow(lab)), point);
}

/** A slider's ends are those of its rail, which grows to stay under its body. */
export function jointEnds(lab: Lab, index: number): [Vector, Vector] {
  const { world } = inLab(lab.present);
  const { kind, a, b, atA, atB, direction } = lab.setup.joints[index];
  if (kind !== "slider") return [pointInWorld(world, a, atA), pointInWorld(world, b, atB)];
  const [here, start] = [pointInWorld(world, a, atA), pointInWorld(world, b, atB)];
  const way = unitFrom(start, pointInWorld(world, b, along(atB, direction)));
  const gone = dot(difference(here, start), way);
  const spare = RAIL * reachOf(lab.setup, refOf(lab.setup, a));
  return [
    along(start, way, Math.min(-spare, gone - spare / 2)),
    along(start, way, Math.max(spare, gone + spare / 2)),
  ];
}

/** A rail runs this many times its body's reach each way from the start. */
const RAIL = 4;

/** About the metres that a line's pixel takes. It changes in steps, so that a zoom remakes little. */
export function usePixel(): number {
  const { viewpoint, palette } = useStage();
  const stepped = () => palette.weight * 2 ** (Math.round(-4 * Math.log2(viewpoint.scale)) / 4);
  const [pixel, setPixel] = useState(stepped);
  useFrame(() => stepped() !== pixel && setPixel(stepped()));
  return pixel;
}
