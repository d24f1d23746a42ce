import { useState } from "react";
import { useStore } from "zustand";
import type { Vector } from "../../../physics/index.ts";
import { formatReading } from "../../../src/scene/edits/readings.ts";
import { directionOf } from "../../../src/analysis/instruments/geometry.ts";
import { largestOf, sharedScale } from "../../../src/analysis/instruments/chain-layout.ts";
import { chainsOf, type Chain } from "../../../src/analysis/instruments/tip-to-tail.ts";
import { hasMystery } from "../../../src/analysis/visibility/policy.ts";
import { HIDDEN } from "../../../src/text/quantities.ts";
import { Button } from "../../controls/Button.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { useThrottledLab } from "../../controls/use-throttled-lab.ts";
import { useStage } from "../stage-context.ts";
import { ChainPicture } from "./ChainPicture.tsx";

const SMALL: Vector = [160, 88];
const LARGE: Vector = [240, 180];

function describeTotal({ total }: Chain, scale: number): string {
  const size = Math.hypot(...total);
  const direction = size > 1e-9 * scale ? `, ${formatReading(directionOf(total), 100, 0)}°` : "";
  return `${formatReading(size, scale)} kg·m/s${direction}`;
}

/** The momenta tip to tail, before the latest impact and now, on one scale. */
export function MomentumDiagram() {
  const lab = useThrottledLab();
  const log = useStore(useStage().bench.shown, (shown) => shown.log);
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
      <Button
        small
        variant="quiet"
        aria-label={large ? "Shrink the diagram" : "Enlarge the diagram"}
        onClick={() => setLarge(!large)}
      >
        <Icon name={large ? "shrink" : "fit"} />
      </Button>
    </div>
  );
}
