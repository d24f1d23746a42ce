import { lazy, Suspense } from "react";

const Equations = lazy(() => import("./Equations.tsx"));

export function EquationsPanel() {
  return (
    <Suspense>
      <Equations />
    </Suspense>
  );
}
