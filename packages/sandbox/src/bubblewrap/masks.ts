// A hidden file is covered by a device, which dotenv loaders pass over as they do a missing file. But pytest before
// version 8 stops at a name that its folder lists as a file and that is none. There the cover is a file that nobody may open.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { look } from "../paths.ts";
import type { Command, Site } from "../types.ts";
import type { Mount } from "./mounts.ts";

const SHOWS_PYTHON = /\.py$|^(pyproject\.toml|setup\.cfg|(tox|pytest)\.ini|requirements.*\.txt|\.?venv)$/;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The major version in the first of these virtual environments that has pytest. */
function pytestVersion(environments: readonly string[]): number | undefined {
  const packages = environments.flatMap((folder) =>
    namesIn(join(folder, "lib")).flatMap((python) => namesIn(join(folder, "lib", python, "site-packages"))),
  );
  return packages.map((name) => Number(/^pytest-(\d+)\./.exec(name)?.[1])).find((version) => version > 0);
}

function mayRunOldPytest({ project, env }: Site, { argv }: Command): boolean {
  const isPython =
    argv.some((word) => word.includes("pytest")) || namesIn(project).some((name) => SHOWS_PYTHON.test(name));
  const environments = [join(project, ".venv"), join(project, "venv"), ...(env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : [])];
  return isPython && (pytestVersion(environments) ?? 0) < 8;
}

export function withMasks(mounts: Mount[], site: Site, command: Command): Mount[] {
  const isBare = ({ access, isFolder, source }: Mount): boolean => access === "hidden" && !isFolder && !source;
  if (!mayRunOldPytest(site, command)) return mounts;
  const source = join(site.stateDir, "mask");
  if (!look(source)) writeFileSync(source, "hidden\n", { mode: 0 });
  return mounts.map((mount) => (isBare(mount) ? { ...mount, source } : mount));
}
