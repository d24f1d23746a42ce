// Importing this file lets `Simulation` run scenes in three dimensions.
import { provideSolidEngine } from "./simulation.ts";
import { type SavedSolid, SolidEngine } from "./solid/engine.ts";

provideSolidEngine((setup, saved) => new SolidEngine(setup, saved as SavedSolid | undefined));
