import { createHash } from "node:crypto";

/** No other host may be asked for anything, and only the lab's own scripts may run. They may compile WebAssembly. */
function policy(inlineScripts) {
  return [
    "default-src 'self' blob: data:",
    `script-src ${["'self'", "'wasm-unsafe-eval'", ...inlineScripts].join(" ")}`,
    "worker-src 'self' blob:",
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** A browser turns every line ending into a line feed before it hashes a script. */
const hashOf = (code) => createHash("sha256").update(code.replace(/\r\n?/g, "\n")).digest("base64");

/** Writes the content security policy into the finished page. */
export function contentPolicy() {
  return {
    name: "content-policy",
    apply: "build",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["index.html"];
        const scripts = page.source.matchAll(/<script(?: type="module"[^>]*)?>([^]*?)<\/script>/g);
        const hashes = [...scripts]
          .filter(([, code]) => code !== "")
          .map(([, code]) => `'sha256-${hashOf(code)}'`);
        const tag = `<meta http-equiv="Content-Security-Policy" content="${policy(hashes)}" />`;
        page.source = page.source.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n${tag}`);
      },
    },
  };
}
