import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../../scripts/project.js";
import { OLDEST_BROWSERS } from "../../../scripts/site/oldest-browsers.js";

// The build rewrites newer syntax, and TypeScript's `lib` bars newer built-ins of the language.
// That leaves the browser's own interfaces and styles, which this finds by their names.
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Styles that a browser may pass over, with no loss but to the look. */
const OPTIONAL = new Set([
  "forced-color-adjust:",
  "overflow-anchor:",
  "resize:",
  "scrollbar-color:",
  "scrollbar-gutter:",
  "scrollbar-width:",
  ":-moz-range-thumb",
  ":-webkit-slider-thumb",
]);

/** Methods of three.js that a newer built-in shares its name with. */
const NAMESAKES = [".toArray("];

function isTooNew({ __compat: compat }) {
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) => {
    const ways = [compat.support[browser === "ios" ? "safari_ios" : browser]].flat();
    const hasIt = ({ version_added: since, flags }) =>
      since && !flags && parseFloat(since.replace("≤", "")) <= Number(oldest);
    return !ways.some(hasIt);
  });
}

const featuresOf = (group) => Object.entries(group).filter(([, feature]) => feature.__compat);

/** Each feature as it is written in source, and whether one of the oldest browsers lacks it. */
function* spellings(language) {
  if (language === "css") {
    for (const [name, feature] of featuresOf(css.properties)) yield [`${name}:`, isTooNew(feature)];
    for (const [name, feature] of featuresOf(css.selectors)) yield [`:${name}`, isTooNew(feature)];
    for (const [name, feature] of featuresOf(css["at-rules"]))
      yield [`@${name}`, isTooNew(feature)];
    return;
  }
  for (const [owner, group] of [...featuresOf(api), ...featuresOf(javascript.builtins)]) {
    yield [`new ${owner}`, isTooNew(group)];
    for (const [key, feature] of featuresOf(group)) {
      const name = key.replace("_static", "");
      if (name !== key) yield [`${owner}.${name}`, isTooNew(feature)];
      // A method of one word, such as `show`, is as likely to be the lab's own.
      if (!/^[a-z]+[A-Z]/.test(name)) continue;
      yield [`.${name}(`, isTooNew(feature)];
      if (owner === "Window") yield [` ${name}(`, isTooNew(feature)];
    }
  }
}

const PATTERNS = {
  css: [/(?<=^\s*)[a-z-]+:(?= )/gm, /:[a-z-]+/g, /@[a-z-]+/g],
  "tsx?": [/new [A-Z]\w+/g, /\b[A-Z]\w+\.\w+/g, /(?<!\.\.)[. ]\w+\(/g],
};

function tooNewIn(text, language) {
  const all = [...spellings(language)];
  const supported = new Set(all.filter(([, tooNew]) => !tooNew).map(([name]) => name));
  const used = new Set(PATTERNS[language].flatMap((pattern) => text.match(pattern) ?? []));
  const found = all.map(([name]) => name).filter((name) => used.has(name) && !supported.has(name));
  return [...new Set(found)].filter((name) => !OPTIONAL.has(name) && !NAMESAKES.includes(name));
}

test.each(Object.keys(PATTERNS))("the oldest browsers have all that .%s files use", (language) => {
  const files = ["app", "components", "src"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => join(root, folder, file)),
    )
    .filter((file) => new RegExp(`\\.${language}$`).test(file) && !/src.cli/.test(file));
  const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
  expect(tooNewIn(source, language)).toEqual([]);
});

test("features that came later are found", () => {
  expect(tooNewIn("URL.canParse(a); new URL(a)", "tsx?")).toEqual(["URL.canParse", ".canParse("]);
  expect(tooNewIn("a:has(b) {\n  field-sizing: content;\n}", "css")).toEqual(["field-sizing:"]);
});
