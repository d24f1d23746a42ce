import { expect, test } from "vitest";
import { importFault } from "../../scripts/lint-rules.js";

test.each([
  ["src/run/a.ts", "src/run/b.ts"],
  ["src/run/a.ts", "src/scene/edits/b.ts"],
  ["src/scene/edits/a.ts", "src/scene/b.ts"],
  ["components/stage/a.tsx", "physics/index.ts"],
])("%s may import %s", (importer, imported) => {
  expect(importFault(importer, imported)).toBeUndefined();
});

test.each([
  ["src/scene/a.ts", "src/store/b.ts", '"scene" comes before "store"'],
  ["src/scene/a.ts", "src/scene/edits/b.ts", '"." comes before "edits"'],
  ["physics/model/a.ts", "src/text/b.ts", '"physics" comes before "src"'],
  ["src/run/a.ts", "physics/model/b.ts", "through physics/index.ts"],
  ["src/run/a.ts", "src/new/b.ts", 'Give "new" its place under "src"'],
])("%s may not import %s", (importer, imported, cause) => {
  expect(importFault(importer, imported)).toContain(cause);
});
