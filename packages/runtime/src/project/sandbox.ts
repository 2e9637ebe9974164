import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import type { SandboxFacts } from "@gatehouse/gates";
import type { Environment, Problem, Sandbox } from "@gatehouse/sandbox";
import { messageOf } from "../unknown.ts";
import type { Machine } from "./machine.ts";
import type { Notices } from "./ports.ts";

/** A sandbox that has passed its trial. */
export interface RunningSandbox {
  sandbox: Sandbox;
  facts: SandboxFacts;
}

export type SandboxState = ({ problem?: undefined } & RunningSandbox) | { problem: Problem };

/** A project's sandbox. It starts at its first use, whatever the policy says. */
export interface ProjectSandbox {
  /** Starts it and runs its trial, once. It says nothing to the user, and never rejects. */
  open(): Promise<SandboxState>;
  /** What `open` has found, if it has finished. */
  state(): SandboxState | undefined;
  /** Ends every confined process. */
  close(): Promise<void>;
}

function canList(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK | constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

type Site = { project: string; home: string; env: Environment };

async function factsOf(
  site: Site,
  { base, tempDir, hasHidden }: Pick<Sandbox, "base" | "tempDir" | "hasHidden">,
): Promise<SandboxFacts> {
  const { gitLogins, secretVariables } = await import("@gatehouse/sandbox");
  return {
    base,
    tempDir,
    canList,
    hasHidden,
    gitLogins: () => gitLogins(site),
    secretVariables: () => secretVariables(site.env),
  };
}

/** What a sandbox would be like in a project, for judging calls that nobody will run. Nothing is started. */
export async function assumedWalls({ cwd, home, tempDir }: Machine & { cwd: string }): Promise<SandboxFacts> {
  const site = { project: cwd, home, env: process.env };
  const { basePaths } = await import("@gatehouse/sandbox");
  return factsOf(site, {
    base: await basePaths(site),
    tempDir: join(tempDir, "gatehouse-sandbox", "tmp"),
    hasHidden: () => false,
  });
}

export function lazySandbox(project: string, home: string, env: Environment): ProjectSandbox {
  let opening: Promise<SandboxState> | undefined;
  let state: SandboxState | undefined;

  async function start(): Promise<SandboxState> {
    const { openSandbox } = await import("@gatehouse/sandbox");
    const { sandbox, problem } = await openSandbox({ project, home, env });
    return sandbox ? { sandbox, facts: await factsOf({ project, home, env }, sandbox) } : { problem };
  }

  return {
    open() {
      opening ??= start()
        .catch((error): SandboxState => ({ problem: { code: "failed", message: messageOf(error) } }))
        .then((found) => {
          state = found;
          return found;
        });
      return opening;
    },
    state: () => state,
    async close() {
      const found = await opening;
      if (found && !found.problem) await found.sandbox.close();
    },
  };
}

/** Tells the user, once, that the policy wants a sandbox and why there is none. */
export function warnUnconfined(
  { message, mend }: Pick<Problem, "message" | "mend">,
  notices: Notices | undefined,
): void {
  const effect = "They are judged as if no sandbox were set, and `sandboxed` acts as `standard` for them.";
  notices?.once(
    `Commands are not confined: ${message}. ${effect}${mend ? `\nTo mend it, run this and restart: ${mend}` : ""}`,
  );
}
