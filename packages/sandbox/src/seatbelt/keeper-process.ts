// sandbox-runtime runs in this process of its own. It keeps one config for a whole process, and guards files below the
// process's folder by rules that are not the plan's. This process also outlives its parent, to tidy up.
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { SandboxManager, type SandboxRuntimeConfig } from "@anthropic-ai/sandbox-runtime";
import type { Reply, Request } from "./keeper.ts";

/** A group that has ended is forgotten before its number can be given to another. */
const SWEEP_MS = 1000;
const [stateDir = "", groups = ""] = process.argv.slice(2);

function signalGroups(signal: "SIGKILL" | 0): void {
  for (const name of readdirSync(groups)) {
    try {
      if (Number(name) > 1) process.kill(-Number(name), signal);
    } catch {
      rmSync(join(groups, name), { force: true });
    }
  }
}

async function wrap({ command, config }: Request): Promise<Reply> {
  try {
    // With no `initialize` there is no proxy, and so no way out for a command that has no network.
    // The type demands a list of hosts, though leaving it out is how the library opens the network.
    SandboxManager.updateConfig(config as SandboxRuntimeConfig);
    return { wrapped: await SandboxManager.wrapWithSandbox(command, "/bin/bash") };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

setInterval(signalGroups, SWEEP_MS, 0);
process.on("message", async (request: Request) => process.send?.(await wrap(request)));
process.on("disconnect", () => {
  signalGroups("SIGKILL");
  SandboxManager.cleanupAfterCommand();
  // Go leaves folders that cannot be written.
  execFileSync("chmod", ["-R", "u+rwX", stateDir]);
  rmSync(stateDir, { recursive: true, force: true });
  process.exit();
});
