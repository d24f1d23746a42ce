/** Modules put in the place of others, by what is imported and who imports it. */
const REPLACEMENTS = [
  {
    // Recharts looks its scales up by name, which would bring in all of d3's, calendars included.
    source: "victory-vendor/d3-scale",
    importer: /\/recharts\//,
    code: `export { scaleBand, scaleLinear, scaleLog, scalePoint } from "d3-scale";`,
  },
  {
    // An axis maps to pixels, never to colours, dates or text.
    source: "d3-interpolate",
    importer: /\/d3-scale\//,
    code: `export const interpolateNumber = (a, b) => (t) => a * (1 - t) + b * t;
      export const interpolateRound = (a, b) => (t) => Math.round(interpolateNumber(a, b)(t));
      export const interpolate = interpolateNumber, piecewise = null;`,
  },
  {
    // The lab's axes bring their own ticks. Recharts would find spare ones with decimal arithmetic.
    source: "../../util/scale",
    importer: /\/recharts\//,
    code: `import { nice, ticks } from "d3-array";
      export const getNiceTickValues = (ends, count) => ticks(...nice(...ends, count), count);
      export const getTickValuesFixedDomain = (ends, count) => ticks(...ends, count);`,
  },
  {
    // Serves only a scale's tickFormat, which recharts never calls.
    source: "d3-format",
    importer: /\/d3-scale\//,
    code: `export const format = () => String, formatPrefix = format;
      export const formatSpecifier = null, precisionFixed = null;
      export const precisionPrefix = null, precisionRound = null;`,
  },
  {
    // Brings a fallback for browsers from before 2011, and a printf for its messages.
    source: "@stdlib/utils-define-property",
    importer: /\/@stdlib\//,
    code: `module.exports = Object.defineProperty;`,
  },
];

const PREFIX = "\0lean:";

/** Keeps out of the bundle what the libraries import and the lab can never reach. */
export function leanImports() {
  const sources = REPLACEMENTS.map(({ source }) => new RegExp(`^${source}$`));
  return {
    name: "lean-imports",
    apply: "build",
    enforce: "pre",
    resolveId: {
      filter: { id: sources },
      handler(id, from) {
        const index = REPLACEMENTS.findIndex((one) => one.source === id && one.importer.test(from));
        return index < 0 ? null : PREFIX + index;
      },
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      handler: (id) => REPLACEMENTS[id.slice(PREFIX.length)].code,
    },
  };
}
