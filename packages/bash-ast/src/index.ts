export { type BashParser, type BashProgram, loadBashParser, withBashParser } from "./bash-program.ts";
export { diskProbe } from "./disk-probe.ts";
export type * from "./effects.ts";
export { identifyShell, type ShellMemory } from "./identify-shell.ts";
export { LIMITS } from "./interpret/limits.ts";
export type { Position } from "./syntax/positions.ts";
export type * from "./syntax/tree.ts";
export { walk } from "./syntax/walk.ts";
