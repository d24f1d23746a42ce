import type { Vector } from "../../../physics/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { along, difference, unitFrom } from "../../../src/analysis/instruments/geometry.ts";
import { layOut, type Stroke } from "../../../src/analysis/instruments/chain-layout.ts";
import type { Chain, Link } from "../../../src/analysis/instruments/tip-to-tail.ts";
import { themed } from "../../../src/features/presentation/legible.ts";
import { bodyColor, type BodyRef } from "../../../src/scene/kinds/index.ts";
import type { Scene } from "../../../src/scene/scene.ts";

const MOST_NAMED = 8;

interface ArrowProps extends Stroke {
  color: string;
  name: string;
  total?: boolean;
}

function Arrow({ tail, tip, color, name, inside, total }: ArrowProps) {
  const length = distance(tail, tip);
  // Only the total is drawn when it is nothing, and its caption says so.
  if (length < 1) return <circle cx={tail[0]} cy={tail[1]} r={3} fill={color} />;
  const way = unitFrom(tail, tip);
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
  /** Pixels for 1 kg·m/s. */
  scale: number;
  size: Vector;
  /** Writes a momentum's size; null where there is no room for sizes. */
  format: ((size: number) => string) | null;
}

export function ChainPicture({ chain, scene, scale, size, format }: ChainPictureProps) {
  const { total, arrows } = layOut(chain, scale, size);
  function label({ body, tail, tip }: Link): string {
    if (arrows.length > MOST_NAMED) return "";
    return format ? `${nameOf(body)}: ${format(distance(tail, tip))}` : nameOf(body);
  }
  return (
    <svg viewBox={`0 0 ${size.join(" ")}`} role="img" aria-label="The momenta, tip to tail">
      <Arrow total {...total} color="var(--ink)" name="Σp" />
      {arrows.map(({ link, ...stroke }) => (
        <Arrow
          key={nameOf(link.body)}
          {...stroke}
          color={link.body ? themed(bodyColor(scene, link.body)) : "var(--ink-soft)"}
          name={label(link)}
        />
      ))}
    </svg>
  );
}
