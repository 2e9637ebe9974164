import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { attempt } from "./errors.ts";

/** The folder that `--cwd` names, as a Pi that was started there would see it. */
export function projectFolder(spelled: string | undefined, option = "--cwd"): string {
  return attempt(spelled === undefined ? "cannot use the current folder" : `cannot use ${option} ${spelled}`, () => {
    const folder = realpathSync(spelled ?? ".");
    if (!statSync(folder).isDirectory()) throw new Error("it is not a folder");
    return folder;
  });
}

/** The absolute path of a config that the user named. To the loader, an unreadable one would be a broken policy. */
export function namedConfig(option: string, spelled: string | undefined): string | undefined {
  if (spelled === undefined) return undefined;
  return attempt(`cannot read ${option} ${spelled}`, () => {
    accessSync(spelled, constants.R_OK);
    if (!statSync(spelled).isFile()) throw new Error("it is not a file");
    return resolve(spelled);
  });
}

/** With links resolved, if the path exists. */
export function canonical(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

/** The folder itself and each one above it, nearest first. */
export function ancestors(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestors(parent)];
}

export function samePath(a: string, b: string): boolean {
  return process.platform === "win32" ? a.toLowerCase() === b.toLowerCase() : a === b;
}

/** Lexical; a folder contains itself. */
export function contains(folder: string, path: string): boolean {
  const prefix = folder.endsWith(sep) ? folder : folder + sep;
  return samePath(folder, path) || samePath(prefix, path.slice(0, prefix.length));
}
