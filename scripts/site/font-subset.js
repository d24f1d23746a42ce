import subsetFont from "subset-font";

/** Every character that the Latin file of Inter could hold. */
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys());

/** Cuts the page's font down to the weights and features in use, which about halves it. */
export function fontSubset() {
  return {
    name: "font-subset",
    apply: "build",
    async generateBundle(_, bundle) {
      const font = Object.values(bundle).find(({ fileName }) => fileName.includes("inter-latin"));
      font.source = await subsetFont(Buffer.from(font.source), CHARACTERS, {
        targetFormat: "woff2",
        keepFeatures: ["kern", "calt", "tnum"],
        variationAxes: { wght: { min: 400, max: 750 } },
      });
    },
  };
}
