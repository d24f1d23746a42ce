import { useEffect } from "react";
import { useLab } from "../src/store/store.ts";
import { isEditorOnShow } from "../src/store/writing.ts";
import { onDemand } from "../components/controls/on-demand.tsx";
import { Announcer } from "../components/features/accessibility/Announcer.tsx";
import { Header } from "../components/layout/Header.tsx";
import { Covers } from "../components/features/presentation/Covers.tsx";
import { followDisplay } from "../components/features/presentation/follow-display.ts";
import { VisitBar } from "../components/features/share/VisitBar.tsx";
import { listenToKeys } from "../components/layout/keys.ts";
import { Workspace } from "../components/layout/Workspace.tsx";
import "./layout.css";
import "../components/features/presentation/present.css";
import "./preferences.css";

const LessonBar = onDemand(() => import("../components/features/lessons/LessonBar.tsx"));
const WritingBar = onDemand(() => import("../components/features/writing/WritingBar.tsx"));

followDisplay();

function Bars() {
  const predicting = useLab((lab) => lab.prediction !== null);
  const writing = useLab(isEditorOnShow);
  return (
    <>
      {writing ? <WritingBar /> : <VisitBar />}
      {predicting && <LessonBar />}
    </>
  );
}

export function App() {
  useEffect(listenToKeys, []);
  return (
    <div className="app">
      <Header />
      <Bars />
      <Workspace />
      <Covers />
      <Announcer />
    </div>
  );
}
