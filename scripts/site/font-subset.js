import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { normalizePath } from "vite";
import { root } from "../project.js";

const INTER = "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";

/** Every letter stays, for the user's own text. Other weights and typographic features go. */
const CUT = {
  targetFormat: "woff2",
  variationAxes: { wght: { min: 400, max: 750 } },
  keepFeatures: ["ccmp", "locl", "mark", "mkmk", "kern", "tnum"],
};

/** The path of the cut font, which is made once. */
async function cutFont() {
  const font = readFileSync(join(root, "node_modules", INTER));
  const key = createHash("sha256").update(font).update(JSON.stringify(CUT)).digest("hex");
  const file = join(root, "node_modules/.cache/font-subset", key, "inter.woff2");
  if (!existsSync(file)) {
    const { default: subsetFont } = await import("subset-font");
    const letters = Array.from({ length: 0x2300 }, (_, code) => String.fromCodePoint(code));
    const cut = await subsetFont(font, letters.join(""), CUT);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, cut);
  }
  return file;
}

export function fontSubset() {
  return {
    name: "font-subset",
    apply: "build",
    enforce: "pre",
    transform: {
      filter: { id: /\.css$/, code: INTER },
      handler: async (code, id) =>
        code.replace(INTER, normalizePath(relative(dirname(id), await cutFont()))),
    },
  };
}
