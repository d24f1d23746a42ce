import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { normalizePath } from "vite";
import { root } from "../project.js";

function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => normalizePath(relative(folder, join(entry.parentPath, entry.name))))
    .toSorted();
}

/**
 * A host may serve the page at its folder's address less the last slash. Every relative address
 * would then miss the folder, so this puts the slash back before any is used.
 */
const RESTORE_SLASH = `if (!/(\\/|\\/index|\\.[a-z]+)$/i.test(location.pathname))
  history.replaceState(history.state, "", location.pathname + "/" + location.search + location.hash);`;

/** Links the app's manifest, and writes the service worker with the list of the site's files. */
export function installable() {
  return {
    name: "installable",
    apply: "build",
    transformIndexHtml: (page) => ({
      html: page.replace("</title>", (end) => `${end}<script>${RESTORE_SLASH}</script>`),
      tags: [
        { tag: "link", attrs: { rel: "manifest", href: "./manifest.json" }, injectTo: "head" },
        {
          tag: "link",
          attrs: { rel: "apple-touch-icon", href: "./icon-192.png" },
          injectTo: "head",
        },
      ],
    }),
    writeBundle({ dir }, bundle) {
      const files = filesIn(dir);
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(join(dir, file)));
      const entry = Object.values(bundle).find((chunk) => chunk.facadeModuleId?.endsWith(".html"));
      const release = { id: hash.digest("hex").slice(0, 16), entry: entry.fileName, files };
      const code = readFileSync(join(root, "app/service-worker.js"), "utf8");
      writeFileSync(join(dir, "sw.js"), `const RELEASE = ${JSON.stringify(release)};\n${code}`);
    },
  };
}
