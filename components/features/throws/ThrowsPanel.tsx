import { useStore } from "zustand";
import { type DieShape, shapeOf, withShape } from "../../../src/features/throws/die.ts";
import { LARGEST_SEED, MOST_THROWS } from "../../../src/features/throws/tally.ts";
import {
  cancelThrows,
  nextSeed,
  startThrows,
  throwing,
} from "../../../src/features/throws/throwing.ts";
import { bodyLabel } from "../../../src/scene/kinds/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { formatCount } from "../../../src/text/readings.ts";
import { Button } from "../../controls/Button.tsx";
import { announce, Field, Quantity } from "../../controls/Fields.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { Sheet } from "../../controls/Sheet.tsx";
import { FaceCounts } from "./FaceCounts.tsx";
import { obstacleToThrows } from "./obstacle.ts";

const SHAPES = [
  { value: "fair", label: "Cube", title: "A uniform cube" },
  { value: "loaded", label: "Loaded", title: "A cube with a weight behind its 1" },
  { value: "brick", label: "Brick", title: "With sides in the ratio 13 : 20 : 23" },
] as const;

function setWhole(key: "count" | "seed", least: number, most: number) {
  return (value: number) => {
    if (Number.isInteger(value) && value >= least && value <= most) {
      return throwing.setState({ [key]: value });
    }
    return `Type a whole number from ${least} to ${formatCount(most)}.`;
  };
}

function clearSeed(): null {
  throwing.setState({ seed: undefined });
  return null;
}

function throwAgain(): void {
  const { scene, pause, showSheet } = useLab.getState();
  pause();
  showSheet(true);
  startThrows(scene);
}

/** `die` is its number among the blocks. */
export default function ThrowsPanel({ die }: { die: number }) {
  const shape = useLab(({ scene }) => scene.blocks?.[die] && shapeOf(scene.blocks[die]));
  const name = useLab(({ scene }) => bodyLabel({ kind: "block", index: die }, scene));
  const obstacle = useLab(obstacleToThrows);
  const state = useStore(throwing);
  const { count, seed, busy } = state;
  const reshape = (to: DieShape) => useLab.getState().editScene((now) => withShape(now, die, to));
  return (
    <div className="form">
      <Field name={name}>
        <Segmented<DieShape | "">
          label="Kind of die"
          options={SHAPES}
          value={shape ?? ""}
          onChange={(to) => to && announce(reshape(to))}
        />
      </Field>
      <Quantity name="Throws" whole value={count} onCommit={setWhole("count", 1, MOST_THROWS)} />
      <Quantity
        name="Seed"
        whole
        value={seed}
        placeholder={String(nextSeed(state))}
        onCommit={setWhole("seed", 0, LARGEST_SEED)}
        onClear={clearSeed}
      />
      <Button
        variant={busy ? "plain" : "primary"}
        disabled={!busy && obstacle !== null}
        onClick={busy ? cancelThrows : throwAgain}
      >
        {busy ? "Stop" : `Throw it ${count === 1 ? "once" : `${formatCount(count)} times`}`}
      </Button>
      <p className="form-note form-line">
        {obstacle ??
          `Each throw sends ${name} off at random, with its own speed and rate of spin. To compare, change it and throw again.`}
      </p>
      <Sheet title="Throws">
        <FaceCounts />
      </Sheet>
    </div>
  );
}
