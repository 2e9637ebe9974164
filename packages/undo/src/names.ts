import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

// A name is a path from the project's folder: parts joined by "/", and one character for each byte.

export function textOf(name: string): string {
  return Buffer.from(name, "latin1").toString();
}

export function bytesAt(project: string, name: string): Buffer {
  return Buffer.concat([Buffer.from(project + sep), Buffer.from(name, "latin1")]);
}

/** The folder that holds a name; "" is the project's own. */
export function parentOf(name: string): string {
  return name.slice(0, Math.max(name.lastIndexOf("/"), 0));
}

export function childOf(folder: string, child: string): string {
  return folder ? `${folder}/${child}` : child;
}

/** False for a name that leaves the project or enters a repository's own folder. */
export function isKeepable(name: string): boolean {
  return !/(?:^|\/)(?:\.{0,2}|\.git)(?:\/|$)/i.test(name);
}

export function isWithin(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return rest !== ".." && !rest.startsWith(`..${sep}`) && !isAbsolute(rest);
}

/** Follows the links in as much of a path as exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** The name of a path whose folders hold no link, unless it is outside. */
export function nameOf(project: string, path: string): string | undefined {
  if (!isWithin(project, path)) return undefined;
  return Buffer.from(relative(project, path).replaceAll(sep, "/")).toString("latin1");
}

/** What a write to a path may change in the project: what stands there and, if that is a link, its target. */
export function namesWritten(project: string, path: string): string[] {
  const places = new Set([join(realPath(dirname(path)), basename(path)), realPath(path)]);
  return [...places].flatMap((place) => nameOf(project, place) ?? []);
}
