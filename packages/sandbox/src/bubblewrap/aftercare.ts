// What mounts cannot hold is put right when the command ends. Each function returns the step that does so.
import { readlinkSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { type Link, look } from "../paths.ts";

/** Returns the path that it set aside, if any. */
export type Aftercare = () => string | undefined;

function setAside(path: string): string | undefined {
  if (!look(path)) return undefined;
  let name = `${path}.blocked`;
  for (let count = 2; look(name); count++) name = `${path}.blocked-${count}`;
  renameSync(path, name);
  return path;
}

export function keepMissing(path: string): Aftercare {
  return () => setAside(path);
}

/** Nothing can be mounted over a link, so a command can replace one that leads to a read-only file. */
export function keepLink({ path, target }: Link): Aftercare {
  return () => {
    if (look(path)?.isSymbolicLink() && readlinkSync(path) === target) return undefined;
    const moved = setAside(path);
    symlinkSync(target, path);
    return moved;
  };
}

/** Makes an empty file for the command to write. */
export function lendFile(path: string): Aftercare {
  writeFileSync(path, "", { flag: "wx" });
  const made = look(path)?.ctimeMs;
  return () => {
    const stats = look(path);
    if (stats?.size === 0 && stats.ctimeMs === made) rmSync(path);
    return undefined;
  };
}
