const PHYSICS_WORKER = /physics\.worker\.ts\?worker&inline$/;

/**
 * Builds the physics worker as one more entry of the page's bundle, so that the two fetch the scene
 * loader and the maths once between them. An inline worker would carry its own copy, of 45 kB.
 */
export function sharedWorkerCode() {
  return {
    name: "shared-worker-code",
    apply: "build",
    enforce: "pre",
    config() {
      // Preloading needs a document, so the worker's own imports on demand must do without it.
      const resolveDependencies = (_file, files, { hostId }) =>
        hostId.includes("physics.worker") ? [] : files;
      return { build: { modulePreload: { resolveDependencies } } };
    },
    resolveId: {
      filter: { id: [PHYSICS_WORKER, /\.entry$/] },
      async handler(source, importer) {
        if (source.endsWith(".entry")) return source;
        const { id } = await this.resolve(source.split("?")[0], importer);
        return `\0${id}.starter`;
      },
    },
    load: {
      filter: { id: /\.(starter|entry)$/ },
      handler(id) {
        const script = id.slice(1, id.lastIndexOf("."));
        if (id.endsWith(".entry")) return `import ${JSON.stringify(script)};`;
        // When two workers start from one address at once, WebKit lets the second one's imports
        // bypass the service worker. So each gets an address of its own, which holds one import.
        this.emitFile({ type: "chunk", id: script });
        const entry = this.emitFile({ type: "chunk", id: `\0${script}.entry`, name: "worker" });
        return `let started = 0;
        export default function (options) {
          const address = import.meta.ROLLUP_FILE_URL_${entry} + "?" + started++;
          return new Worker(address, { ...options, type: "module" });
        }`;
      },
    },
  };
}
