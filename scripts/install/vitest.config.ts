import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { dir: import.meta.dirname, testTimeout: 900_000, hookTimeout: 900_000, bail: 1 },
});
