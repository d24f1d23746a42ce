import { useState } from "react";
import { Announcer } from "../components/access/Announcer.tsx";
import { AssignmentBar } from "../components/assignment/AssignmentBar.tsx";
import { Charts } from "../components/charts/Charts.tsx";
import { Transport } from "../components/controls/transport/Transport.tsx";
import { Guard } from "../components/Guard.tsx";
import { Header } from "../components/header/Header.tsx";
import { Notices } from "../components/header/Notices.tsx";
import { LessonBar } from "../components/lessons/LessonBar.tsx";
import { Panels } from "../components/panels/Panels.tsx";
import { SheetSlot } from "../components/panels/Sheet.tsx";
import { Covers } from "../components/present/Covers.tsx";
import { followDisplay } from "../components/present/follow-display.ts";
import { useRunKeys } from "../components/present/use-run-keys.ts";
import { VisitBar } from "../components/share/VisitBar.tsx";
import { Stage } from "../components/stage/Stage.tsx";
import { useEditKeys } from "../components/use-edit-keys.ts";
import { isConcealed } from "../src/store/lesson-slice.ts";
import { useLab } from "../src/store/store.ts";
import "./layout.css";
import "../components/present/present.css";
import "./preferences.css";

followDisplay();

export function App() {
  useEditKeys();
  useRunKeys();
  // A prediction's question takes the charts' place.
  const charts = useLab((lab) => lab.presentedCharts || isConcealed(lab));
  const tables = useLab((lab) => lab.presentedTables);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  return (
    <div className="app">
      <Header />
      <VisitBar />
      <LessonBar />
      <AssignmentBar />
      <main className="lab" data-charts={charts} data-tables={tables}>
        <Guard name="stage">
          <Stage />
        </Guard>
        <div className="lab-transport">
          <Transport />
        </div>
        <Guard name="tables">
          <SheetSlot value={slot}>
            <Panels />
          </SheetSlot>
        </Guard>
        <div className="lab-side">
          <div ref={setSlot} className="lab-sheet" />
          <div className="lab-charts">
            <Guard name="charts">
              <Charts />
            </Guard>
          </div>
        </div>
      </main>
      <Notices />
      <Covers />
      <Announcer />
    </div>
  );
}
