import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { gitSettingsFiles } from "./git.ts";
import { ancestors, follow, isWithin, look, passesThrough, searchPath } from "./paths.ts";
import { holdsNoCredential } from "./settings.ts";
import * as tables from "./tables.ts";
import type { BasePath, Environment } from "./types.ts";

export interface Machine {
  project: string;
  home: string;
  env: Environment;
}

function expand(entry: string, machine: Machine): string | undefined {
  const [first = "", ...rest] = entry.split("/");
  if (first === "~") return join(machine.home, ...rest);
  if (!first.startsWith("$")) return isAbsolute(entry) ? resolve(entry) : undefined;
  const name = first.slice(1);
  const value = machine.env[name];
  const fallback = tables.DEFAULTS[name];
  const start = value && isAbsolute(value) ? value : fallback && expand(fallback, machine);
  return start && resolve(start, ...rest);
}

/** A folder on `PATH`, with what its programs load. */
function withToolchain(folder: string, home: string): string[] {
  const root = ancestors(folder).findLast((above) => tables.TOOLCHAIN_ROOTS.includes(basename(above)));
  if (root) return [root, folder];
  const prefix = dirname(folder);
  // These two hold the user's data beside their programs.
  const isPersonal = prefix === home || prefix === join(home, ".local");
  if (basename(folder) !== "bin" || isPersonal) return [folder];
  return [folder, ...tables.BESIDE_BIN.map((name) => join(prefix, name))];
}

/** System folders, toolchains, git settings and caches: what a command needs beside its project. */
export async function basePaths(machine: Machine): Promise<BasePath[]> {
  const home = follow(machine.home).real;
  const project = follow(machine.project).real;
  const isFit = (path: string): boolean => {
    const followed = follow(path);
    return !isWithin(home, followed.real) && followed.real !== "/tmp" && !passesThrough(followed, project);
  };
  const listed = (entries: readonly string[]): string[] =>
    [...new Set(entries.flatMap((entry) => expand(entry, machine) ?? []))].filter(isFit);
  const programs = searchPath(machine.env).flatMap((folder) => withToolchain(resolve(folder), machine.home));
  const readable = listed([...tables.SYSTEM, ...tables.TOOLCHAINS, ...programs, ...(await gitSettingsFiles(machine))]);
  readable.push(...listed(tables.SETTINGS).filter(holdsNoCredential));
  const caches = (entries: readonly string[], otherwise: "read" | "scratch"): BasePath[] =>
    listed(entries).map((path) => (look(path) ? { path, access: "cache", otherwise } : { path, access: "scratch" }));
  return [
    ...readable.filter(look).map((path): BasePath => ({ path, access: "read" })),
    ...listed(tables.SCRATCH).map((path): BasePath => ({ path, access: "scratch" })),
    ...caches(tables.BUILD_CACHES, "scratch"),
    ...caches(tables.DEPENDENCY_CACHES, "read"),
    ...tables.SYSTEM_SECRETS.filter(look).map((path): BasePath => ({ path, access: "hidden" })),
  ];
}
