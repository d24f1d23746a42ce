import { lazy, Suspense } from "react";
import { useLab } from "../../../src/store/store.ts";

const Comparisons = lazy(() => import("./Comparisons.tsx"));

export function ComparePanel() {
  const concealed = useLab((lab) => lab.concealed);
  if (concealed) return <p className="form-note">Hidden until the prediction is revealed.</p>;
  return (
    <Suspense>
      <Comparisons />
    </Suspense>
  );
}
