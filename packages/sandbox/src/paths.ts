import { accessSync, constants, lstatSync, readlinkSync, type Stats } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import type { Environment } from "./types.ts";

const MAX_LINKS = 40;

/** How the name of every session's state folder starts. */
export const STATE_PREFIX = "gatehouse-sandbox-";

export interface Link {
  path: string;
  target: string;
}

export interface Followed {
  real: string;
  /** The links that lead there. */
  links: Link[];
  /** Undefined if nothing is there. */
  stats: Stats | undefined;
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);
}

/** The folders above a path, nearest first. */
export function ancestors(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...ancestors(parent)];
}

/** What is at a path, if this user can see anything there. */
export function look(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Like `realpath`, but it keeps the links that it passes, and the path need not exist. */
export function follow(path: string): Followed {
  const links: Link[] = [];
  const rest = path.split("/");
  let real = "/";
  for (let name = rest.shift(); name !== undefined; name = rest.shift()) {
    const next = join(real, name);
    if (next === real) continue;
    if (!look(next)?.isSymbolicLink()) real = next;
    else if (links.length === MAX_LINKS) return { real: next, links, stats: undefined };
    else {
      const target = readlinkSync(next);
      links.push({ path: next, target });
      rest.unshift(...target.split("/"));
      if (isAbsolute(target)) real = "/";
    }
  }
  return { real, links, stats: look(real) };
}

/** Whether a command that can write in `folder` decides where this path leads. */
export function passesThrough({ real, links }: Followed, folder: string): boolean {
  return isWithin(real, folder) || links.some((link) => isWithin(link.path, folder));
}

export function searchPath(env: Environment): string[] {
  return (env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
}

/** A program on `PATH` that no confined command can have put there. */
export function findProgram(name: string, env: Environment, project: string): string | undefined {
  return searchPath(env)
    .map((folder) => join(folder, name))
    .find((file) => isExecutable(file) && !passesThrough(follow(file), project));
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** One word of a POSIX shell. */
export function shellWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
