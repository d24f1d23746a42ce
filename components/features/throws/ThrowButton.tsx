import { startThrows, throwing } from "../../../src/features/throws/throwing.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { obstacleToThrows } from "./obstacle.ts";

function throwIt(): void {
  const { scene, pause, showTab, setCharts } = useLab.getState();
  pause();
  setCharts({ enlarged: null });
  showTab("Throws");
  throwing.setState({ count: 1000 });
  startThrows(scene);
}

/** Under the stage, for a lone die that may come to rest. Otherwise its tab is the way in. */
export default function ThrowButton() {
  const shown = useLab(
    (lab) =>
      lab.tab === null &&
      lab.scene.blocks?.filter(({ pips }) => pips).length === 1 &&
      !obstacleToThrows(lab),
  );
  if (!shown) return null;
  return (
    <Button style={{ flex: "none" }} onClick={throwIt}>
      Throw it 1,000 times
    </Button>
  );
}
