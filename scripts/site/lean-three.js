import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as THREE from "three";
import { root } from "../project.js";
import { leanChunks } from "./lean-shaders.js";

const STOOD_IN_FOR = /\/(WebXRManager|WebGL(ShadowMap|Environments|Morphtargets|Output))\.js$/;

/** The shader of each material, by its name in three's table of chunks. */
const SHADERS = {
  MeshBasicMaterial: "meshbasic",
  LineBasicMaterial: "meshbasic",
  LineDashedMaterial: "linedashed",
  MeshLambertMaterial: "meshlambert",
  MeshPhongMaterial: "meshphong",
  PointsMaterial: "points",
  SpriteMaterial: "sprite",
  ShaderMaterial: null,
};

/** The classes of three that the views name: as tags, such as <planeGeometry>, or as materials. */
function readViews() {
  const folder = join(root, "components");
  const text = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n");
  const named = (pattern) =>
    [...new Set(text.match(pattern))]
      .map((name) => name[0].toUpperCase() + name.slice(1))
      .filter((name) => name in THREE);
  return {
    // <line>, <path> and <audio> are the page's own.
    tags: named(/(?<=<)(?!(line|path|audio|source)\b)[a-z]\w+(?=[\s/>])/g),
    materials: named(/\w+Material\b/g),
    includes: text.match(/(?<=#include <)\w+/g) ?? [],
  };
}

function shadersFor(material) {
  const shader = SHADERS[material];
  if (shader === undefined) throw new Error(`Add ${material} to scripts/site/lean-three.js.`);
  return shader ? [`${shader}_vert`, `${shader}_frag`] : [];
}

/** Bundles only the parts of three that the views use. Fiber would otherwise bring all of it. */
export function leanThree() {
  let views;
  return {
    name: "lean-three",
    apply: "build",
    enforce: "pre",
    buildStart() {
      views = readViews();
    },
    resolveId: {
      filter: { id: [/^three$/, STOOD_IN_FOR] },
      handler(id, importer) {
        if (id === "three") return this.resolve("three/src/Three.js", importer);
        return this.resolve(join(root, "scripts/site/three-stand-ins.js"));
      },
    },
    load: {
      filter: { id: /three\/src\/renderers\/shaders\/ShaderChunk\.js$/ },
      handler() {
        const shaders = views.materials.flatMap(shadersFor);
        const names = [...shaders, ...views.includes, "colorspace_pars_fragment"];
        return `export const ShaderChunk = ${JSON.stringify(leanChunks(THREE.ShaderChunk, names))};`;
      },
    },
    transform: {
      filter: { id: /react-three-fiber\.esm\.js$/ },
      handler(code) {
        const catalogue = views.tags.map((name) => `${name}: THREE.${name}`).join(", ");
        return code.replace("extend(THREE)", `extend({ ${catalogue} })`);
      },
    },
  };
}
