import type { ReactNode } from "react";
export default function PredictionSide({ charts }: { charts: ReactNode }) {
  return charts;
}
