import { createRequire } from "node:module";

// Loaded at first use, because a host waits for every import when it starts and most calls need none of these.
const require = createRequire(import.meta.url);

export const loadPicomatch = (): typeof import("picomatch") => require("picomatch");
export const loadIgnore = (): typeof import("ignore") => require("ignore");
export const loadChildProcess = (): typeof import("node:child_process") => require("node:child_process");
