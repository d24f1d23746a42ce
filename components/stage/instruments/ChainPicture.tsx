import type { Vector } from "../../../physics/setup.ts";
import { distance } from "../../../src/editing/placement.ts";
import { along, difference } from "../../../src/instruments/geometry.ts";
import type { Chain } from "../../../src/instruments/tip-to-tail.ts";
import { bodyColor } from "../../../src/scene/colors.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import type { BodyRef } from "../../../src/store/state.ts";

/** Pixels kept free at the edges, for the names. */
const MARGIN = 14;
/** Arrows along one line would hide each other, so each is then drawn this far below the last. */
const ROW_PIXELS = 22;
const MOST_NAMED = 8;

interface ArrowProps {
  tail: Vector;
  tip: Vector;
  color: string;
  name: string;
  /** The name goes on the side that faces away from this pixel. */
  inside: Vector;
  total?: boolean;
}

function Arrow({ tail, tip, color, name, inside, total }: ArrowProps) {
  const length = distance(tail, tip);
  // Only the total is drawn when it is nothing, and its caption says so.
  if (length < 1) return <circle cx={tail[0]} cy={tail[1]} r={3} fill={color} />;
  const way = along([0, 0], difference(tip, tail), 1 / length);
  const across: Vector = [-way[1], way[0]];
  const head = Math.min(11, length);
  const neck = along(tip, way, -head);
  const middle = along(tail, way, length / 2);
  const [dx, dy] = difference(middle, inside);
  const gap = 11 + Math.abs(across[0]) * 3.5 * (name.length - 1);
  const [x, y] = along(middle, across, dx * across[0] + dy * across[1] > 0 ? gap : -gap);
  return (
    <g fill={color}>
      <path
        d={`M${tail.join()}L${neck.join()}`}
        stroke={color}
        strokeWidth={total ? 2 : 3.5}
        strokeDasharray={total ? "5 3" : undefined}
      />
      <polygon
        points={[tip, along(neck, across, head / 2), along(neck, across, -head / 2)].join(" ")}
      />
      <text x={x} y={y}>
        {name}
      </text>
    </g>
  );
}

function nameOf(body: BodyRef | null): string {
  if (!body) return "rest";
  return body.kind === "box" ? "box" : `${body.kind === "die" ? "die " : ""}${body.index + 1}`;
}

interface ChainPictureProps {
  chain: Chain;
  scene: Scene;
  bounds: [Vector, Vector];
  /** A momentum no larger than this is none. */
  least: number;
  size: Vector;
  /** Writes a momentum's size; null where there is no room for sizes. */
  format: ((size: number) => string) | null;
}

export function ChainPicture(props: ChainPictureProps) {
  const { chain, scene, bounds, least, size, format } = props;
  const [low, high] = bounds;
  const { links, total } = chain;
  const [width, height] = difference(high, low);
  const fit = Math.min((size[0] - 2 * MARGIN) / width, (size[1] - 2 * MARGIN) / height);
  const scale = Math.max(width, height) > least ? fit : 0;
  const [cx, cy] = along(low, [width, height], 0.5);
  const toPixel = ([x, y]: Vector): Vector => [
    size[0] / 2 + (x - cx) * scale,
    size[1] / 2 - (y - cy) * scale,
  ];
  const origin = toPixel([0, 0]);
  const corners = [origin, ...links.map(({ tip }) => toPixel(tip))];
  const centroid = corners.reduce((sum, at) => along(sum, at, 1 / corners.length), [0, 0]);

  const farthest = corners.reduce((a, b) => (distance(b, origin) > distance(a, origin) ? b : a));
  const [ux, uy] = along(
    [0, 0],
    difference(farthest, origin),
    1 / (distance(farthest, origin) || 1),
  );
  const inLine = corners.every(
    ([x, y]) => Math.abs((x - origin[0]) * uy - (y - origin[1]) * ux) < 3,
  );
  const down: Vector = ux >= 0 ? [-uy, ux] : [uy, -ux];
  const moving = links.filter(({ tail, tip }) => distance(tail, tip) * scale >= 1);
  const row = inLine
    ? Math.min(ROW_PIXELS, (size[1] - 2 * MARGIN) / Math.max(1, moving.length))
    : 0;
  const place = (point: Vector, i: number) =>
    along(toPixel(point), down, (i - moving.length / 2) * row);

  return (
    <svg viewBox={`0 0 ${size.join(" ")}`} role="img" aria-label="The momenta, tip to tail">
      <Arrow
        total
        tail={place([0, 0], moving.length)}
        tip={place(total, moving.length)}
        color="var(--ink)"
        name="Σp"
        inside={inLine ? along(centroid, down, -1000) : centroid}
      />
      {moving.map(({ body, tail, tip }, i) => (
        <Arrow
          key={nameOf(body)}
          tail={place(tail, i)}
          tip={place(tip, i)}
          color={body ? bodyColor(scene, body) : "var(--ink-soft)"}
          name={
            moving.length <= MOST_NAMED
              ? nameOf(body) + (format ? `: ${format(distance(tail, tip))}` : "")
              : ""
          }
          inside={inLine ? along(centroid, down, 1000) : centroid}
        />
      ))}
    </svg>
  );
}
