import "./theme.css";
import { createRoot } from "react-dom/client";
import { keepOnDevice } from "../src/offline/keep-on-device.ts";
import { followAddress } from "../src/share/follow-address.ts";
import { keepSceneSaved } from "../src/store/autosave.ts";
import { useLab } from "../src/store/store.ts";
import { App } from "./App.tsx";

const { scene, setup, startRun } = useLab.getState();
startRun(scene, setup, 0);
keepSceneSaved(useLab);
followAddress(useLab);
keepOnDevice(useLab);

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
