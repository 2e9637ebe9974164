import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    alias: [{ find: /^@gatehouse\/([\w-]+)$/, replacement: join(import.meta.dirname, "packages/$1/src/index.ts") }],
  },
  test: {
    include: ["packages/*/{src,test}/**/*.test.ts", "scripts/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
