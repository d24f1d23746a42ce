// The test runner reaches every import through a getter, which slows the engine's inner loops about
// tenfold. So the layers that do the arithmetic are compiled once, and Node loads them itself.
// The command line is built here too, once for all the tests that run it.
import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { build, normalizePath } from "vite";
import { BUNDLES } from "../scripts/bundles.js";
import { buildKernel, KERNEL } from "../scripts/kernel.js";

const ROOT = join(import.meta.dirname, "..");
const COMPILED = join(ROOT, ".cache/compiled");
const FOLDERS = [
  "physics",
  "src/text",
  "src/scene",
  "src/frames",
  "src/api",
  "src/run",
  "src/analysis",
];

export const COMPILED_FILES = /\/\.cache\/compiled\//;

const nameOf = (file) => normalizePath(relative(ROOT, file)).replace(/\.ts$/, "");

/** A Vite plugin that sends each import of those layers to its compiled copy. */
export const useCompiled = {
  name: "use-compiled",
  apply: (_, { mode }) => mode === "test",
  enforce: "pre",
  resolveId(source, importer) {
    if (!importer || !/^\..*\.ts$/.test(source)) return null;
    const name = nameOf(resolve(dirname(importer), source));
    const isCompiled = FOLDERS.some((folder) => name.startsWith(`${folder}/`));
    return isCompiled ? normalizePath(join(COMPILED, `${name}.mjs`)) : null;
  },
};

async function compile() {
  await buildKernel();
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((file) => /(?<!\.d)\.ts$/.test(file))
      .map((file) => join(ROOT, folder, file))
      .filter((file) => dirname(file) !== KERNEL),
  );
  await build({
    configFile: false,
    root: ROOT,
    logLevel: "error",
    ssr: { noExternal: true, resolve: { mainFields: ["module", "main"] } },
    build: {
      ssr: true,
      outDir: COMPILED,
      minify: false,
      rolldownOptions: {
        input: Object.fromEntries(files.map((file) => [nameOf(file), file])),
        preserveEntrySignatures: "allow-extension",
        output: { entryFileNames: "[name].mjs", chunkFileNames: "[hash].mjs", topLevelVar: false },
      },
    },
  });
  await BUNDLES.cli(COMPILED);
}

export default async function setup(project) {
  await compile();
  project.provide("commandLine", join(COMPILED, "cli.js"));
  project.onTestsRerun(compile);
}
