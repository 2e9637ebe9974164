import {
  accessSync,
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import type { Probe } from "./effects.ts";
import { matches } from "./interpret/expand/pattern.ts";
import { Budget, LimitReached } from "./interpret/limits.ts";
import {
  baseName,
  type Glob,
  joinPath,
  normalize,
  parentOf,
  trimSlashes,
  unescapeGlob,
  wildcardIndex,
} from "./paths.ts";

/** How many folder entries one glob may look at. */
const MAX_ENTRIES = 100_000;
/** As in Linux. */
const MAX_LINKS = 40;

const MODES = { read: constants.R_OK, write: constants.W_OK, enter: constants.X_OK };

/** A probe of the real disk, for POSIX paths. It remembers nothing, and never throws. */
export const diskProbe: Required<Pick<Probe, "kind" | "resolve" | "glob" | "read" | "allows">> = {
  kind,
  resolve: (path) => resolve(path, { links: 0 }),
  glob,
  read: (path, maxBytes) => attempt(() => read(path, maxBytes)),
  allows: (path, access) => attempt(() => accessSync(path, MODES[access]) ?? true) ?? false,
};

function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function kind(path: string): ReturnType<Probe["kind"]> {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  return stats && (stats.isDirectory() ? "folder" : stats.isFile() ? "file" : "other");
}

/** A dangling link is followed too, since writing to it makes its target. */
function resolve(path: string, passed: { links: number }): string {
  const real = attempt(() => realpathSync.native(path));
  if (real !== undefined) return real;
  const folder = resolve(parentOf(trimSlashes(path)), passed);
  const entry = normalize(joinPath(folder, baseName(path)));
  const target = attempt(() => readlinkSync(entry));
  if (target === undefined || ++passed.links > MAX_LINKS) return entry;
  return resolve(target.startsWith("/") ? target : joinPath(folder, target), passed);
}

function read(path: string, maxBytes: number): string | undefined {
  // Opening a FIFO would otherwise wait for a writer.
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    if (!fstatSync(descriptor).isFile()) return undefined;
    const bytes = Buffer.allocUnsafe(maxBytes + 1);
    const length = readSync(descriptor, bytes);
    return length > maxBytes ? undefined : bytes.toString("utf8", 0, length);
  } finally {
    closeSync(descriptor);
  }
}

function glob({ pattern, dotglob, globstar, nocase }: Glob): string[] | undefined {
  if (/[?*+@!]\(/.test(pattern.replace(/\\./gs, "x"))) return undefined;
  const budget = new Budget();
  let entries = 0;
  const fold = (text: string): string => (nocase ? text.toLowerCase() : text);
  const matching = (folder: string, name: string): string[] => {
    const names = attempt(() => readdirSync(folder)) ?? [];
    entries += names.length;
    if (entries > MAX_ENTRIES) throw new LimitReached("globs");
    const seesHidden = dotglob || /^\\?\./.test(name);
    const fits = (entry: string): boolean => matches(budget, fold(name), fold(entry)) !== false;
    return names
      .filter((entry) => (seesHidden || !entry.startsWith(".")) && fits(entry))
      .map((entry) => folder + entry);
  };
  const isFolder = (path: string): boolean => attempt(() => lstatSync(path).isDirectory()) === true;
  const below = (folder: string): string[] =>
    matching(folder, "*").flatMap((path) => (isFolder(path) ? [path, ...below(`${path}/`)] : path));
  const expand = (folder: string, [name = "", ...rest]: readonly string[]): string[] => {
    const onward = (path: string): string[] => (rest.length === 0 ? [path] : expand(`${path}/`, rest));
    if (wildcardIndex(name) < 0) return onward(folder + unescapeGlob(name));
    if (name !== "**" || !globstar) return matching(folder, name).flatMap(onward);
    return [...(rest.length === 0 ? [folder] : expand(folder, rest)), ...below(folder).flatMap(onward)];
  };
  const exists = (path: string): boolean => attempt(() => lstatSync(path)) !== undefined;
  return attempt(() => [...new Set(expand("", pattern.split("/")))].filter(exists).sort());
}
