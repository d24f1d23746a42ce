import { startThrows, throwing } from "../../../src/features/throws/throwing.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";

function throwIt(): void {
  const { scene, pause, showTab, setCharts } = useLab.getState();
  pause();
  setCharts({ enlarged: null });
  showTab("Throws");
  throwing.setState({ count: 1000 });
  startThrows(scene);
}

/** Under the stage. The tab that it opens has a button of its own. */
export default function ThrowButton() {
  const open = useLab((lab) => lab.tab === "Throws");
  if (open) return null;
  return (
    <Button style={{ flex: "none" }} onClick={throwIt}>
      Throw it 1,000 times
    </Button>
  );
}
