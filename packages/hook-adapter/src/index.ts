export type { HookAgent, Obstacle, Place } from "./agents/agent.ts";
export { HOOK_AGENTS, hookAgent } from "./agents/index.ts";
export { type OpenAsk, openAsk } from "./asks/answering.ts";
export { type WaitingAsk, waitingAsks } from "./asks/asks.ts";
export type { HookResult } from "./hook/protocol.ts";
export { type HookOptions, runHook } from "./hook/run-hook.ts";
export { type Change, installHooks, uninstallHooks } from "./install/install.ts";
export { type HookStatus, hookStatus } from "./install/status.ts";
export { type HookedProject, openAsHook, openTranscript, type TranscribedUse, type Transcript } from "./replay.ts";
