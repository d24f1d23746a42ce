import "./theme.css";
import { createRoot } from "react-dom/client";
import { saveScene } from "../components/controls/download.ts";
import { keepOnDevice, reportMissingParts } from "../src/features/offline/offline.ts";
import { setWorkerScript } from "../src/run/job-worker.ts";
import type { Scene } from "../src/scene/scene.ts";
import { useLab } from "../src/store/store.ts";
import { App } from "./App.tsx";
import { wireLab } from "./wiring.ts";
import PhysicsWorker from "./physics.worker.ts?worker&inline";

function offerFile(message: string, scene: Scene): void {
  useLab.getState().notify(message, { label: "Save as a file", run: () => saveScene(scene) });
}

setWorkerScript(PhysicsWorker);
reportMissingParts(useLab);
const wired = wireLab(offerFile);
keepOnDevice(useLab);
const root = document.getElementById("root");
if (root) void wired.then(() => createRoot(root).render(<App />));
