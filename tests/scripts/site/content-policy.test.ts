import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { contentPolicy } from "../../../scripts/site/content-policy.js";

test("a script with Windows line endings is hashed as the browser will read it", () => {
  const page = { source: '<meta charset="utf-8" />\r\n<script>a();\r\nb();</script>' };
  contentPolicy().generateBundle.handler({}, { "index.html": page });
  expect(page.source).toContain(createHash("sha256").update("a();\nb();").digest("base64"));
});
