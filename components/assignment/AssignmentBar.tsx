import { lazy, Suspense } from "react";
import { useLab } from "../../src/store/store.ts";

const Brief = lazy(() => import("./Brief.tsx"));

export function AssignmentBar() {
  const assignment = useLab((lab) => lab.assignment);
  const openings = useLab((lab) => lab.openings);
  return <Suspense>{assignment && <Brief key={openings} assignment={assignment} />}</Suspense>;
}
