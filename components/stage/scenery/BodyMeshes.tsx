import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import { Mesh, SphereGeometry, type Group, type MeshPhongMaterial } from "three";
import type { DieSetup } from "../../../physics/index.ts";
import { exists, motionOf, bodyColor } from "../../../src/scene/kinds/index.ts";
import { paintOf } from "../../../src/text/contrast.ts";
import { useLab } from "../../../src/store/store.ts";
import { setSpeedColor, topSpeed } from "../core/palette.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import { FLOOR_ORDER, floorDepth } from "./floor.ts";

const SPHERE = new SphereGeometry(1, 40, 24);
/** A quarter of the triangles. Up to `SMALL_PIXELS` of radius its outline is true to ¼ pixel. */
const SMALL_SPHERE = new SphereGeometry(1, 20, 12);
const SMALL_PIXELS = 20;
const GLOSS = { shininess: 36, specular: "#303030" };
/** No ball is drawn with a smaller radius, in pixels, however far the camera draws back. */
const LEAST_PIXELS = 2.5;

const SHADOW = {
  vertexShader: `
    varying vec2 offset;
    void main() {
      offset = position.xy;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: `
    varying vec2 offset;
    void main() {
      gl_FragColor = vec4(0.02, 0.04, 0.08, 0.26 * (1.0 - smoothstep(0.55, 1.25, length(offset))));
    }`,
};

function sphereFor(pixels: number): SphereGeometry {
  return pixels <= SMALL_PIXELS ? SMALL_SPHERE : SPHERE;
}

export function BallMesh({ index }: { index: number }) {
  const { viewpoint, palette, lab: store } = useStage();
  const ball = useRef<Mesh<SphereGeometry, MeshPhongMaterial>>(null);
  const shadow = useRef<Mesh>(null);

  useFrame(() => {
    const lab = store.getState();
    const body = { kind: "ball", index } as const;
    if (!ball.current || !shadow.current || !exists(lab.setup, body)) return;
    const { x, y, vx, vy } = motionOf(lab.present.world, body);
    const radius = Math.max(lab.setup.radii[index], LEAST_PIXELS / viewpoint.scale);
    ball.current.position.set(x, y, 0);
    ball.current.scale.setScalar(radius);
    ball.current.geometry = sphereFor(radius * viewpoint.scaleAt(x, y));
    const depth = floorDepth(lab.setup, viewpoint);
    shadow.current.position.set(x + 0.14 * radius, y - 0.18 * radius, -depth);
    shadow.current.scale.setScalar(radius);
    const { color } = ball.current.material;
    if (lab.view.colorBySpeed)
      setSpeedColor(color, Math.hypot(vx, vy) / topSpeed(useLab.getState()));
    else color.set(paintOf(bodyColor(lab.scene, body), palette.theme));
  });

  return (
    <>
      <mesh ref={ball} geometry={SPHERE}>
        <meshPhongMaterial {...GLOSS} />
      </mesh>
      <mesh ref={shadow} renderOrder={FLOOR_ORDER.shadow}>
        <planeGeometry args={[2.5, 2.5]} />
        <shaderMaterial args={[SHADOW]} transparent depthWrite={false} />
      </mesh>
    </>
  );
}

/** Drawn in units of its arm. A lighter tip is paler, since all four have the same size. */
export function DieMesh({ index, die }: { index: number; die: DieSetup }) {
  const body = { kind: "die", index } as const;
  const color = useStageLab((lab) => bodyColor(lab.scene, body));
  const { viewpoint, palette, lab: store } = useStage();
  const group = useRef<Group>(null);
  const heaviest = Math.max(...die.masses);
  const tip = Math.max(die.tipRadius / die.arm, 0.06);
  const stick = Math.min(0.055, 0.6 * tip);

  useFrame(() => {
    const { setup, present } = store.getState();
    if (!group.current || !exists(setup, body)) return;
    const { x, y, angle } = motionOf(present.world, body);
    group.current.position.set(x, y, 0);
    group.current.rotation.z = angle;
    const sphere = sphereFor(tip * die.arm * viewpoint.scaleAt(x, y));
    group.current.traverse((part) => {
      if (part instanceof Mesh && part.name === "tip") part.geometry = sphere;
    });
  });

  return (
    <group ref={group} scale={die.arm}>
      {die.masses.map((mass, k) => (
        <group key={k} rotation-z={(k * Math.PI) / 2}>
          <mesh position-x={0.5} rotation-z={Math.PI / 2}>
            <cylinderGeometry args={[stick, stick, 1, 12]} />
            <meshPhongMaterial color={palette.softInk} {...GLOSS} />
          </mesh>
          <mesh name="tip" geometry={SPHERE} position-x={1} scale={tip}>
            <meshPhongMaterial
              color={paintOf(color, palette.theme)}
              {...GLOSS}
              emissive="white"
              emissiveIntensity={0.4 * (1 - mass / heaviest)}
            />
          </mesh>
        </group>
      ))}
    </group>
  );
}
