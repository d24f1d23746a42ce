import { useEffect, useState } from "react";
import { useLab } from "../src/store/store.ts";
import { FrameMenu, FrameLabel } from "../components/features/frames/FrameControls.tsx";
import { StageKeyboard } from "../components/features/accessibility/StageKeyboard.tsx";
import { Announcer } from "../components/features/accessibility/Announcer.tsx";
import { AssignmentBar } from "../components/features/assignment/AssignmentBar.tsx";
import { Charts } from "../components/layout/Charts.tsx";
import { Transport } from "../components/layout/Transport.tsx";
import { Guard } from "../components/controls/Guard.tsx";
import { Header } from "../components/layout/Header.tsx";
import { Notices } from "../components/controls/Notices.tsx";
import { LessonBar } from "../components/features/lessons/LessonBar.tsx";
import { Panels } from "../components/layout/Panels.tsx";
import { SheetSlot } from "../components/controls/Sheet.tsx";
import { Covers } from "../components/features/presentation/Covers.tsx";
import { followDisplay } from "../components/features/presentation/follow-display.ts";
import { VisitBar } from "../components/features/share/VisitBar.tsx";
import { Stage } from "../components/stage/Stage.tsx";
import { listenToKeys } from "../components/layout/keys.ts";
import "./layout.css";
import "../components/features/presentation/present.css";
import "./preferences.css";

followDisplay();

export function App() {
  useEffect(listenToKeys, []);
  // A prediction's question takes the charts' place.
  const charts = useLab((lab) => lab.presentedCharts || lab.concealed);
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
          <Stage
            keyboard={<StageKeyboard />}
            frameMenu={<FrameMenu />}
            frameLabel={<FrameLabel />}
          />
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
