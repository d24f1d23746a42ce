import { lazy, Suspense } from "react";

const Comparisons = lazy(() => import("./Comparisons.tsx"));

export function ComparePanel() {
  return (
    <Suspense>
      <Comparisons />
    </Suspense>
  );
}
