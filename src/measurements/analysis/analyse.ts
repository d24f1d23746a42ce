import { hasSeparateSensors, withSecondFlipped, type MeasuredRun } from "../measured-run.ts";
import { isBurst } from "./bursts.ts";
import { findImpacts, type Findings } from "./find-impacts.ts";
import { glideEnd } from "./flights.ts";
import { FEWEST_FITTED, measureImpact, type MeasuredImpact } from "./measure-impact.ts";
import { neglectsFriction, shortened } from "./methods.ts";
import { at, describeBurst, describeGlimpse, describeGlitches, warningsAbout } from "./warnings.ts";
import type { Windows } from "./window-fit.ts";

/** Two flights of four points. */
const FEWEST_ROWS = 8;
/** × the closing speed. Bodies whose velocities have changed by less are still gliding. */
const GLIDING = 0.2;

/** What the user has said about a run. Whatever is left out is worked out from the data. */
export interface Choices {
  /** In kg, one a body. */
  masses?: number[] | null;
  /** Whether to reverse the second sensor. */
  flipped?: boolean | null;
  /** Fit parabolas to whole flights and carry them on to the impact, which allows for friction. */
  friction?: boolean;
  /** One pair an impact, in place of those that were found. */
  windows?: Windows[] | null;
}

export interface Analysis {
  /** As analysed: without its glitches, and with the second sensor reversed if `flipped`. */
  run: MeasuredRun;
  flipped: boolean;
  /** Every pair of windows, also those that could not be fitted. */
  windows: Windows[];
  impacts: MeasuredImpact[];
  /** The whole flights on each side of every impact that was found. */
  flights: Windows[];
  masses: number[] | null;
  warnings: string[];
}

function sensorWarnings(facesBack: boolean, flipped: boolean): string[] {
  if (!facesBack) return [];
  const cause = "Sensor 2 seems to face the other way from sensor 1";
  return [flipped ? `${cause}, so sensor 2 was flipped.` : `${cause}, but is not flipped.`];
}

/** `findings` may be kept while the choices change. */
export function analyseRun(
  measured: MeasuredRun,
  choices: Choices = {},
  findings: Findings = findImpacts(measured),
): Analysis {
  const { facesBack, glimpses, glitches, rows } = findings;
  const flipped = hasSeparateSensors(measured) && (choices.flipped ?? facesBack);
  const run = flipped ? withSecondFlipped(glitches.run) : glitches.run;
  const masses = choices.masses?.length === run.tracks.length ? choices.masses : null;
  const [own, reversed] = [flipped, !flipped].map((back) =>
    back ? findings.flipped : findings.straight,
  );
  // A sensor that is set the wrong way keeps its windows, so that the warnings show why it is wrong.
  const found = own.length === 0 && reversed.length > 0 ? reversed : own;
  const byLines = choices.friction ? [] : found.filter(neglectsFriction);
  const windows =
    choices.windows ??
    found.map((whole) => (byLines.includes(whole) ? shortened(run, whole.windows) : whole.windows));

  const impacts: MeasuredImpact[] = [];
  const warnings = [...describeGlitches(glitches), ...sensorWarnings(facesBack, flipped)];
  for (const pair of windows) {
    const rival = byLines.find(({ t }) => t.value > pair.before[0] && t.value < pair.after[1]);
    const bent = found === own ? rival?.encounter : null;
    const impact = measureImpact(run, pair, { mayBend: !rival, masses, rival: bent });
    const near = `The windows near ${at(pair.before[1])}`;
    if (!impact) {
      warnings.push(`${near} hold too few points: each needs ${FEWEST_FITTED}.`);
    } else if (impact.closing.value > 0 && Number.isFinite(impact.restitution.uncertainty)) {
      impacts.push(impact);
      warnings.push(...warningsAbout(impact, masses));
      if (isBurst(run, impact)) warnings.push(describeBurst(impact));
    } else {
      const hint = found === own ? "" : " Check which way the sensors face.";
      warnings.push(`${near} show no approach, so they give no restitution.${hint}`);
    }
  }
  warnings.push(...glimpses.map(describeGlimpse));
  if (rows < FEWEST_ROWS) {
    warnings.push(`There are too few points to find an impact: ${rows} with every position known.`);
  }
  const flights = found.map(({ closing, windows: { before, after } }): Windows => {
    const end = glideEnd(findings.flights, after[1], GLIDING * closing.value);
    return { before, after: [after[0], end] };
  });
  return { run, flipped, windows, impacts, flights, masses, warnings };
}
