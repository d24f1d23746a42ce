// Test files share a thread, so that the compiled engine is loaded and optimised only once. Each
// still gets its own store, and no globals or timers of another's.
import { afterAll, vi } from "vitest";

afterAll(async () => {
  // Code that loads on demand must not arrive after its globals have gone.
  await vi.dynamicImportSettled();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  vi.resetModules();
});
