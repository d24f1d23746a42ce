import { useLab } from "../../../src/store/store.ts";
import { onDemand } from "../../controls/on-demand.tsx";
import "./visit.css";

const Visiting = onDemand(() => import("./Visiting.tsx"));

export function VisitBar() {
  const arriving = useLab((lab) => lab.arriving);
  const away = useLab((lab) => lab.visit !== null || lab.embedded);
  const embedded = useLab((lab) => lab.embedded);
  return (
    <div className="visit" data-embedded={embedded} data-arriving={arriving}>
      {arriving && <p role="status">Opening the link…</p>}
      {away && !arriving && <Visiting />}
    </div>
  );
}
