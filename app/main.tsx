import "./theme.css";
import { createRoot } from "react-dom/client";
import { saveScene } from "../components/controls/download.ts";
import { keepLessonProgress } from "../src/features/lessons/resume.ts";
import { keepOnDevice, reportMissingParts } from "../src/features/offline/offline.ts";
import type { Scene } from "../src/scene/scene.ts";
import { followAddress } from "../src/features/share/follow-address.ts";
import { resumeWork } from "../src/features/share/own-scenes.ts";
import { useLab } from "../src/store/store.ts";
import { App } from "./App.tsx";

function offerFile(message: string, scene: Scene): void {
  useLab.getState().notify(message, { label: "Save as a file", run: () => saveScene(scene) });
}

async function start(): Promise<void> {
  reportMissingParts(useLab);
  await resumeWork(useLab, offerFile);
  keepLessonProgress(useLab);
  followAddress(useLab);
  keepOnDevice(useLab);
  const root = document.getElementById("root");
  if (root) createRoot(root).render(<App />);
}

void start();
