import type { Setup } from "../../../physics/index.ts";
import { balanceSteps } from "./balance-working.ts";
import type { Figures } from "./figures.ts";
import { gradientWorking } from "./gradient-working.ts";
import { pairWorking, wallWorking } from "./line-working.ts";
import { softWorking } from "./soft-working.ts";
import type { Step } from "./steps.ts";
import { stickWorking } from "./stick-working.ts";
import type { Study } from "./study.ts";

export function workingOf(setup: Setup, study: Study, write: Figures): Step[] {
  const { law, blow } = study;
  if (law === "line") return (blow.b.kind === "wall" ? wallWorking : pairWorking)(study, write);
  if (law === "gradient") return gradientWorking(study, write);
  if (law === "stick") return stickWorking(study, write);
  return law === "soft" ? softWorking(setup, study, write) : balanceSteps(study, write);
}

function companyNote({ law, blow, blows, closed, source }: Study): string | null {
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
  if (closed && blows.length === 1 && law !== "together") return null;
  const who =
    blows.length > 1
      ? `${blows.length} impulses act at this one instant.`
      : "Other contacts, too gentle or lasting to be listed, act at this instant.";
  if (law === "together") {
    return `${who} They are solved together, so the two-body formula does not apply to this one alone.`;
  }
  const place = blows.length > 1 ? `number ${blows.indexOf(blow) + 1} of them` : "this impulse";
  return `${who} The table spans them all. The working is for ${place} alone, with the velocities handed on to it.`;
}

/** What a reader must know for the table and the working to be true. */
export function caveatsOf(setup: Setup, study: Study): string[] {
  const { frameJumps, frameTurns } = study;
  const notes = [
    companyNote(study),
    setup.method === "fixed-step" &&
      "Fixed steps find an impact late, as an overlap. The bodies are pushed apart first, and the law is applied there.",
    frameJumps &&
      "The chosen frame changes its velocity in this impact, and the stage goes with it. These numbers stay in the inertial frame that moved with it just before.",
    frameTurns && "The chosen frame turns. These numbers use its axes at this instant, held still.",
  ];
  return notes.filter((note) => typeof note === "string");
}
