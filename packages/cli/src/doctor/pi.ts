import { join, resolve } from "node:path";
import { isRecord, type Project } from "@gatehouse/runtime";
import { shellWord } from "@gatehouse/sandbox";
import { piPackageFolders } from "../pi/resources.ts";
import { readObject } from "../pi/settings.ts";
import type { Check, Diagnosis } from "./check.ts";
import { isOlder } from "./project.ts";

const OLDEST_PI = "1.10";
const INSTALL_PI = "npm install -g @earendil-works/pi-coding-agent";

interface Installed {
  /** As Pi's settings spell it. */
  source: string;
  /** A local package's own name, and otherwise the source. */
  name: string;
  isProjects: boolean;
}

function installedIn(folder: string, { home, agentDir }: Project): Installed[] {
  const { packages, extensions } = readObject(join(folder, "settings.json"), []);
  return [packages, extensions].flat().flatMap((entry: unknown) => {
    const source = isRecord(entry) ? entry.source : entry;
    if (typeof source !== "string") return [];
    const path = resolve(
      folder,
      source.replace(/^~(?=$|[/\\])/, () => home),
    );
    const { name } = readObject(join(path, "package.json"), []);
    return { source, name: typeof name === "string" ? name : source, isProjects: folder !== agentDir };
  });
}

function versionOfPi(): Diagnosis {
  const [folder] = piPackageFolders();
  const version = folder && readObject(join(folder, "package.json"), []).version;
  if (typeof version !== "string")
    return { status: "note", message: "No `pi` from npm is on the PATH, so its version was not checked." };
  if (!isOlder(version, OLDEST_PI)) return { status: "ok", message: `Pi ${version} is on the PATH.` };
  return { status: "fail", message: `Pi ${version} is older than ${OLDEST_PI}.`, mend: INSTALL_PI };
}

export const piCheck: Check = {
  name: "pi",
  run(project) {
    const installed = [project.agentDir, join(project.cwd, ".pi")].flatMap((folder) => installedIn(folder, project));
    const own = installed.find(({ name }) => /gatehouse/i.test(name));
    if (!own) {
      const message = "Pi's settings do not list Gatehouse. In a checkout of it:";
      return [versionOfPi(), { status: "note", message, mend: "pi install ." }];
    }
    const rivals = installed.filter(({ name }) => name.includes("pi-permission-system"));
    return [
      versionOfPi(),
      { status: "ok", message: `Gatehouse is installed, from ${own.source}.` },
      ...rivals.map(
        ({ source, isProjects }): Diagnosis => ({
          status: "note",
          message: "pi-permission-system is installed too, so you may be asked twice.",
          mend: `pi remove ${isProjects ? "-l " : ""}${shellWord(source)}`,
        }),
      ),
    ];
  },
};
