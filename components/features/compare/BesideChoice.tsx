import type { Beside } from "../../../src/run/comparison.ts";
import { shownName } from "../../../src/analysis/charts/pin-names.ts";
import { useLab } from "../../../src/store/store.ts";
import { Choice } from "./Choice.tsx";

/** Chooses the run on the second stage. */
export function BesideChoice() {
  const { mode, beside: shown } = useLab((lab) => lab.comparison);
  const sweepRuns = useLab((lab) => lab.compared.sweepRuns);
  const pins = useLab((lab) => lab.pins);
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  const scene = useLab((lab) => lab.scene);
  const setComparison = useLab((lab) => lab.setComparison);
  const option = (name: string, beside: Beside | null) => ({
    name,
    chosen: JSON.stringify(beside) === JSON.stringify(shown),
    choose: () => setComparison({ beside }),
  });
  const options = [
    option("None", null),
    ...(mode === "twin" ? [option("Twin", { kind: "twin" })] : []),
    ...sweepRuns.map(({ name }, index) => option(name, { kind: "sweep", index })),
    ...pins.map((pin) =>
      option(shownName(pin, { scene, pins, hiddenBall }), { kind: "pin", id: pin.id }),
    ),
  ];
  return <Choice label="Second stage" options={options} />;
}
