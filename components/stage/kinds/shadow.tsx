import type { ThreeElements } from "@react-three/fiber";
import { PlaneGeometry, ShaderMaterial } from "three";
import type { Vector } from "../../../physics/index.ts";
import { FLOOR_ORDER } from "./kind.ts";

/** Where a shadow falls, as a share of its body's radius. The light is at the top left. */
export const SHADOW_OFFSET: Vector = [0.24, -0.3];

const SQUARE = new PlaneGeometry(2.7, 2.7);

const BLUR = new ShaderMaterial({
  transparent: true,
  depthWrite: false,
  vertexShader: `
    varying vec2 offset;
    void main() {
      offset = position.xy;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: `
    varying vec2 offset;
    void main() {
      gl_FragColor = vec4(0.02, 0.04, 0.1, 0.34 * (1.0 - smoothstep(0.5, 1.35, length(offset))));
    }`,
});

/** The soft shadow of a ball of radius 1. It costs far less than a shadow map. */
export function Shadow(props: ThreeElements["mesh"]) {
  return <mesh geometry={SQUARE} material={BLUR} renderOrder={FLOOR_ORDER.shadow} {...props} />;
}
