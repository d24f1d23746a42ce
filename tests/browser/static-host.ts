import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { testAlone } from "./fixtures.ts";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const PATH = "/physics/year-12/lab/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * Serves the site as GitHub Pages does: under a path, gzipped, fresh for ten minutes, and with a
 * redirect from the address without its last slash. Files that match `missing` are not found.
 */
export async function startHost() {
  let withheld;
  const host = {
    folder: join(DIST, "site"),
    sent: [],
    reachable: true,
    missing: null,
    redirects: true,
    caching: "max-age=600",
    /** Holds back the files that match, until the function that it returns is called. */
    withhold: (pattern) => {
      let release;
      withheld = { pattern, released: new Promise((resolve) => (release = resolve)) };
      return release;
    },
  };
  const server = createServer(async (request, response) => {
    if (!host.reachable) return void request.socket.destroy();
    const { pathname } = new URL(request.url, host.url);
    const isBare = `${pathname}/` === PATH;
    if (isBare && host.redirects) return void response.writeHead(301, { Location: PATH }).end();
    const file = pathname.slice(PATH.length) || "index.html";
    if (withheld?.pattern.test(file)) await withheld.released;
    const content = await readFile(join(host.folder, file)).catch(() => null);
    const found = content && (isBare || pathname.startsWith(PATH)) && !host.missing?.test(file);
    if (!found) return void response.writeHead(404).end();
    const body = gzipSync(content);
    host.sent.push({ file, bytes: body.length });
    response.writeHead(200, {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Cache-Control": host.caching,
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

/** Tests whose lab comes from such a host. */
export const test = testAlone.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  host: async ({}, run) => {
    const host = await startHost();
    await run(host);
    host.stop();
  },
  baseURL: ({ host }, run) => run(host.url),
});
