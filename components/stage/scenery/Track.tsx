import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import type { Group } from "three";
import { useStage } from "../stage-context.ts";
import { floorDepth } from "./floor.ts";

/** Two rails along the line that the balls are held to: from wall to wall, or without end. */
export function Track() {
  const { viewpoint: view, palette, lab: store } = useStage();
  const rails = useRef<Group>(null);

  useFrame(() => {
    const { setup, present } = store.getState();
    if (!rails.current) return;
    const pixel = 1 / view.scale;
    const middle = setup.box ? present.world.box[0] : view.x;
    const line = (setup.masses.length > 0 ? present.world.balls : present.world.box)[1];
    rails.current.position.set(middle, line, -floorDepth(setup, view));
    rails.current.scale.set(setup.box?.size[0] ?? 4 * view.width * pixel, pixel, pixel);
  });

  return (
    <group ref={rails}>
      {[-7, 7].map((offset) => (
        <mesh key={offset} position-y={offset}>
          <boxGeometry args={[1, 3 * palette.weight, 3]} />
          <meshLambertMaterial color={palette.rail} />
        </mesh>
      ))}
    </group>
  );
}
