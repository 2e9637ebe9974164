// Without the user's settings, a package manager would fetch from another registry, and might run scripts that the user
// has switched off. But the same files hold credentials.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isWithin, look } from "./paths.ts";
import type { Environment, Plan, Site } from "./types.ts";

const CREDENTIAL = /token|passw|passphrase|secret|_auth|authident|api[-_.]?key|private[-_]?key|:\/\/[^/\s@]+@/i;
const NPM_SETTING =
  /^\s*((@[\w.-]+:)?registry|(https-|no)?proxy|ca(file)?|strict-ssl|ignore-scripts|before|min(imum)?-release-age|save-\w+|legacy-peer-deps|engine-strict|audit|fund|(prefer-)?offline|update-notifier|store-dir|node-linker)\s*=/;

function textOf(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}

export function holdsNoCredential(path: string): boolean {
  const text = textOf(path);
  return text !== undefined && !CREDENTIAL.test(text);
}

/** Returns the variables that point npm and pnpm at the harmless part of `~/.npmrc`, and pnpm at its usual store. */
export function prepareNpm({
  home,
  env,
  tempDir,
  base,
  project,
}: Site): (plan: Plan, env: Environment) => Record<string, string> {
  const original = env.npm_config_userconfig ?? env.NPM_CONFIG_USERCONFIG ?? join(home, ".npmrc");
  const lines = (textOf(original) ?? "")
    .split(/\r?\n/)
    .filter((line) => NPM_SETTING.test(line) && !CREDENTIAL.test(line));
  const copy = join(tempDir, ".npmrc");
  if (lines.length > 0) writeFileSync(copy, `${lines.join("\n")}\n`);
  // pnpm cannot link files across mounts, and would answer that by making a store in the project.
  const store = base.findLast(({ path }) => path.endsWith("/pnpm/store"))?.path;
  const ownStore = /^\s*store-?dir\s*[=:]/im;
  return (plan, given) => {
    const outer = plan.paths
      .filter(({ path }) => isWithin(original, path))
      .sort((a, b) => a.path.length - b.path.length);
    const isOpen = ["read", "write"].includes(outer.at(-1)?.access ?? "hidden");
    const settings = [
      lines.join("\n"),
      ...[".npmrc", "pnpm-workspace.yaml"]
        .map((name) => join(project, name))
        .map((file) => (look(file)?.isFile() && textOf(file)) || ""),
    ];
    const usesOwnStore =
      given.npm_config_store_dir || given.pnpm_config_store_dir || settings.some((text) => ownStore.test(text));
    const isPnpm = existsSync(join(project, "pnpm-lock.yaml"));
    return {
      ...(lines.length > 0 && !isOpen && { npm_config_userconfig: copy, NPM_CONFIG_USERCONFIG: copy }),
      ...(store && !usesOwnStore && { pnpm_config_store_dir: store, ...(isPnpm && { npm_config_store_dir: store }) }),
    };
  };
}
