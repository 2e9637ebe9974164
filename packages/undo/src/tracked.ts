import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { blobId } from "./blobs.ts";
import { gitNow, namesIn } from "./git.ts";
import { stampOf } from "./look.ts";
import { childOf, textOf } from "./names.ts";
import { ALWAYS_IGNORED, type Store } from "./store.ts";

/** The stamp of the index of the repository that holds a folder; "" if there is none. */
export function indexStamp(folder: string): string {
  try {
    const dotGit = join(folder, ".git");
    const stats = statSync(dotGit, { throwIfNoEntry: false });
    if (!stats) return dirname(folder) === folder ? "" : indexStamp(dirname(folder));
    const repository = stats.isFile() ? resolve(folder, readFileSync(dotGit, "utf8").slice(8).trim()) : dotGit;
    return stampOf(statSync(join(repository, "index")));
  } catch {
    return "";
  }
}

/** A monitor is the one program that a repository's config can make `ls-files` run. */
function listing(folder: string): string[] {
  return ["-C", folder, "-c", "core.fsmonitor=", "-c", "safe.directory=*", "--literal-pathspecs", "ls-files", "-z"];
}

/** Whether the user's repository holds the very bytes of this file. */
export function isInGit(store: Store, file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > store.limits.fileBytes) return false;
  const staged = gitNow([...listing(dirname(file)), "--stage", "--", basename(file)], store.env).split(" ")[1];
  return staged !== undefined && staged === blobId(readFileSync(file));
}

/** The files that one of the user's repositories tracks although a pattern ignores them. It is only read. */
export async function trackedButIgnored(store: Store, repository: string): Promise<string[]> {
  const folder = join(store.project, textOf(repository));
  const ignored = [
    "--ignored",
    "--exclude-per-directory=.gitignore",
    ...ALWAYS_IGNORED.map((one) => `--exclude=${one}`),
  ];
  const args = [...listing(folder), "--cached", ...ignored];
  // A damaged repository is no reason to keep nothing.
  const output = await store.plainGit(args).catch(() => Buffer.alloc(0));
  return namesIn(output).map((name) => childOf(repository, name));
}
