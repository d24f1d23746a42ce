const SCALES = "\0chart-scales";

/** Recharts looks its scales up by name, which would bring in all of d3's, calendars included. */
export function leanCharts() {
  return {
    name: "lean-charts",
    apply: "build",
    enforce: "pre",
    resolveId: {
      filter: { id: /^victory-vendor\/d3-scale$/ },
      handler: (_, importer) => (importer === SCALES ? null : SCALES),
    },
    load: {
      filter: { id: /chart-scales$/ },
      handler: () =>
        `export { scaleBand, scaleLinear, scaleLog, scalePoint } from "victory-vendor/d3-scale";`,
    },
  };
}
