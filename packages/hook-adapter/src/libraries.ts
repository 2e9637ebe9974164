import { createRequire } from "node:module";

// Loaded at first use, because the hook starts anew at every call and most calls need none of these.
const require = createRequire(import.meta.url);

export const loadJsonc = (): typeof import("jsonc-parser") => require("jsonc-parser");
export const loadToml = (): typeof import("smol-toml") => require("smol-toml");
export const loadAtomicWrite = (): typeof import("write-file-atomic") => require("write-file-atomic");
