import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { cannot, errorCode, InputError } from "./input-error.ts";

const LOOPBACK = "127.0.0.1";
/** A browser keeps saved scenes by address, so the lab asks for the same port every time. */
export const USUAL_PORT = 4718;

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".md": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
};

/** Takes the place of any service worker left at this address, and reloads the pages it served. */
const RETIRING_WORKER = `oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister().then(async () => {
  for (const page of await clients.matchAll()) page.navigate(page.url);
}));`;

/** The lab is on this computer already, so a copy kept by the browser could only be stale. */
async function readWithoutOfflineCopy(site: string, file: string): Promise<Buffer> {
  if (file === join(site, "sw.js")) return Buffer.from(RETIRING_WORKER);
  const body = await readFile(file);
  if (file !== join(site, "index.html")) return body;
  return Buffer.from(body.toString().replace(/<link rel="manifest"[^>]*>/, ""));
}

/** Null for anything that is not a file inside `site`. */
async function findFile(site: string, url: string): Promise<{ body: Buffer; type: string } | null> {
  try {
    const path = decodeURIComponent(url.split("?")[0]);
    const file = join(site, path === "/" ? "index.html" : path);
    if (!file.startsWith(site + sep)) return null;
    const type = CONTENT_TYPES[extname(file)] ?? "application/octet-stream";
    return { body: await readWithoutOfflineCopy(site, file), type };
  } catch {
    return null;
  }
}

async function answer(site: string, request: IncomingMessage, response: ServerResponse) {
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
    return;
  }
  const file = await findFile(site, request.url ?? "/");
  const namedByContent = file && request.url?.startsWith("/assets/");
  response.writeHead(file ? 200 : 404, {
    "Content-Type": file?.type ?? "text/plain",
    "Cache-Control": namedByContent ? "max-age=31536000, immutable" : "no-cache",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(file?.body ?? "Not found\n");
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), "listening");
  } catch (error) {
    if (port !== undefined || errorCode(error) !== "EADDRINUSE") {
      throw cannot(`serve on port ${port ?? USUAL_PORT}`, error);
    }
    console.error(`Port ${USUAL_PORT} is in use, so the lab takes another.`);
    await listen(server, 0);
  }
}

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { win32: "explorer", darwin: "open" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in a browser."))
    .unref();
}

export interface ServeOptions {
  port?: number;
  open?: boolean;
}

/** Serves the built lab to this computer only, until the process ends. */
export async function serve(site: string, { port, open }: ServeOptions): Promise<void> {
  if (!existsSync(join(site, "index.html"))) {
    throw new InputError(`The lab is not built: ${site} has no index.html. Run "npm run build".`);
  }
  const server = createServer((request, response) => void answer(site, request, response));
  await listen(server, port);
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`Impact Lab is at ${address} (Ctrl-C stops it)`);
  if (open) openBrowser(address);
}
