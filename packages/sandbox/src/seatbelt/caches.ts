// Nothing can be mounted over a cache here, so tools are pointed at caches of the session's own.
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isWithin } from "../paths.ts";
import type { PlanPath, Site } from "../types.ts";

const VARIABLES = [
  ...["XDG_CACHE_HOME", "XDG_STATE_HOME", "npm_config_cache", "YARN_CACHE_FOLDER", "BUN_INSTALL_CACHE_DIR", "DENO_DIR"],
  ...["PIP_CACHE_DIR", "UV_CACHE_DIR", "GOCACHE", "GOLANGCI_LINT_CACHE", "CCACHE_DIR", "CLANG_MODULE_CACHE_PATH"],
];

/** The base's paths as a plan's, and the variables that every command gets. */
export function layOutBase({ base, stateDir, tempDir, home, env }: Site): {
  paths: PlanPath[];
  variables: Record<string, string>;
} {
  const caches = join(stateDir, "caches");
  const variables = Object.fromEntries(VARIABLES.map((name) => [name, join(caches, name)]));
  for (const folder of Object.values(variables)) mkdirSync(folder, { recursive: true });
  const paths: PlanPath[] = [tempDir, caches].map((path) => ({ path, access: "write" }));
  const usual = env.XDG_CACHE_HOME ?? join(home, ".cache");
  for (const entry of base) {
    const { path } = entry;
    if (entry.access === "read" || entry.access === "hidden") paths.push({ path, access: entry.access });
    if (entry.access !== "cache" || entry.otherwise !== "read") continue;
    paths.push({ path, access: "read" });
    if (!isWithin(path, usual)) continue;
    const link = join(caches, "XDG_CACHE_HOME", relative(usual, path));
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(path, link);
  }
  return { paths, variables };
}
