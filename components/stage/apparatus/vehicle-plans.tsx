// A rectangular block on a table, drawn from above as a lab cart, a car or a truck of its own size.
import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import type { Group } from "three";
import type { Vector } from "../../../physics/index.ts";
import { bodyColor, exists, motionOf, type BodyRef } from "../../../src/scene/kinds/index.ts";
import type { Look } from "../../../src/scene/kinds/kind.ts";
import { rotate } from "../../../src/scene/edits/placement.ts";
import { paintOf } from "../../../src/text/contrast.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import { rectangle } from "./solids.ts";
import { GLASS, outline, solidOf, TYRE_COLOR } from "./vehicles.tsx";

/** Half its height, as a share of half its width. Each layer stands a little above the last. */
const HEIGHT = 0.5;

const wheelsAt = (...axles: number[]) =>
  solidOf(0.5 * HEIGHT, ...axles.map((x) => rectangle(x - 0.16, -1, x + 0.16, 1)));

/** Each faces right, and fills the square from −1 to 1. */
const PLANS = {
  cart: {
    wheels: wheelsAt(-0.6, 0.6),
    body: solidOf(HEIGHT, rectangle(-1, -0.75, 1, 0.75)),
    glass: solidOf(0),
    roof: solidOf(0),
  },
  car: {
    wheels: wheelsAt(-0.6, 0.58),
    body: solidOf(
      HEIGHT,
      outline(-1, -0.6, -0.9, -0.88, 0.8, -0.88, 1, -0.55, 1, 0.55, 0.8, 0.88, -0.9, 0.88, -1, 0.6),
    ),
    glass: solidOf(1.3 * HEIGHT, outline(-0.74, -0.64, 0.4, -0.74, 0.5, 0, 0.4, 0.74, -0.74, 0.64)),
    roof: solidOf(1.6 * HEIGHT, rectangle(-0.52, -0.56, 0.16, 0.56)),
  },
  truck: {
    wheels: wheelsAt(-0.65, 0.62),
    body: solidOf(HEIGHT, outline(-1, -0.9, 0.9, -0.9, 1, -0.65, 1, 0.65, 0.9, 0.9, -1, 0.9)),
    glass: solidOf(
      1.3 * HEIGHT,
      rectangle(0.56, -0.76, 0.8, 0.76),
      rectangle(0.24, -0.9, 0.29, 0.9),
    ),
    roof: solidOf(1.8 * HEIGHT, rectangle(-1, -0.9, 0.24, 0.9)),
  },
};

/** It lies along the block's longer side, and faces the way that it starts, or else right or up. */
export function VehiclePlan({ body, look, size }: { body: BodyRef; look: Look; size: Vector }) {
  const { palette, lab: store } = useStage();
  const color = useStageLab((lab) => paintOf(bodyColor(lab.scene, body), palette.theme));
  const group = useRef<Group>(null);
  const plan = PLANS[look];
  const [length, width] = [Math.max(...size) / 2, Math.min(...size) / 2];

  useFrame(() => {
    const { setup, present } = store.getState();
    if (!group.current || !exists(setup, body)) return;
    const { x, y, angle } = motionOf(present.world, body);
    const start = motionOf(setup.start, body);
    const axis = size[0] < size[1] ? Math.PI / 2 : 0;
    const [forward] = rotate([start.vx, start.vy], -start.angle - axis);
    group.current.position.set(x, y, 0);
    group.current.rotation.z = angle + axis + (forward < -1e-9 ? Math.PI : 0);
  });

  const paints = { wheels: TYRE_COLOR[palette.theme], body: color, glass: GLASS, roof: color };
  return (
    <group ref={group} scale={[length, width, width]}>
      {(["wheels", "body", "glass", "roof"] as const).map((part) => (
        <mesh key={part} geometry={plan[part]}>
          <meshLambertMaterial color={paints[part]} />
        </mesh>
      ))}
    </group>
  );
}
