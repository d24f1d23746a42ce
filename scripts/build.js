// Builds dist/. With arguments, builds only those parts: site, file, cli, library, types.
import { join } from "node:path";
import { buildKernel } from "./kernel.js";
import { installMissing, root } from "./project.js";

installMissing();
const { BUNDLES } = await import("./bundles.js");
await buildKernel();
const parts = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BUNDLES);
for (const part of parts) {
  if (!Object.hasOwn(BUNDLES, part)) {
    console.error(`There is no part "${part}": choose from ${Object.keys(BUNDLES).join(", ")}.`);
    process.exit(2);
  }
  await BUNDLES[part](join(root, "dist"));
}
