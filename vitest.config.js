import { defineConfig } from "vitest/config";

export default defineConfig({
  // Many tests start the bundle as a process; the limit only ends a hang.
  test: { include: ["test/**/*.test.js"], testTimeout: 120_000, hookTimeout: 120_000 },
});
