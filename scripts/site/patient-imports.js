import { join, posix } from "node:path";
import { normalizePath } from "vite";
import { root } from "../project.js";

const LAZY_IMPORT = /(?<!typeof )\bimport\("([^"]+)"\)/g;
const project = normalizePath(root);
const keyOf = (id) => posix.relative(project, id);

/** A chunk's file and styles, with those of all that it imports. */
function filesOf(chunk, bundle, files = new Set()) {
  if (files.has(chunk.fileName)) return files;
  files.add(chunk.fileName);
  for (const style of chunk.viteMetadata.importedCss) files.add(style);
  for (const name of chunk.imports) if (bundle[name]) filesOf(bundle[name], bundle, files);
  return files;
}

/**
 * Makes each import() of the lab's wait until its files have been fetched (src/features/offline/parts.ts).
 * The browser and React.lazy both remember a failed import for good, so none may be let fail.
 */
export function patientImports() {
  const lazyModules = new Set();
  return {
    name: "patient-imports",
    apply: "build",
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ }, code: "import(" },
      async handler(code, importer) {
        const keys = new Map();
        for (const [, source] of code.matchAll(LAZY_IMPORT)) {
          const id = (await this.resolve(source, importer))?.id;
          if (!id) this.error(`${importer} imports "${source}", which was not found.`);
          lazyModules.add(id);
          keys.set(source, JSON.stringify(keyOf(id)));
        }
        const parts = JSON.stringify(normalizePath(join(root, "src/features/offline/parts.ts")));
        const waiting = (call, source) => `__fetchPart(${keys.get(source)}).then(() => ${call})`;
        const patient = code.replace(LAZY_IMPORT, waiting);
        return `import { fetchPart as __fetchPart } from ${parts};${patient}`;
      },
    },
    transformIndexHtml: {
      order: "post",
      handler(_, { bundle, chunk: entry }) {
        const chunks = Object.values(bundle).filter(({ type }) => type === "chunk");
        const loaded = filesOf(entry, bundle);
        const parts = {};
        for (const id of [...lazyModules].toSorted((a, b) => (a < b ? -1 : 1))) {
          const chunk =
            chunks.find(({ facadeModuleId }) => facadeModuleId === id) ??
            chunks.find(({ moduleIds }) => moduleIds.includes(id));
          const files = chunk ? [...filesOf(chunk, bundle)] : [];
          parts[keyOf(id)] = files.filter((file) => !loaded.has(file));
        }
        const attrs = { type: "application/json", id: "parts" };
        return [{ tag: "script", attrs, children: JSON.stringify(parts), injectTo: "body" }];
      },
    },
  };
}
