import { runHook } from "@gatehouse/hook-adapter";

/** `args` are the words after `hook`. Whatever goes wrong, the exit code is one that blocks. */
export async function hook(args: readonly string[]): Promise<number> {
  const { stdout, stderr, exitCode } = await runHook(args.join(" "), process.stdin);
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  return exitCode;
}
