import type { Setup } from "../../../../physics/index.ts";
import type { ImpactAnalysis, Law } from "../analysis.ts";
import type { ImpactFormat } from "./format.ts";
import { frictionWorking } from "./friction.ts";
import { heldStickWorking, heldWorking } from "./joints.ts";
import { gradientWorking } from "./gradient.ts";
import { lineWorking } from "./line.ts";
import { balanceWorking, softWorking, stickWorking } from "./momentum.ts";
import type { WorkingStep } from "./steps.ts";

type Working = (analysis: ImpactAnalysis, write: ImpactFormat, setup: Setup) => WorkingStep[];

const WORKINGS: Record<Law, Working> = {
  line: lineWorking,
  gradient: gradientWorking,
  friction: frictionWorking,
  stick: stickWorking,
  held: heldWorking,
  "held stick": heldStickWorking,
  soft: softWorking,
  explosion: balanceWorking,
  together: balanceWorking,
};

/** An impact worked out as on a blackboard. Every result in it is the run's own. */
export function workingOf(setup: Setup, analysis: ImpactAnalysis, write: ImpactFormat) {
  return WORKINGS[analysis.law](analysis, write, setup);
}

/** Says what else acted during an impact, if anything did. */
function otherCausesNote({
  law,
  impulse,
  impulses,
  closed,
  jointed,
  source,
}: ImpactAnalysis): string | null {
  if (source === "explosion") return "An explosion adds energy during this touch.";
  if (source) {
    return "The run starts with a bumper already squashed, so this is only the rest of a touch. The bumper gives back energy that it held at the start.";
  }
  if (law === "explosion") {
    return "An explosion pushes the balls apart. It adds energy, so restitution plays no part.";
  }
  if (law === "soft") {
    const straight =
      "The instant formulas match it only head-on, with nothing else acting meanwhile.";
    return `This bumper's touch takes time: “before” is its start and “after” its end. ${straight}`;
  }
  if (law === "held" || law === "held stick") {
    return "A joint to something fixed takes part in this impact, so the total momentum need not be kept.";
  }
  if (closed && impulses.length === 1) {
    return law === "together"
      ? "No short formula gives this impact, so only its balance of momentum is shown."
      : null;
  }
  if (jointed && law === "together") {
    return "Joints take part in this impact. Their impulses and the contacts’ are solved together, so no two-body formula applies.";
  }
  const who =
    impulses.length > 1
      ? `${impulses.length} impulses act at this one instant.`
      : "Other contacts, too gentle or lasting to be listed, act at this instant.";
  if (law === "together") {
    return `${who} They are solved together, so the two-body formula does not apply to this one alone.`;
  }
  const place =
    impulses.length > 1 ? `number ${impulses.indexOf(impulse) + 1} of them` : "this impulse";
  return `${who} The table spans them all. The working is for ${place} alone, with the velocities handed on to it.`;
}

/** What a reader must know for the table and the working to be true. */
export function caveatsOf(setup: Setup, analysis: ImpactAnalysis): string[] {
  const { frameJumps, frameTurns } = analysis;
  const notes = [
    otherCausesNote(analysis),
    setup.method === "fixed-step" &&
      "Fixed steps find an impact late, as an overlap. The bodies are pushed apart first, and the law is applied there.",
    analysis.keptInLab &&
      "These numbers are in the lab frame, where that joint is at rest. The stage’s differ.",
    frameJumps &&
      "The chosen frame changes its velocity in this impact, and the stage goes with it. These numbers stay in the inertial frame that moved with it just before.",
    frameTurns && "The chosen frame turns. These numbers use its axes at this instant, held still.",
  ];
  return notes.filter((note) => typeof note === "string");
}
