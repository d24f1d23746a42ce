import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { CompareMenu } from "./CompareMenu.tsx";
import { LineSample, PinChip } from "./PinChip.tsx";
import "./pins.css";

export function PinBar() {
  const pins = useLab((lab) => lab.pins);
  const pinRun = useLab((lab) => lab.pinRun);
  const roomForKey = pins.length < 2 && pins.every(({ name }) => name.length <= 14);
  return (
    <div className="pin-bar" role="group" aria-label="Runs on the charts" data-pins={pins.length}>
      <div className="pin-list">
        {roomForKey && (
          <span className="pin-this-run">
            <LineSample /> This run
          </span>
        )}
        {pins.map((pin) => (
          <PinChip key={pin.id} pin={pin} />
        ))}
      </div>
      <div className="pin-actions">
        <Button title="Keep this run’s curves on the charts" onClick={() => pinRun()}>
          Pin run
        </Button>
        <CompareMenu />
      </div>
    </div>
  );
}
