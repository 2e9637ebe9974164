import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { dir: import.meta.dirname, include: ["*.test.ts"], testTimeout: 180_000, fileParallelism: false },
});
