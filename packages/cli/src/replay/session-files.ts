import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { HOOK_AGENTS } from "@gatehouse/hook-adapter";
import type { Machine } from "@gatehouse/runtime";
import { attempt } from "../errors.ts";
import { readPiSettings } from "../pi/settings.ts";

export interface SessionFile {
  /** The user named it, so it must be a session. */
  isNamed: boolean;
  /** It counts only if it is a session of this project. */
  onlyCwd: string | undefined;
}

export interface SessionFiles {
  /** By resolved path, so that none is read twice. */
  files: Map<string, SessionFile>;
  /** Where the project's Pi sessions were looked for, when none was named. */
  searched?: string;
}

/** The files that the arguments name, or without arguments those in which the agents keep this project's sessions. */
export function findSessionFiles(named: readonly string[], cwd: string, machine: Machine): SessionFiles {
  const files = new Map<string, SessionFile>();
  const add = (path: string, onlyCwd?: string): void =>
    attempt(`cannot read ${path}`, () => {
      const stats = statSync(path);
      if (stats.isFile()) files.set(realpathSync(path), { isNamed: true, onlyCwd });
      else if (stats.isDirectory())
        for (const file of oldestFirst(filesBelow(realpathSync(path)))) files.set(file, { isNamed: false, onlyCwd });
      else throw new Error("it is neither a file nor a folder");
    });
  for (const path of named) add(path);
  if (named.length > 0) return { files };

  const { sessionFolder, sharedSessionFolder } = readPiSettings(machine, cwd, false);
  if (existsSync(sessionFolder)) add(sessionFolder, sharedSessionFolder ? cwd : undefined);
  const others = HOOK_AGENTS.map((agent) => agent.transcriptFolder({ home: machine.home, cwd, env: process.env }));
  for (const folder of others) if (existsSync(folder)) add(folder, cwd);
  return { files, searched: sessionFolder };
}

/** Of a call and a fork's copy of it, the first counts, and Claude Code's copy has lost the folder that it ran in. */
function oldestFirst(files: readonly string[]): string[] {
  const dated = files.map((file) => {
    const stats = statSync(file, { throwIfNoEntry: false });
    return { file, made: stats?.birthtimeMs || stats?.mtimeMs || 0 };
  });
  return dated.sort((a, b) => a.made - b.made).map(({ file }) => file);
}

function filesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesBelow(path);
      const isFile = entry.name.endsWith(".jsonl") && statSync(path, { throwIfNoEntry: false })?.isFile();
      return isFile ? [realpathSync(path)] : [];
    })
    .sort();
}
