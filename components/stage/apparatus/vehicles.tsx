// A body on a track, drawn as a lab cart, a car or a truck of its own length.
import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import type { Group } from "three";
import type { Vector } from "../../../physics/index.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import {
  bodyColor,
  exists,
  motionOf,
  writtenOf,
  type BodyPatch,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { paintOf } from "../../../src/text/contrast.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import { isUpright } from "../scenery/Table.tsx";
import { circle, facesGeometry, prism, rectangle } from "./solids.ts";
import { STEEL } from "./surfaces.ts";

const HALF_WIDTH = 0.38;
export const GLASS = "#cfe6f7";
export const TYRE_COLOR = { light: "#22272e", dark: "#4a5361" };

/** Corners from a list of x, y, x, y and so on. */
export const outline = (...parts: number[]): Vector[] =>
  parts.flatMap((x, i): Vector[] => (i % 2 === 0 ? [[x, parts[i + 1]]] : []));

export function solidOf(half: number, ...outlines: Vector[][]) {
  return facesGeometry(outlines.flatMap((corners) => prism(corners, half)));
}

/** Each faces right, from x = −1 to 1, and stands on y = 0. */
const MODELS = {
  cart: {
    body: solidOf(
      HALF_WIDTH,
      outline(-0.9, 0.14, 0.9, 0.14, 0.9, 0.5, 0.82, 0.6, -0.82, 0.6, -0.9, 0.5),
    ),
    trim: solidOf(0.25, rectangle(-1, 0.24, 1, 0.46), rectangle(-0.55, 0.6, 0.55, 0.72)),
    glass: solidOf(0),
    wheel: 0.16,
    axles: [-0.58, 0.58],
  },
  car: {
    body: solidOf(
      HALF_WIDTH,
      outline(
        -0.97,
        0.13,
        0.97,
        0.13,
        0.97,
        0.36,
        0.88,
        0.45,
        0.45,
        0.52,
        -0.92,
        0.52,
        -0.97,
        0.44,
      ),
      outline(-0.78, 0.52, 0.45, 0.52, 0.15, 0.82, -0.52, 0.82),
    ),
    trim: solidOf(0.3, rectangle(-1, 0.15, 1, 0.29)),
    glass: solidOf(
      HALF_WIDTH + 0.01,
      outline(-0.66, 0.55, -0.21, 0.55, -0.21, 0.76, -0.48, 0.76),
      outline(-0.15, 0.55, 0.33, 0.55, 0.12, 0.76, -0.15, 0.76),
    ),
    wheel: 0.19,
    axles: [-0.58, 0.6],
  },
  truck: {
    body: solidOf(
      HALF_WIDTH,
      rectangle(-0.98, 0.24, 0.42, 0.98),
      outline(0.47, 0.14, 0.97, 0.14, 0.97, 0.48, 0.84, 0.78, 0.47, 0.78),
    ),
    trim: solidOf(0.3, rectangle(-1, 0.12, 1, 0.25)),
    glass: solidOf(HALF_WIDTH + 0.01, outline(0.57, 0.49, 0.9, 0.49, 0.8, 0.72, 0.57, 0.72)),
    wheel: 0.14,
    axles: [-0.72, -0.4, 0.7],
  },
};

const TYRE = solidOf(1, circle(1, 24));
const HUB = solidOf(1.02, circle(0.32, 12), rectangle(-0.62, -0.12, 0.62, 0.12));

/** Whether vehicles stand up out of the plane of motion, which then lies flat on the table. */
const standOnTable = (lab: Lab) => lab.view.camera === "3d" && !isUpright(lab);

export const vehicleOf = ({ scene }: Lab, body: BodyRef) =>
  scene.track ? writtenOf(scene, body)?.look : undefined;

function halfLength({ size, radius = 0 }: BodyPatch): number {
  return size ? size[0] / 2 : radius;
}

/** Metres from the line of the bodies' centres down to the rail that vehicles stand on. */
export function railDrop(lab: Lab): number {
  const { balls, blocks = [] } = lab.scene;
  const halves = [...balls, ...blocks].filter(({ look }) => look).map(halfLength);
  return halves.length === 0 || standOnTable(lab) ? 0 : 0.36 * Math.min(...halves);
}

/** It faces the way that it starts, or else to the right. */
function facing({ setup }: Lab, body: BodyRef): number {
  return Math.sign(motionOf(setup.start, body).vx) || 1;
}

export function Vehicle({ body, look }: { body: BodyRef; look: keyof typeof MODELS }) {
  const { viewpoint: view, palette, lab: store } = useStage();
  const color = useStageLab((lab) => paintOf(bodyColor(lab.scene, body), palette.theme));
  const group = useRef<Group>(null);
  const wheels = useRef<Group>(null);
  const model = MODELS[look];

  useFrame(() => {
    const lab = store.getState();
    if (!group.current || !wheels.current || !exists(lab.setup, body)) return;
    const { x, y } = motionOf(lab.present.world, body);
    const [radius, way] = [halfLength(writtenOf(lab.scene, body) ?? {}), facing(lab, body)];
    const standing = standOnTable(lab);
    group.current.position.set(x, y - railDrop(lab), standing ? -view.floorDepth : 0);
    group.current.rotation.set(standing ? Math.PI / 2 : 0, way < 0 ? Math.PI : 0, 0);
    group.current.scale.setScalar(radius);
    const rolled = motionOf(inLab(lab.present).world, body).x / (radius * model.wheel);
    for (const wheel of wheels.current.children) wheel.rotation.z = -way * rolled;
  });

  const steel = <meshLambertMaterial color={STEEL[palette.theme]} />;
  return (
    <group ref={group}>
      <mesh geometry={model.body}>
        <meshLambertMaterial color={color} />
      </mesh>
      <mesh geometry={model.trim}>{steel}</mesh>
      <mesh geometry={model.glass}>
        <meshLambertMaterial color={GLASS} />
      </mesh>
      <group ref={wheels}>
        {model.axles.map((x) => (
          <group
            key={x}
            position={[x, model.wheel, 0]}
            scale={[model.wheel, model.wheel, HALF_WIDTH + 0.04]}
          >
            <mesh geometry={TYRE}>
              <meshLambertMaterial color={TYRE_COLOR[palette.theme]} />
            </mesh>
            <mesh geometry={HUB}>{steel}</mesh>
          </group>
        ))}
      </group>
    </group>
  );
}
