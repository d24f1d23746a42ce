import { Command, CommanderError, Option } from "commander";
import { LARGEST_SEED, MOST_THROWS } from "../features/throws/tally.ts";
import { RANGES } from "../scene/fields/limits.ts";
import { parseUnambiguous } from "../text/numbers.ts";
import { quote } from "../scene/fields/scene-error.ts";
import { inWords, likelyWord } from "../text/words.ts";
import { withFitOptions } from "./fit-options.ts";
import { fit } from "./fit.ts";
import { InputError } from "./input.ts";
import { listScenes } from "./scenes.ts";
import { OutputClosed } from "./output.ts";
import { roll, ROLL_FORMATS, type RollOptions } from "./roll.ts";
import { FORMATS, run, type RunOptions } from "./run.ts";
import { serve, USUAL_PORT, type ServeOptions } from "./serve.ts";

const EXIT_BAD_INPUT = 2;

function numberOption(flag: string, wanted: string, accepts: (value: number) => boolean) {
  return (text: string): number => {
    const value = parseUnambiguous(text);
    if (value !== null && accepts(value)) return value;
    throw new InputError(`${flag} must be ${wanted}, not ${quote(text)}.`);
  };
}

function wholeOption(flag: string, least: number, most: number) {
  const accepts = (value: number) => Number.isInteger(value) && value >= least && value <= most;
  return numberOption(flag, `a whole number from ${least} to ${most}`, accepts);
}

const readPort = wholeOption("--port", 0, 65535);
const readThrows = wholeOption("--throws", 1, MOST_THROWS);
const readSeed = wholeOption("--seed", 0, LARGEST_SEED);
const readUntil = numberOption(
  "--until",
  `a number of seconds from 0 to ${RANGES.time[1]}`,
  (time) => time >= 0 && time <= RANGES.time[1],
);
const readEvery = numberOption("--every", "a positive number of seconds", (time) => time > 0);

/** An empty name is usually an unset shell variable, and the result would be lost unnoticed. */
function readOut(path: string): string {
  if (path === "") throw new InputError("--out needs the name of a file.");
  return path;
}

function refuseCommand(word: string, program: Command): never {
  const names = program.commands.map((command) => command.name());
  const likely = likelyWord(word, names);
  const hint = likely ? `Did you mean "${likely}"?` : `The commands are ${inWords(names)}.`;
  throw new InputError(`There is no command ${quote(word)}. ${hint}`);
}

/** Of two values for one option, commander would keep the last and drop the first. */
function refuseContradictions(command: Command): void {
  const given = new Map<string, string>();
  for (const option of command.options) {
    command.on(`option:${option.name()}`, (value?: string) => {
      const typed = [option.long, value].filter(Boolean).join(" ");
      const earlier = given.get(option.attributeName()) ?? typed;
      if (earlier !== typed) throw new InputError(`Give ${earlier} or ${typed}, not both.`);
      given.set(option.attributeName(), typed);
    });
  }
}

function refuseServeOptions(program: Command, command: Command): void {
  const [name] = Object.keys(program.opts());
  if (name) throw new InputError(`--${name} is for serving the lab, not for "${command.name()}".`);
}

/** Runs the command line and returns its exit code. `site` is the folder of the built lab. */
export async function main(
  args: string[],
  { version, site }: { version: string; site: string },
): Promise<number> {
  let exitCode = 0;
  const program = new Command("impact-lab")
    .description("A physics lab for collisions. With no command, serves the lab on this computer.")
    .version(version)
    .exitOverride()
    .enablePositionalOptions()
    .helpCommand(true)
    .option("--port <n>", `the port to serve on (default: ${USUAL_PORT}, or a free one)`, readPort)
    .option("--open", "open the lab in a browser too");

  program.command("scenes").description("list the built-in scenes").action(listScenes);

  program
    .command("run")
    .description("run a scene and print what happens")
    .argument("<scene>", "a scene file, a built-in name, or - for standard input")
    .option("--until <seconds>", "when to stop (default: the scene's duration)", readUntil)
    .option("--every <seconds>", "time between samples (default: 1% of the run)", readEvery)
    .addOption(new Option("--format <format>", "what to print").choices(Object.keys(FORMATS)))
    .option("--out <file>", "write to a file; .json or .csv sets the format", readOut)
    .action(async (scene: string, options: RunOptions) => {
      exitCode = await run(scene, options);
    });

  program
    .command("roll")
    .description("throw a scene's first die many times, and count the faces")
    .argument("<scene>", "a scene file, a built-in name, or - for standard input")
    .option("--throws <n>", `how many throws, up to ${MOST_THROWS}`, readThrows, 1000)
    .option("--seed <n>", "the same seed gives the same throws", readSeed, 1)
    .addOption(new Option("--format <format>", "what to print").choices(Object.keys(ROLL_FORMATS)))
    .action(async (scene: string, options: RollOptions) => {
      exitCode = await roll(scene, options);
    });

  withFitOptions(program.command("fit"))
    .description("measure the impacts in a recorded experiment")
    .argument("<file>", "CSV, text, .xlsx, .trk, .trz or .zip, or - for standard input")
    .action(fit);

  program.allowExcessArguments().action(async (options: ServeOptions) => {
    if (program.args.length > 0) refuseCommand(program.args[0], program);
    await serve(site, options);
  });

  program.hook("preSubcommand", refuseServeOptions);
  [program, ...program.commands].forEach(refuseContradictions);

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof OutputClosed) return 0;
    // Commander has printed its own message.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    return EXIT_BAD_INPUT;
  }
}
