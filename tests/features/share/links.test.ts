import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  embedSnippet,
  qrCodeOf,
  reachWarning,
  readAddress,
} from "../../../src/features/share/address.ts";
import { DICTIONARY } from "../../../src/features/share/dictionary.ts";
import { codeFor } from "../../../src/features/share/link.ts";
import { MOST_UNPACKED, pack, unpack } from "../../../src/features/share/packing.ts";
import { readSession } from "../../../src/features/share/read-session.ts";
import { BUILT_IN_SCENES } from "../../../src/scene/built-in/index.ts";
import { readFragment } from "../../../src/store/fragment.ts";
import { CARTS, sessionOf } from "./sessions.ts";

const dictionary = Buffer.from(DICTIONARY);
const code = pack(sessionOf(CARTS));

/** A code made from docs/scene-file.md alone, with zlib. */
function byTheManual(bytes) {
  const data = bytes.toString("base64url");
  let hash = 2166136261n;
  for (const byte of Buffer.from(data)) hash = ((hash ^ BigInt(byte)) * 16777619n) % 2n ** 32n;
  return `1.${data}.${hash.toString(36).padStart(7, "0")}`;
}

function noise(bytes) {
  return createHash("shake128", { outputLength: bytes }).digest("base64");
}

test("every number comes back to the last bit, and all text as it was", () => {
  const numbers = fc.array(fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0));
  const same = fc.property(numbers, fc.string({ unit: "binary" }), (list, text) => {
    expect(unpack(pack({ list, text }))).toEqual({ list, text });
  });
  fc.assert(same, { seed: 6 });
});

test("a link of many inflating steps comes back whole, with letters split between steps", () => {
  const text = noise(60_000).replace(/[a-m]/g, "μ→🎱");
  expect(unpack(pack(text))).toBe(text);
});

test("zlib reads the lab's links, and the lab reads zlib's", () => {
  const setUp = sessionOf(CARTS);
  const data = Buffer.from(code.split(".")[1], "base64url");
  expect(JSON.parse(inflateRawSync(data, { dictionary }).toString())).toEqual(setUp);
  expect(unpack(byTheManual(deflateRawSync(JSON.stringify(setUp), { dictionary })))).toEqual(setUp);
});

test.each(BUILT_IN_SCENES)("$name opens the same from a link that scans", async ({ input }) => {
  const setUp = sessionOf(input);
  const packed = pack(setUp);
  expect(readSession(unpack(packed))).toEqual(setUp);
  expect(qrCodeOf(`https://school.example.org/impact-lab/#lab=${packed}`).dense).toBe(false);
});

test("a link that is cut anywhere is said to be cut off", () => {
  for (let length = 0; length < code.length; length++) {
    expect(() => unpack(readFragment(`#lab=${code.slice(0, length)}`).code)).toThrow("cut off");
  }
});

test("a link with any one character changed or dropped does not open", () => {
  for (let at = 0; at < code.length; at++) {
    for (const other of ["", code[at] === "A" ? "B" : "A"]) {
      const changed = code.slice(0, at) + other + code.slice(at + 1);
      expect(() => unpack(changed)).toThrow(/damaged|cut off/);
    }
  }
  expect(() => unpack(byTheManual(Buffer.from("not deflate")))).toThrow("damaged");
  expect(() => unpack(byTheManual(deflateRawSync("{ not JSON")))).toThrow("damaged");
});

test("a link survives line breaks and the punctuation of a sentence", () => {
  const wrapped = `${code.slice(0, 30)}%20${code.slice(30, 60)}%0D%0A${code.slice(60)}).`;
  expect(unpack(readFragment(`#lab%3D${wrapped}`).code)).toEqual(unpack(code));
});

test("a newer link, or a newer scene in one, says so", async () => {
  expect(() => unpack("2.anything")).toThrow("newer Impact Lab");
  expect(() => readSession({ scene: { version: 3 } })).toThrow("newer Impact Lab");
});

test("unpacking stops at the cap, before it reaches the rest of the link", () => {
  const spaces = (count) => deflateRawSync(Buffer.alloc(count, " ").fill("1", 0, 1));
  expect(unpack(byTheManual(spaces(MOST_UNPACKED)))).toBe(1);
  expect(() => unpack(byTheManual(spaces(MOST_UNPACKED + 1)))).toThrow("limit of 16 MB");
  // With its end missing, it would be called damaged if it were read to the end.
  const endless = spaces(3 * MOST_UNPACKED).subarray(0, -100);
  expect(() => unpack(byTheManual(endless))).toThrow("limit of 16 MB");
}, 30_000);

test("no link is made that could not be opened", () => {
  const setUp = sessionOf(CARTS);
  expect(codeFor({ ...setUp, more: noise(800_000) }).refusal).toMatch("too large for a link");
  expect(codeFor({ ...setUp, more: " ".repeat(MOST_UNPACKED) }).refusal).toMatch("16 MB");
});

test("a QR code holds 2,953 characters and no more", () => {
  expect(qrCodeOf("a".repeat(2953))).toMatchObject({ size: 177 + 8, dense: true });
  expect(qrCodeOf("a".repeat(2954))).toBeNull();
});

test("a scene alone is a set-up, and settings from a later release are passed over", async () => {
  const later = { scene: CARTS, view: { hologram: true }, sound: "on" };
  expect(readSession(later)).toEqual(sessionOf(CARTS));
});

test("bodies and times that the scene lacks are not looked for", async () => {
  const ghost = { kind: "ball", index: 2 };
  const stray = { referenceFrame: ghost, selected: [ghost], studied: ghost, time: 9 };
  expect(readSession({ scene: CARTS, ...stray })).toEqual({ ...sessionOf(CARTS), time: 2 });
});

test.each([
  [{ scene: undefined }, "no scene"],
  [{ scene: { balls: [{ mass: -1 }] } }, "Ball 1's mass"],
  [{ pins: [{ name: "Soft", scene: { restitution: 7 } }] }, "“Soft” could not be read"],
  [{ view: { strobeInterval: 0 } }, "strobe interval"],
  [{ view: { rulerPoints: [[0, 0]] } }, "ruler points"],
  [{ comparison: { sweep: { count: 1e6 } } }, "sweep count"],
  [{ comparison: { sweep: { outcome: "constructor" } } }, "does not know"],
  [{ assignment: { version: 2 } }, "newer"],
])("a fault in a link is named: %j", async (part, cause) => {
  expect(() => readSession({ scene: CARTS, ...part })).toThrow(cause);
});

test("addresses that other devices cannot reach are told from those that they can", () => {
  const own = ["file:///E:/lab.html", "http://localhost:80/", "http://127.0.0.1/", "http://[::1]/"];
  for (const address of own) expect(reachWarning(address)).toMatch("not work on other devices");
  for (const host of ["192.168.1.5", "10.0.0.2", "172.20.1.1", "physics.local", "room12"]) {
    expect(reachWarning(`http://${host}/`)).toMatch("only on this network");
  }
  for (const host of ["example.org", "172.32.1.1", "localhost.example.org"]) {
    expect(reachWarning(`https://${host}/lab/`)).toBeNull();
  }
});

test("a published lab's address is a web address, with no fragment or password", () => {
  expect(readAddress(" example.org/lab/#lab=1 ")).toBe("https://example.org/lab/");
  expect(readAddress("example.org:8080")).toBe("https://example.org:8080/");
  expect(readAddress("http://me:word@example.org/?a=1")).toBe("http://example.org/?a=1");
  for (const typed of ["", "my lab", "/lab", "C:\\lab.html", "file:///lab", "javascript:void 0"]) {
    expect(readAddress(typed)).toBeNull();
  }
});

test("a title stays text in the embed code", () => {
  const snippet = embedSnippet("https://example.org/#embed=1", '"><b>A & B', 560);
  expect(snippet).toContain('title="Impact Lab: &#34;&#62;&#60;b&#62;A &#38; B"');
});
