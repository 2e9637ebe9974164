import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Problem } from "@gatehouse/rule-engine";
import type { Machine } from "@gatehouse/runtime";
import { isRecord } from "@gatehouse/runtime";
import { readSmallFile } from "@gatehouse/session-store";
import { ancestors, canonical, samePath } from "../machine.ts";

/** The entries of `.pi` that make Pi ask whether it may trust a project. */
const PROTECTED_ENTRIES = [
  "settings.json",
  "mcp.json",
  "extensions",
  "skills",
  "prompts",
  "themes",
  "SYSTEM.md",
  "APPEND_SYSTEM.md",
];

/** What Pi would know on starting in a project. */
export interface PiSettings {
  trusted: boolean;
  /** The project is trusted, and Pi had reason to ask about that. */
  mayLoosen: boolean;
  commandPrefix: string | undefined;
  shell: string | undefined;
  sessionFolder: string;
  /** The folder is the user's own choice, and may hold the sessions of other projects too. */
  sharedSessionFolder: boolean;
  problems: Problem[];
}

/** With `approve`, the project is trusted whatever the trust store says. */
export function readPiSettings(machine: Machine, cwd: string, approve: boolean): PiSettings {
  const problems: Problem[] = [];
  const global = readObject(join(machine.agentDir, "settings.json"), problems);
  const project = readObject(join(cwd, ".pi", "settings.json"), problems);
  const needsTrust = hasProtectedResources(cwd, machine.home);
  const stored = storedTrust(readObject(join(machine.agentDir, "trust.json"), problems), cwd);
  const trusted = approve || (stored ?? (!needsTrust || global.defaultProjectTrust === "always"));
  const prefix = (trusted ? project.shellCommandPrefix : undefined) ?? global.shellCommandPrefix;
  const shell = (trusted ? project.shellPath : undefined) ?? global.shellPath;
  // Pi reads this one setting of a project before it settles trust.
  const chosen = process.env.PI_CODING_AGENT_SESSION_DIR || (project.sessionDir ?? global.sessionDir);
  const shared = typeof chosen === "string" && chosen !== "";
  return {
    trusted,
    mayLoosen: trusted && needsTrust,
    commandPrefix: typeof prefix === "string" ? prefix : undefined,
    shell: typeof shell === "string" ? shell : undefined,
    sessionFolder: shared
      ? resolve(
          cwd,
          chosen.replace(/^~(?=$|[/\\])/, () => machine.home),
        )
      : join(machine.agentDir, "sessions", `--${cwd.replace(/^[/\\]/, "").replace(/[/\\:]/g, "-")}--`),
    sharedSessionFolder: shared,
    problems,
  };
}

/** The decision for the nearest folder that has one. */
function storedTrust(store: Record<string, unknown>, cwd: string): boolean | undefined {
  for (const folder of ancestors(canonical(cwd))) {
    for (const [path, decision] of Object.entries(store)) {
      if (typeof decision === "boolean" && samePath(path, folder)) return decision;
    }
  }
  return undefined;
}

function hasProtectedResources(cwd: string, home: string): boolean {
  if (PROTECTED_ENTRIES.some((entry) => existsSync(join(cwd, ".pi", entry)))) return true;
  return ancestors(canonical(cwd)).some(
    (folder) => existsSync(join(folder, ".agents", "skills")) && !samePath(folder, canonical(home)),
  );
}

export function readObject(file: string, problems: Problem[]): Record<string, unknown> {
  const ignored = (cause: string): Record<string, unknown> => {
    problems.push({ severity: "warning", code: "unreadable-pi-file", message: `${file} is ignored: it ${cause}` });
    return {};
  };
  const text = readSmallFile(file);
  if (typeof text !== "string") return "cause" in text ? ignored(text.cause) : {};
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : ignored("is not a JSON object");
  } catch {
    return ignored("is not valid JSON");
  }
}
