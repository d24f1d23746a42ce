import "./theme.css";
import { createRoot } from "react-dom/client";
import { keepSceneSaved } from "../src/store/autosave.ts";
import { useLab } from "../src/store/store.ts";
import { App } from "./App.tsx";

const { scene, setup, startRun } = useLab.getState();
startRun(scene, setup, 0);
keepSceneSaved(useLab);

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
