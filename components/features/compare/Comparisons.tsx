import { Tabs } from "radix-ui";
import { isSolid } from "../../../physics/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { GalleryButton } from "../gallery/GalleryButton.tsx";
import { BesideChoice, Differences } from "./SecondRun.tsx";
import { SweepForm } from "./Sweep.tsx";
import { TwinForm } from "./Twin.tsx";
import "./compare.css";

function pinBeside(): void {
  const { pinRun, setComparison } = useLab.getState();
  const id = pinRun();
  if (id !== null) setComparison({ beside: { kind: "pin", id } });
}

function TwoRuns() {
  const anyPins = useLab((lab) => lab.pins.length > 0);
  const paired = useLab((lab) => lab.comparison.beside !== null);
  return (
    <>
      <div className="compare-row">
        <Button small variant={paired ? "plain" : "primary"} onClick={pinBeside}>
          Keep a copy beside it
        </Button>
        <GalleryButton small purpose="compare">
          Another scene
        </GalleryButton>
        {anyPins && (
          <span className="compare-row">
            <span className="form-caption">Second stage</span>
            <BesideChoice />
          </span>
        )}
      </div>
      {!paired && (
        <p className="form-note form-line">
          Put a copy of this run on a second stage, change one thing, and play both together.
        </p>
      )}
      <Differences />
    </>
  );
}

const MODES = [
  { mode: "runs", name: "Two runs", Form: TwoRuns },
  { mode: "sweep", name: "Sweep", Form: SweepForm },
  { mode: "twin", name: "Twin", Form: TwinForm },
] as const;

export default function Comparisons() {
  const chosen = useLab((lab) => lab.comparison.mode);
  const solid = useLab((lab) => isSolid(lab.scene));
  if (solid)
    return (
      <div className="form form-tight compare">
        <TwoRuns />
      </div>
    );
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
