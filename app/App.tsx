import { useEffect } from "react";
import { Announcer } from "../components/features/accessibility/Announcer.tsx";
import { AssignmentBar } from "../components/features/assignment/AssignmentBar.tsx";
import { Header } from "../components/layout/Header.tsx";
import { Notices } from "../components/controls/Notices.tsx";
import { LessonBar } from "../components/features/lessons/LessonBar.tsx";
import { Covers } from "../components/features/presentation/Covers.tsx";
import { followDisplay } from "../components/features/presentation/follow-display.ts";
import { VisitBar } from "../components/features/share/VisitBar.tsx";
import { listenToKeys } from "../components/layout/keys.ts";
import { Workspace } from "../components/layout/Workspace.tsx";
import "./layout.css";
import "../components/features/presentation/present.css";
import "./preferences.css";

followDisplay();

export function App() {
  useEffect(listenToKeys, []);
  return (
    <div className="app">
      <Header />
      <VisitBar />
      <LessonBar />
      <AssignmentBar />
      <Workspace />
      <Notices />
      <Covers />
      <Announcer />
    </div>
  );
}
