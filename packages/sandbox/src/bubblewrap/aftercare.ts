// What mounts cannot hold is put right when the command ends. Each function returns the step that does so.
import { execFileSync } from "node:child_process";
import { mkdirSync, readlinkSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { follow, type Link, look } from "../paths.ts";
import { SYSTEM_PATH } from "./keeper.ts";

/** Returns what it set aside, if anything. */
export type Aftercare = () => string | string[] | undefined;

export function setAside(path: string, move: (from: string, to: string) => void = renameSync): string | undefined {
  if (!look(path)) return undefined;
  let name = `${path}.blocked`;
  for (let count = 2; look(name); count++) name = `${path}.blocked-${count}`;
  move(path, name);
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

/** Moves what the command made in a stand-in for its folder to the real place. */
export function bringOut(staged: string, path: string): Aftercare {
  return () => {
    if (!look(staged) || follow(dirname(staged)).links.length > 0) return undefined;
    mkdirSync(dirname(path), { recursive: true });
    // Unlike a rename, `mv` crosses disks.
    execFileSync("mv", ["-nT", staged, path], { env: { PATH: SYSTEM_PATH } });
    return undefined;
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
