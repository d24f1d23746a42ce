import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

/** Debian keeps it under the processor's name, as in /usr/lib/x86_64-linux-gnu. */
const findMiniBrowser = () =>
  readdirSync("/usr/lib")
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find((path) => existsSync(path));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK, which shares Safari's engine, driven over plain WebDriver. */
export async function startWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" },
    stdio: "ignore",
  });
  await once(driver, "spawn");
  process.once("exit", () => driver.kill());

  async function send(path, body, method = body ? "POST" : "GET") {
    const request = body ? { method, body: JSON.stringify(body) } : { method };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await expect(() => send("/status")).toPass({ timeout: 15_000 });
  const options = { binary: findMiniBrowser(), args: ["--automation"] };
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
  const session = `/session/${(await send("/session", { capabilities })).sessionId}`;
  await send(`${session}/window/rect`, { width: 1366, height: 810 });
  return {
    visit: (url) => send(`${session}/url`, { url }),
    evaluate: (inPage, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${inPage})(...arguments)`, args }),
    async click(xpath) {
      const found = await send(`${session}/element`, { using: "xpath", value: xpath });
      await send(`${session}/element/${Object.values(found)[0]}/click`, {});
    },
    close: () => send(session, null, "DELETE").finally(() => driver.kill()),
  };
}
