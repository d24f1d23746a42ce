import { lazy, Suspense } from "react";
import { useLab } from "../../../src/store/store.ts";
import "./visit.css";

const Visiting = lazy(() => import("./Visiting.tsx"));

export function VisitBar() {
  const arriving = useLab((lab) => lab.arriving);
  const away = useLab((lab) => lab.visit !== null || lab.embedded);
  const embedded = useLab((lab) => lab.embedded);
  return (
    <div className="visit" data-embedded={embedded} data-arriving={arriving}>
      {arriving && <p role="status">Opening the link…</p>}
      <Suspense>{away && !arriving && <Visiting />}</Suspense>
    </div>
  );
}
