import { isSolid } from "../../../physics/index.ts";
import { apparatusIn } from "../../scene/consistency.ts";
import { hasForces } from "../../scene/edits/scene-edits.ts";
import type { Scene } from "../../scene/scene.ts";
import { timeResolution } from "../../run/clock.ts";
import { kindBesidesBalls } from "../../scene/kinds/index.ts";

export interface OtherMethod {
  /** As a menu offers it. */
  label: string;
  /** As its pinned run is named. */
  name: string;
  /** To be passed through the loader. */
  input: object;
}

function formatStep(step: number): string {
  return step >= 1e-4 && step < 1 ? `${Number((step * 1000).toPrecision(3))} ms` : `${step} s`;
}

/** The same scene by each method that would compute it differently. */
export function otherMethods(scene: Scene): OtherMethod[] {
  if (scene.bumper || isSolid(scene) || apparatusIn(scene)) return [];
  const step = scene.step ?? timeResolution(scene.duration);
  const methods: OtherMethod[] = [];
  if (scene.method !== "exact" || scene.integrator !== "rk4") {
    const input = { ...scene, method: "exact", integrator: "rk4", step: undefined };
    methods.push({ label: "exact method", name: "Exact", input });
  }
  if (scene.method === "exact") {
    const input = { ...scene, method: "fixed-step", step };
    methods.push({ label: "fixed step", name: `Fixed ${formatStep(step)}`, input });
  }
  const integrated = kindBesidesBalls(scene) !== undefined || hasForces(scene);
  if (integrated && scene.integrator === "rk4") {
    const input = { ...scene, integrator: "euler", step };
    methods.push({ label: "Euler", name: `Euler ${formatStep(step)}`, input });
  }
  return methods;
}
