import { extend, useFrame, useThree, type RootState } from "@react-three/fiber";
import { useEffect, useRef } from "react";
import {
  AmbientLight,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Color,
  CylinderGeometry,
  DirectionalLight,
  Group,
  LineBasicMaterial,
  LineSegments,
  Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  Points,
  PointsMaterial,
  Texture,
  type Object3D,
} from "three";
import { itemKey } from "../../../src/scene/kinds/index.ts";
import { listen } from "../../controls/input-events.ts";
import { onDemand } from "../../controls/on-demand.tsx";
import { STAGE_KINDS } from "../kinds/index.ts";
import { drawnBodies, isCrowd } from "../core/level-of-detail.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import { Grid, PartitionLines, Track } from "./Floor.tsx";
import { Table } from "./Table.tsx";
import { useApparatus } from "../core/apparatus.ts";

const Crowd = onDemand(() => import("./Crowd.tsx"));

function describeMaterial(material: Material): unknown[] {
  return [
    material,
    material.visible,
    material.opacity,
    "color" in material && material.color instanceof Color && material.color.getHex(),
    "map" in material && material.map instanceof Texture && material.map.version,
    "emissiveIntensity" in material && material.emissiveIntensity,
    material.clippingPlanes?.map((plane) => plane.constant).join(),
  ];
}

function describeObject(object: Object3D): unknown[] {
  const facts: unknown[] = [object, ...object.matrixWorld.elements];
  if ("material" in object && object.material instanceof Material) {
    facts.push(...describeMaterial(object.material));
  }
  if ("geometry" in object && object.geometry instanceof BufferGeometry) {
    const points: unknown = object.geometry.getAttribute("position");
    facts.push(points, points instanceof BufferAttribute && points.version);
  }
  return facts;
}

/** All that the scenery ever changes about its picture. */
function describePicture({ scene, camera, size, viewport }: RootState): unknown[] {
  const facts: unknown[] = [size, viewport.dpr, camera, ...camera.matrixWorld.elements];
  scene.updateMatrixWorld();
  scene.traverseVisible((object) => facts.push(...describeObject(object)));
  return facts;
}

/**
 * Draws the WebGL picture, unless it is the one on show. Aiming a ball changes only the overlay,
 * and without a GPU one needless picture holds that up for several frames.
 */
function RenderOnChange() {
  const canvas = useThree((state) => state.gl.domElement);
  const invalidate = useThree((state) => state.invalidate);
  const shown = useRef<unknown[]>([]);

  useEffect(() => {
    function repaint() {
      shown.current = [];
      invalidate();
    }
    return listen(canvas, { webglcontextrestored: repaint });
  }, [canvas, invalidate]);

  useFrame((state) => {
    const picture = describePicture(state);
    const before = shown.current;
    if (picture.length === before.length && picture.every((fact, i) => fact === before[i])) return;
    shown.current = picture;
    state.gl.render(state.scene, state.camera);
  }, 1);
  return null;
}

// Only the classes named here can be used as tags. Registering all of three would add 55 kB.
extend({
  AmbientLight,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CylinderGeometry,
  DirectionalLight,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  Points,
  PointsMaterial,
});

/** Everything that is drawn in WebGL. */
export function Scenery() {
  const { viewpoint, palette } = useStage();
  const setup = useStageLab((lab) => lab.setup);
  const track = useStageLab((lab) => lab.scene.track);
  const deep = useStageLab((lab) => lab.view.camera === "3d");
  const apparatus = useApparatus();
  const metres = useRef<Group>(null);

  useFrame(() => {
    const { x, y, scale } = viewpoint;
    metres.current?.position.set(-x * scale, -y * scale, 0);
    metres.current?.scale.setScalar(scale);
  });

  return (
    <>
      <ambientLight intensity={0.95} />
      <directionalLight
        position={[-0.6, 0.72, 0.8]}
        intensity={deep || palette.theme === "dark" ? 2.7 : 3.6}
      />
      {deep && <directionalLight position={[0.7, -0.8, 0.15]} intensity={1.5} />}
      <Grid />
      {isCrowd(setup) && <Crowd setup={setup} />}
      <group ref={metres}>
        {deep && <Table />}
        {track && <Track />}
        <PartitionLines />
        {apparatus && <apparatus.Scenery />}
        {drawnBodies(setup).map((body) => {
          const { Mesh: BodyMesh } = STAGE_KINDS[body.kind];
          return <BodyMesh key={itemKey(body)} body={body} />;
        })}
      </group>
      <RenderOnChange />
    </>
  );
}
