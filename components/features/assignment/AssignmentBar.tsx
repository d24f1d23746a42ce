import { useEffect } from "react";
import { useLab } from "../../../src/store/store.ts";
import { onDemand } from "../../controls/on-demand.tsx";

const Brief = onDemand(() => import("./Brief.tsx"));

export function AssignmentBar() {
  const assignment = useLab((lab) => lab.assignment);
  const sceneEpoch = useLab((lab) => lab.sceneEpoch);
  const arriving = useLab((lab) => lab.arriving);
  // Fetched while a link is still being read, which saves a round trip on a slow network.
  useEffect(() => {
    if (arriving) void Promise.allSettled([import("./Brief.tsx")]);
  }, [arriving]);
  return assignment && <Brief key={sceneEpoch} assignment={assignment} />;
}
