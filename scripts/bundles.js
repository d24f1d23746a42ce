import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { commandOf, root, runNode } from "./project.js";

/** One file that holds all it imports, beside the licences of the packages in it. */
function bundle(name, outDir, options) {
  return build({
    configFile: false,
    root,
    logLevel: "warn",
    ssr: { noExternal: true, resolve: { mainFields: ["module", "main"] } },
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2022",
      minify: false,
      license: { fileName: `${name}.licenses.md` },
      // V8 folds a `const` into the engine's inner loops, but must load a `var` each time.
      rolldownOptions: { output: { topLevelVar: false } },
      ...options,
    },
  });
}

async function buildOneFile() {
  const { output } = await build({
    configFile: join(root, "vite.config.ts"),
    mode: "single-file",
    logLevel: "warn",
    build: { write: false },
  });
  const text = (name) => String(output.find(({ fileName }) => fileName === name).source);
  // The file travels alone, so it carries the licences of what is in it.
  return `${text("index.html")}<!--\n${text("licenses.md").replace(/--!?>/g, "- ->")}\n-->\n`;
}

const ONE_FILE = "impact-lab.html";
let builtFile;
const oneFile = () => (builtFile ??= buildOneFile());

/** Each part of the product, built into the given folder. */
export const BUNDLES = {
  async site(outDir) {
    // The site makes its handouts from the one-file lab.
    const file = { type: "asset", fileName: ONE_FILE, source: await oneFile() };
    const withOneFile = {
      name: "with-one-file",
      generateBundle() {
        this.emitFile(file);
      },
    };
    await build({
      configFile: join(root, "vite.config.ts"),
      logLevel: "warn",
      plugins: [withOneFile],
      build: { outDir: join(outDir, "site") },
    });
  },

  async file(outDir) {
    mkdirSync(outDir, { recursive: true });
    writeFileSync(join(outDir, ONE_FILE), await oneFile());
  },

  async cli(outDir) {
    await bundle("cli", outDir, { ssr: "app/cli.ts" });
    chmodSync(join(outDir, "cli.js"), 0o755);
  },

  library: (outDir) =>
    bundle("library", outDir, {
      lib: { entry: "app/library.ts", formats: ["es"], fileName: "library" },
    }),

  types(outDir) {
    const types = join(outDir, "types");
    rmSync(types, { recursive: true, force: true });
    const args = ["--project", "scripts/tsconfig.library.json", "--outDir", types];
    if (runNode(commandOf("typescript", "tsc"), args) !== 0) throw new Error("The types failed.");
  },
};
