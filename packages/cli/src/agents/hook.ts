import { type HookResult, runHook } from "@gatehouse/hook-adapter";

/** `args` are the words after `hook`. Whatever goes wrong, the exit code is one that blocks. */
export async function hook(args: readonly string[]): Promise<HookResult> {
  return runHook(args.join(" "), process.stdin);
}
