import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { cannot, errorCode, InputError } from "./input.ts";

const LOOPBACK = "127.0.0.1";
/** A browser keeps saved scenes by address, so the lab asks for the same port every time. */
export const USUAL_PORT = 4718;

/** Takes the place of any service worker left at this address, and reloads the pages it served. */
const RETIRING_WORKER = `oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister().then(async () => {
  for (const page of await clients.matchAll()) page.navigate(page.url);
}));`;

/** The lab is on this computer already, so a copy kept by the browser could only be stale. */
function withoutOfflineCopy(site: string): RequestListener {
  // With `dev`, sirv looks at the folder for each request, so the lab can be rebuilt meanwhile.
  const serveFile = sirv(site, { dev: true, etag: true });
  return (request, response) => {
    const send = (type: string, body: string) =>
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
    const path = request.url?.split("?")[0];
    if (path === "/sw.js") send("text/javascript", RETIRING_WORKER);
    else if (path !== "/" && path !== "/index.html") serveFile(request, response);
    else {
      readFile(join(site, "index.html"), "utf8").then(
        (page) => send("text/html", page.replace(/<link rel="manifest"[^>]*>/, "")),
        () => response.writeHead(404).end(),
      );
    }
  };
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
  const server = createServer(withoutOfflineCopy(site));
  await listen(server, port);
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`Impact Lab is at ${address} (Ctrl-C stops it)`);
  if (open) openBrowser(address);
}
