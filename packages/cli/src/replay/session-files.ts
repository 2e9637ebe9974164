import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Machine } from "@gatehouse/runtime";
import { attempt } from "../errors.ts";
import { readPiSettings } from "../pi/settings.ts";

export interface SessionFiles {
  /** By resolved path, so that none is read twice. True for a file that the user named, which must be a session. */
  files: Map<string, boolean>;
  /** Only sessions of this project count. */
  onlyCwd?: string;
  /** Where the project's sessions were looked for, when none was named. */
  searched?: string;
}

/** The files that the arguments name, or without arguments those in which Pi keeps this project's sessions. */
export function findSessionFiles(named: readonly string[], cwd: string, machine: Machine): SessionFiles {
  const files = new Map<string, boolean>();
  const add = (path: string): void =>
    attempt(`cannot read ${path}`, () => {
      const stats = statSync(path);
      if (stats.isFile()) files.set(realpathSync(path), true);
      else if (stats.isDirectory()) for (const file of filesBelow(realpathSync(path))) files.set(file, false);
      else throw new Error("it is neither a file nor a folder");
    });
  for (const path of named) add(path);
  if (named.length > 0) return { files };

  const { sessionFolder, sharedSessionFolder } = readPiSettings(machine, cwd, false);
  if (existsSync(sessionFolder)) add(sessionFolder);
  return { files, searched: sessionFolder, onlyCwd: sharedSessionFolder ? cwd : undefined };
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
