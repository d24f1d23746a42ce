import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import type { Group } from "three";
import { isCrowd, meshedBodies } from "../cast.ts";
import { useStage, useStageLab } from "../stage-context.ts";
import { BallDust } from "./BallDust.tsx";
import { BallMesh, DieMesh } from "./BodyMeshes.tsx";
import { BallSprites } from "./BallSprites.tsx";
import { BoxMesh } from "./BoxMesh.tsx";
import { Grid } from "./Grid.tsx";
import { PartitionLines } from "./PartitionLines.tsx";
import { Track } from "./Track.tsx";

/** Everything that is drawn in WebGL. */
export function Scenery() {
  const { viewpoint } = useStage();
  const setup = useStageLab((lab) => lab.setup);
  const track = useStageLab((lab) => lab.scene.track);
  const metres = useRef<Group>(null);

  useFrame(() => {
    const { x, y, scale } = viewpoint;
    metres.current?.position.set(-x * scale, -y * scale, 0);
    metres.current?.scale.setScalar(scale);
  });

  return (
    <>
      <ambientLight intensity={1.25} />
      <directionalLight position={[-0.55, 0.7, 0.9]} intensity={2.6} />
      <Grid />
      {isCrowd(setup) && <BallSprites setup={setup} />}
      {isCrowd(setup) && <BallDust />}
      <group ref={metres}>
        {setup.box && <BoxMesh />}
        {track && <Track />}
        <PartitionLines />
        {meshedBodies(setup).map(({ kind, index }) =>
          kind === "ball" ? (
            <BallMesh key={`ball ${index}`} index={index} />
          ) : (
            <DieMesh key={`die ${index}`} index={index} die={setup.dice[index]} />
          ),
        )}
      </group>
    </>
  );
}
