import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  root: "app",
  base: "./",
  plugins: [react()],
  build: { outDir: "../dist/site", emptyOutDir: true },
  test: { root: import.meta.dirname, include: ["tests/**/*.test.{js,ts}"], testTimeout: 120_000 },
});
