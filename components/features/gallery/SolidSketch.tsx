// A solid scene's start as a drawing without perspective, about the origin and with y upwards.
import {
  axesOf,
  cross3,
  dot3,
  rotate,
  turnAbout,
  norm,
  scale3,
  sub3,
  type Vec3,
  type Vector,
} from "../../../physics/index.ts";
import { built } from "../../../src/features/gallery/sketch.ts";
import {
  cornersOf,
  cornersOfSize,
  homeRegion,
  showsWholeBox,
  solidOf,
  solidsOf,
  type Solid,
} from "../../../src/scene/edits/space-framing.ts";
import { bodyColor, BOX, writtenOf } from "../../../src/scene/kinds/index.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { themed } from "../../../src/text/contrast.ts";
import { toDegrees } from "../../../src/text/rounding.ts";

/** The picture's right and up, and the way to the viewer: 28° round from z, and 24° above. */
const RIGHT: Vec3 = [0.883, 0, -0.469];
const UP: Vec3 = [-0.191, 0.914, -0.359];
const OUT: Vec3 = [0.429, 0.407, 0.807];
const LAMP: Vec3 = [-0.2, 0.85, 0.5];
/** In the picture's units. A smaller body is drawn this large, and among many less so. */
const LEAST_REACH = { few: 15, many: 8, ball: 6 };

/** A pip in the middle, then the pairs that each higher face adds, on a face from −1 to 1. */
const PAIRS = [
  [0.5, 0.5],
  [0.5, -0.5],
  [0.5, 0],
];
function pipsOf(face: number): number[][] {
  const pairs = PAIRS.slice(0, Math.floor(face / 2)).flatMap(([x, y]) => [
    [x, y],
    [-x, -y],
  ]);
  return face % 2 === 1 ? [[0, 0], ...pairs] : pairs;
}

const seen = (vector: Vec3, scale: number) => [RIGHT, UP].map((way) => scale * dot3(vector, way));

/** The faces that look towards the viewer (1) or away (−1), each with a square from −1 to 1 laid on it. */
function facesOf({ size, orientation }: Solid, scale: number, facing: 1 | -1) {
  const axes = axesOf(orientation);
  const halves = axes.map((axis, i) => scale3(axis, (size?.[i] ?? 0) / 2));
  return axes.map((axis, i) => {
    const sign = facing * dot3(axis, OUT) > 0 ? 1 : -1;
    const columns = [halves[(i + 1) % 3], halves[(i + 2) % 3], scale3(halves[i], sign)];
    const transform = `matrix(${columns.flatMap((column) => seen(column, scale)).join(" ")})`;
    return { transform, number: sign > 0 ? i + 1 : 6 - i, normal: scale3(axis, sign) };
  });
}

const HEAD = "m-4.5 -3.5l4.5 3.5l-4.5 3.5";
const SQUARE = "M-1-1H1V1H-1Z";

function Block({ solid, scale, pips }: { solid: Solid; scale: number; pips?: boolean }) {
  return facesOf(solid, scale, 1).map(({ transform, number, normal }) => (
    <g key={number} transform={transform}>
      <path d={SQUARE} className="picture-face" />
      <path d={SQUARE} opacity={0.2 * (1 - dot3(normal, LAMP))} />
      {pips &&
        pipsOf(number).map(([cx, cy], k) => (
          <circle key={k} {...{ cx, cy }} r={0.2} fill="var(--floor)" />
        ))}
    </g>
  ));
}

function Walls({ box, scale, facing }: { box: Solid; scale: number; facing: 1 | -1 }) {
  return facesOf(box, scale, facing).map(({ transform, number, normal }) => (
    <path
      key={number}
      className="picture-glass"
      data-far={facing < 0}
      data-floor={normal[1] < -0.7}
      d={SQUARE}
      transform={transform}
    />
  ));
}

/** An arc about a body's axis of spin, on the near side, with a head that shows the sense. */
function Turning({ spin, radius }: { spin: Vec3; radius: number }) {
  const near = cross3(spin, cross3(OUT, spin));
  if (norm(...near) === 0) return null;
  const points = Array.from({ length: 13 }, (_, k) =>
    seen(rotate(turnAbout(spin, (k - 6) / 5), near), radius / norm(...near)),
  );
  const [[beforeX, beforeY], [x, y]] = points.slice(-2);
  const turn = toDegrees(Math.atan2(y - beforeY, x - beforeX));
  return (
    <g className="picture-arrow">
      <path d={`M${points.join("L")}`} />
      <path transform={`translate(${x} ${y}) rotate(${turn})`} d={HEAD} />
    </g>
  );
}

interface Props {
  scene: Scene;
  /** The width and height that it may fill. */
  room: Vector;
  /** The fill that makes a disc look round. */
  shading: string;
}

export function SolidSketch({ scene, room, shading }: Props) {
  const { setup } = built(scene);
  const box = showsWholeBox(setup) ? solidOf(setup, setup.start, BOX) : null;
  const { centre, size } = homeRegion(setup, []);
  const corners = box ? cornersOf(box).map((at) => sub3(at, centre)) : cornersOfSize(size);
  const scale = Math.min(
    ...room.map((side, i) => side / 2 / Math.max(...corners.map((at) => seen(at, 1)[i]))),
  );
  const solids = solidsOf(setup, setup.start).sort((a, b) =>
    dot3(sub3(a.position, b.position), OUT),
  );
  const moving = solids.filter(({ velocity }) => norm(...velocity) > 0);
  const fastest = Math.max(...moving.map(({ velocity }) => norm(...velocity)));
  const spinning = box ?? (solids.length === 1 && moving.length === 0 && solids[0]);
  const placeOf = (point: Vec3) => `translate(${seen(sub3(point, centre), scale).join(" ")})`;
  return (
    <>
      {box && <Walls {...{ box, scale }} facing={-1} />}
      {moving.length <= 2 &&
        moving.map(({ position, velocity, reach }, k) => {
          const [x, y] = seen(velocity, (Math.max(reach * scale, 12) + 16) / fastest);
          const turn = `rotate(${toDegrees(Math.atan2(y, x))})`;
          return (
            <path
              key={k}
              className="picture-arrow"
              transform={`${placeOf(position)} ${turn}`}
              d={`M0 0H${norm(x, y)}${HEAD}`}
            />
          );
        })}
      {solids.map((solid, k) => {
        const least = LEAST_REACH[!solid.size ? "ball" : solids.length > 2 ? "many" : "few"];
        const own = Math.max(scale, least / solid.reach);
        const r = solid.reach * own;
        return (
          <g
            key={k}
            transform={placeOf(solid.position)}
            style={{ color: themed(bodyColor(scene, solid.body)) }}
          >
            {solid.size ? (
              <Block solid={solid} scale={own} pips={writtenOf(scene, solid.body)?.pips} />
            ) : (
              ["currentColor", shading].map((fill) => <circle key={fill} {...{ r, fill }} />)
            )}
          </g>
        );
      })}
      {box && <Walls {...{ box, scale }} facing={1} />}
      {spinning && <Turning spin={spinning.spin} radius={0.48 * room[1]} />}
    </>
  );
}
