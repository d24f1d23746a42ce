import { useState } from "react";
import { useStore } from "zustand";
import type { Vector } from "../../physics/index.ts";
import { KINDS, bodyLabel, bodyColor, nameIn, type BodyRef } from "../../src/scene/kinds/index.ts";
import { distance } from "../../src/scene/edits/placement.ts";
import {
  along,
  difference,
  unitFrom,
  directionOf,
} from "../../src/analysis/instruments/geometry.ts";
import {
  layOut,
  largestOf,
  sharedScale,
  type Stroke,
} from "../../src/analysis/instruments/chain-layout.ts";
import { chainsOf, type Chain, type Link } from "../../src/analysis/instruments/momenta.ts";
import { themed } from "../../src/text/contrast.ts";
import type { Scene } from "../../src/scene/scene.ts";
import { formatReading } from "../../src/text/readings.ts";
import { hasMystery } from "../../src/analysis/visibility/policy.ts";
import { HIDDEN } from "../../src/text/quantities.ts";
import { IconButton } from "../controls/Button.tsx";
import { useThrottledLab } from "../controls/store-hooks.ts";
import { useStage } from "./core/stage-context.ts";
import { useLab } from "../../src/store/store.ts";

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
  // A ball that has no name goes by its number alone.
  const name = nameIn(useLab.getState().scene, body);
  return name ?? bodyLabel(body).toLowerCase().replace(`${KINDS.ball.noun} `, "");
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

function ChainPicture({ chain, scene, scale, size, format }: ChainPictureProps) {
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

const SMALL: Vector = [160, 88];
const LARGE: Vector = [240, 180];

function describeTotal({ total }: Chain, scale: number): string {
  const size = Math.hypot(...total);
  const direction = size > 1e-9 * scale ? `, ${formatReading(directionOf(total), 100, 0)}°` : "";
  return `${formatReading(size, scale)} kg·m/s${direction}`;
}

/** The momenta tip to tail, before the latest impact and now, on one scale. */
export default function MomentumDiagram() {
  const lab = useThrottledLab();
  const log = useStore(useStage().instruments.shown, (shown) => shown.log);
  const [large, setLarge] = useState(false);
  if (hasMystery(lab)) {
    return (
      <div className="stage-key" role="group" aria-label="Momentum diagram">
        Σp = {HIDDEN} while a mass is hidden
      </div>
    );
  }
  const chains = chainsOf(lab, log);
  const size = large ? LARGE : SMALL;
  const { start } = lab.present;
  // What is only rounding, beside the momentum that the energy allows, is not blown up to fit.
  const least = 1e-9 * Math.sqrt(2 * start.mass * start.kinetic);
  const largest = largestOf(chains);
  const scale = largest > least ? sharedScale(chains, size) : 0;
  const format = (momentum: number) => formatReading(momentum, largest);
  return (
    <div
      className="stage-key diagram"
      role="group"
      aria-label="Momentum diagram"
      data-large={large}
    >
      {chains.map((chain, i) => (
        <figure key={i} aria-label={chain.title}>
          <div>
            <strong>{chain.title}</strong> {formatReading(chain.t, lab.scene.duration / 10)} s
          </div>
          <ChainPicture
            {...{ chain, scale, size }}
            scene={lab.scene}
            format={large ? format : null}
          />
          <figcaption>
            Σp <strong>{describeTotal(chain, largest > least ? largest : 1)}</strong>
          </figcaption>
        </figure>
      ))}
      <IconButton
        small
        icon={large ? "shrink" : "fit"}
        name={large ? "Shrink the diagram" : "Enlarge the diagram"}
        onClick={() => setLarge(!large)}
      />
    </div>
  );
}
