import type { UserConfig } from "tsdown";

/** Every package ships as few files as it can, because each file adds to Pi's start. */
export const base: UserConfig = {
  entry: ["src/index.ts"],
  platform: "node",
  target: "node20",
  fixedExtension: false,
  hash: false,
  logLevel: "warn",
};
