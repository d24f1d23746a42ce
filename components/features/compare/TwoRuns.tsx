import { useLab } from "../../../src/store/store.ts";
import { CompareMenu } from "../charts/CompareMenu.tsx";
import { Button } from "../../controls/Button.tsx";
import { BesideChoice } from "./BesideChoice.tsx";
import { Differences } from "./Differences.tsx";

function pinBeside(): void {
  const { pinRun, setComparison } = useLab.getState();
  const id = pinRun();
  if (id !== null) setComparison({ beside: { kind: "pin", id } });
}

export function TwoRuns() {
  const anyPins = useLab((lab) => lab.pins.length > 0);
  const paired = useLab((lab) => lab.comparison.beside !== null);
  return (
    <>
      <div className="compare-row">
        <Button small variant={paired ? "plain" : "primary"} onClick={pinBeside}>
          Keep a copy beside it
        </Button>
        <CompareMenu small label="Another scene" />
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
