// The geometries of apparatus, built by hand because three's own would join the first load.
import { useEffect, useMemo } from "react";
import { BufferAttribute, BufferGeometry, Sphere, Vector3 } from "three";
import { dot, type Vector } from "../../../physics/index.ts";
import { along } from "../../../src/analysis/instruments/geometry.ts";
import { outwardOf, scaled, sidesOf } from "../../../src/features/building/figures.ts";

export type Point = [x: number, y: number, z: number];

/** Makes a geometry or a texture, and frees it once `key` has changed or it is no longer shown. */
export function useDisposable<Thing extends { dispose(): void }>(make: () => Thing, key = "") {
  // oxlint-disable-next-line react/exhaustive-deps -- `key` stands for all that `make` reads.
  const thing = useMemo(() => make(), [key]);
  useEffect(() => () => thing.dispose(), [thing]);
  return thing;
}

/** Flat convex faces, each anticlockwise from outside. A texture is `tile` wide, and may be `turned`. */
export function facesGeometry(faces: Point[][], tile = 1, turned = false): BufferGeometry {
  const points = faces.flatMap((face) =>
    face.slice(2).flatMap((corner, i) => [face[0], face[i + 1], corner]),
  );
  const places = points
    .flatMap(([x, y, z]) => (turned ? [y, x + z] : [x, y + z]))
    .map((at) => at / tile);
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(Float32Array.from(points.flat()), 3))
    .setAttribute("uv", new BufferAttribute(Float32Array.from(places), 2));
  geometry.computeVertexNormals();
  return geometry;
}

export function atDepth(corners: Vector[], z: number): Point[] {
  return corners.map(([x, y]) => [x, y, z]);
}

/** The faces between two loops of as many points, the second nearer to the viewer. */
export function band(back: Point[], front: Point[]): Point[][] {
  return back.map((corner, i) => {
    const next = (i + 1) % back.length;
    return [corner, back[next], front[next], front[i]];
  });
}

/** A convex polygon from z = −`half` to `half`. */
export function prism(corners: Vector[], half: number): Point[][] {
  const [back, front] = [atDepth(corners, -half), atDepth(corners, half)];
  return [front, back.toReversed(), ...band(back, front)];
}

/** A convex polygon with each side moved inward. A sharp corner moves no more than 4 times as far. */
export function inset(corners: Vector[], by: number): Vector[] {
  const normals = sidesOf(corners).map(outwardOf);
  return corners.map((corner, i) => {
    const [before, after] = [normals.at(i - 1) ?? normals[i], normals[i]];
    return along(corner, along(before, after), -by / Math.max(0.125, 1 + dot(before, after)));
  });
}

export function circle(radius: number, sides = 48, [x, y]: Vector = [0, 0]): Vector[] {
  return Array.from({ length: sides }, (_, i) => {
    const angle = (2 * Math.PI * i) / sides;
    return along([x, y], scaled([Math.cos(angle), Math.sin(angle)], radius));
  });
}

export function rectangle(left: number, bottom: number, right: number, top: number): Vector[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

const WIRE_SIDES = 6;
const [tangent, across, round] = [new Vector3(), new Vector3(), new Vector3()];
/** No wire runs this way, so its cross product with a tangent is never 0. */
const ASKEW = new Vector3(0.01, 0.02, 1);

/** A round wire through a fixed number of points, which may be laid anew in every frame. */
export class Wire extends BufferGeometry {
  private laid = "";

  constructor(count: number) {
    super();
    const corners = Array.from({ length: (count - 1) * WIRE_SIDES }, (_, at) => {
      const beside = at - (at % WIRE_SIDES) + ((at + 1) % WIRE_SIDES);
      return [at, beside, at + WIRE_SIDES, beside, beside + WIRE_SIDES, at + WIRE_SIDES];
    });
    this.setIndex(corners.flat());
    for (const name of ["position", "normal"]) {
      this.setAttribute(name, new BufferAttribute(new Float32Array(3 * count * WIRE_SIDES), 3));
    }
    this.boundingSphere = new Sphere(undefined, Infinity);
  }

  /** Does nothing while `causes` stay the same, so that a still picture is not drawn again. */
  lay(causes: unknown[], radius: number, path: () => Point[]): void {
    const key = [causes, radius].join();
    if (key === this.laid) return;
    this.laid = key;
    const { position, normal } = this.attributes;
    path().forEach(([x, y, z], i, points) => {
      const [before, after] = [points[i - 1] ?? points[i], points[i + 1] ?? points[i]];
      tangent.set(after[0] - before[0], after[1] - before[1], after[2] - before[2]).normalize();
      across.crossVectors(tangent, ASKEW).normalize();
      for (let side = 0; side < WIRE_SIDES; side++) {
        round.copy(across).applyAxisAngle(tangent, (2 * Math.PI * side) / WIRE_SIDES);
        const at = i * WIRE_SIDES + side;
        normal.setXYZ(at, round.x, round.y, round.z);
        position.setXYZ(at, x + radius * round.x, y + radius * round.y, z + radius * round.z);
      }
    });
    position.needsUpdate = normal.needsUpdate = true;
  }
}
