import { useLab } from "../../../src/store/store.ts";
import { hasMystery } from "../../../src/analysis/visibility/policy.ts";
import { Invitation } from "./Invitation.tsx";
import { Workbench } from "./Workbench.tsx";
import "./data.css";

export default function DataPanel() {
  const measurement = useLab((lab) => lab.scene.measurement);
  const concealed = useLab((lab) => lab.concealed);
  const secret = useLab(hasMystery);
  const assigned = useLab((lab) => lab.assignment !== null);
  if (concealed) return <p className="data-hint">Hidden until the prediction is revealed.</p>;
  if (secret || (assigned && !measurement)) {
    return <p className="data-hint">Leave the assignment to work with a measurement.</p>;
  }
  if (!measurement) return <Invitation />;
  return <Workbench measurement={measurement} />;
}
