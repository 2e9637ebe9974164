import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

interface Manifest {
  name?: string;
  files?: string[];
  dependencies?: object;
}

function readManifest(folder: string): Manifest {
  try {
    return JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  } catch {
    // Not a package.
    return {};
  }
}

function upFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))];
}

function installedFrom(folder: string, name: string): string | undefined {
  const path = `${folder}/node_modules/${name}`;
  if (existsSync(path)) return path;
  return dirname(folder) === folder ? undefined : installedFrom(dirname(folder), name);
}

const isInstalled = (folder: string): boolean => folder.split(/[\\/]/).includes("node_modules");

/** The package that holds a file, Gatehouse's others beside it, and all that they depend on. */
export function codeAround(file: string): string[] {
  const manifests = new Map<string, Manifest>();
  const manifestOf = (folder: string): Manifest => {
    const manifest = manifests.get(folder) ?? readManifest(folder);
    manifests.set(folder, manifest);
    return manifest;
  };
  const own = upFrom(dirname(file)).find((folder) => manifestOf(folder).name);
  // Bundled into another program, it has no files of its own but this one.
  if (own === undefined || !manifestOf(own).name?.startsWith("@gatehouse/")) return [file];
  const beside = readdirSync(dirname(own)).map((name) => join(dirname(own), name));
  const packages = new Set(beside.filter((folder) => manifestOf(folder).name?.startsWith("@gatehouse/")));
  const code = new Set<string>();
  for (const folder of packages) {
    const { files = [], dependencies = {} } = manifestOf(folder);
    // In a clone only what is built runs, so its sources stay open to work.
    if (isInstalled(folder)) code.add(folder);
    else for (const entry of ["package.json", "node_modules", ...files.filter(isCode)]) code.add(join(folder, entry));
    for (const name of Object.keys(dependencies)) {
      const found = installedFrom(folder, name);
      if (found) packages.add(realpathSync.native(found));
    }
  }
  // A clone's own manifest tells Pi which file to load.
  if (basename(dirname(own)) === "packages") code.add(join(own, "../../package.json"));
  return [...code];
}

const isCode = (entry: string): boolean => !/\.(?:json|md)$/.test(entry);

let running: string[] | undefined;

/** The files and folders that this copy of Gatehouse runs from. */
export function runningCode(): readonly string[] {
  running ??= codeAround(fileURLToPath(import.meta.url));
  return running;
}
