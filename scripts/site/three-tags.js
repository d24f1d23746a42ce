import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as THREE from "three";
import { root } from "../project.js";

/** The classes of three that the views use as tags, such as <planeGeometry>. */
function classesUsedAsTags() {
  const folder = join(root, "components");
  const source = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".tsx"))
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n");
  const tags = new Set(source.match(/(?<=<)[a-z]\w*/g));
  return [...tags]
    .map((tag) => tag[0].toUpperCase() + tag.slice(1))
    .filter((name) => name in THREE);
}

/** Fiber's Canvas registers every class of three as a tag, which adds 55 kB to the first load. */
export function threeTags() {
  return {
    name: "three-tags",
    apply: "build",
    transform: {
      filter: { id: /react-three-fiber\.esm\.js$/ },
      handler(code) {
        const entries = classesUsedAsTags().map((name) => `${name}: THREE.${name}`);
        return code.replace("extend(THREE)", `extend({ ${entries.join(", ")} })`);
      },
    },
  };
}
