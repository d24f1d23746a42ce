// Compiles the inner loops of the crowd of grains to WebAssembly, as a module that holds its bytes.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./project.js";

export const KERNEL = join(root, "physics/engines/granular/kernel");
const COMPILED = join(KERNEL, "../kernel-bytes.js");

/** Warning 112 is for vectors that are passed to JavaScript, and none is. */
const OPTIONS = "--runtime stub --enable simd --importMemory --noAssert -O3 --disableWarning 112";
/** Functions of up to this many instructions are written out wherever they are called. */
const INLINED_SIZE = 400;

function hashOfSources() {
  const sources = readdirSync(KERNEL)
    .filter((name) => /^\w.*\.ts$/.test(name))
    .map((name) => join(KERNEL, name));
  const hash = createHash("sha256");
  for (const file of [...sources, join(root, "scripts/kernel.js"), join(root, "package-lock.json")])
    hash.update(readFileSync(file));
  return hash.digest("hex");
}

async function compile() {
  const { default: asc } = await import("assemblyscript/asc");
  const args = ["index.ts", "--baseDir", KERNEL, "--outFile", "kernel.wasm", ...OPTIONS.split(" ")];
  let bytes;
  const writeFile = (_name, made) => void (bytes = made);
  const { error } = await asc.main(args, { writeFile, stderr: process.stderr });
  if (error) throw error;
  return bytes;
}

/** V8 is slow to call from one function of WebAssembly to another, and the compiler inlines too few. */
async function inline(bytes) {
  const { default: binaryen } = await import("assemblyscript/binaryen");
  const module = binaryen.readBinary(bytes);
  // The oldest browsers have all of these.
  const { SIMD128, MutableGlobals, BulkMemory, BulkMemoryOpt, SignExt } = binaryen.Features;
  module.setFeatures(SIMD128 | MutableGlobals | BulkMemory | BulkMemoryOpt | SignExt);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setLowMemoryUnused(true);
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
  module.optimize();
  return module.emitBinary();
}

/** Does nothing if the module was made from the sources as they now are. */
export async function buildKernel() {
  const heading = `// Made by scripts/kernel.js, from sources with the hash ${hashOfSources()}.\n`;
  if (existsSync(COMPILED) && readFileSync(COMPILED, "utf8").startsWith(heading)) return;
  const bytes = await inline(await compile());
  // As text, the bytes stay on one line of each bundle.
  const module = `${heading}export const KERNEL_BYTES = JSON.parse("[${bytes.join()}]");\n`;
  // A file that was only half written would pass for a fresh one.
  writeFileSync(`${COMPILED}.${process.pid}`, module);
  renameSync(`${COMPILED}.${process.pid}`, COMPILED);
}
