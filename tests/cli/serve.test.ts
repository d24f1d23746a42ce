import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { builtCommandLine } from "./command-line.ts";

const cli = builtCommandLine();
let address;

beforeAll(async () => {
  mkdirSync(join(cli.folder, "site"));
  writeFileSync(
    join(cli.folder, "site", "index.html"),
    '<link rel="manifest" href="./manifest.json"><h1>Lab</h1>',
  );
  writeFileSync(join(cli.folder, "site", "lab.js"), "export {};");
  const [line] = await once(cli.start(["--port", "0"]).stdout, "data");
  address = new URL(/http:\S+/.exec(line)[0]);
});

test("the lab is served on loopback, at the address printed", async () => {
  expect(address.hostname).toBe("127.0.0.1");
  expect(await (await fetch(`${address}?from=class`)).text()).toBe("<h1>Lab</h1>");
  const script = await fetch(`${address}lab.js`);
  expect(script.headers.get("content-type")).toMatch(/^text\/javascript/);
});

test("the lab that it serves keeps no offline copy, and retires any that is there", async () => {
  expect(await (await fetch(address)).text()).not.toContain("manifest");
  expect(await (await fetch(`${address}sw.js`)).text()).toContain("registration.unregister()");
});

test.each(["missing.js", "..%2fcli.js", "..%5ccli.js", "%", "%00"])(
  "/%s is not a file of the lab",
  async (path) => {
    expect((await fetch(`${address}${path}`)).status).toBe(404);
  },
);

test("a port that is in use is refused plainly", () => {
  const { status, stderr } = cli.run(["--port", address.port]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/in use; choose another with --port/);
});
