import { Tabs } from "radix-ui";
import { useLab } from "../../../src/store/store.ts";
import { SweepForm } from "./SweepForm.tsx";
import { TwinForm } from "./TwinForm.tsx";
import { TwoRuns } from "./TwoRuns.tsx";
import "./compare.css";

const MODES = [
  { mode: "runs", name: "Two runs", Form: TwoRuns },
  { mode: "sweep", name: "Sweep", Form: SweepForm },
  { mode: "twin", name: "Twin", Form: TwinForm },
] as const;

export default function Comparisons() {
  const chosen = useLab((lab) => lab.comparison.mode);
  function choose(value: string) {
    const { setComparison, showSheet } = useLab.getState();
    setComparison({ mode: MODES.find(({ mode }) => mode === value)?.mode ?? chosen });
    showSheet(true);
  }
  return (
    <Tabs.Root className="world" orientation="vertical" value={chosen} onValueChange={choose}>
      <Tabs.List className="world-sections compare-modes" aria-label="Ways to compare">
        {MODES.map(({ mode, name }) => (
          <Tabs.Trigger key={mode} value={mode}>
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {MODES.map(({ mode, Form }) => (
        <Tabs.Content key={mode} value={mode} className="form form-tight compare">
          <Form />
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
