import { useLab } from "../../../src/store/store.ts";
import { onDemand } from "../../controls/on-demand.tsx";

const Comparisons = onDemand(() => import("./Comparisons.tsx"));

export function ComparePanel() {
  const concealed = useLab((lab) => lab.concealed);
  if (concealed) return <p className="form-note">Hidden until the prediction is revealed.</p>;
  return <Comparisons />;
}
