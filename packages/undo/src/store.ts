import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { lock } from "proper-lockfile";
import writeAtomic from "write-file-atomic";
import { createGit, type Git, type GitEnv, gitEnv } from "./git.ts";
import { nameOf, realPath } from "./names.ts";
import type { Limits, UndoOptions } from "./types.ts";

const VERSION = 1;
const MB = 1024 * 1024;

export const DEFAULT_LIMITS: Limits = {
  fileBytes: 32 * MB,
  projectFiles: 300_000,
  projectBytes: 2048 * MB,
  ignoredFiles: 2000,
  storeBytes: 3072 * MB,
  steps: 500,
  days: 14,
};

/** Folders that tools fill, which count as ignored also in a project that has no `.gitignore`. */
export const ALWAYS_IGNORED: readonly string[] = ["node_modules/", ".venv/", "__pycache__/"];

const GIT_FILES = {
  HEAD: "ref: refs/heads/none\n",
  config: `[core]
repositoryformatversion = 0
protectNTFS = false
protectHFS = false
compression = 1
[fastimport]
unpackLimit = 0
`,
  // This file outranks the project's `.gitattributes`.
  "info/attributes": "* -text -eol -filter -ident -working-tree-encoding\n",
  "info/exclude": `${ALWAYS_IGNORED.join("\n")}\n`,
};

/** One project's store. */
export interface Store {
  project: string;
  folder: string;
  limits: Limits;
  options: UndoOptions;
  /** Whether a name lies in the stores themselves, as it can when the project is the home folder. */
  isOwn(name: string): boolean;
  /** Git on the store's repository. */
  git: Git;
  /** Git on whatever repository it finds. */
  plainGit: Git;
  env: GitEnv;
}

export function storeFor(options: UndoOptions): Store {
  const project = realPath(resolve(options.project));
  const stores = realPath(resolve(options.store));
  const folder = join(stores, keyOf(project));
  const env = gitEnv(project, options.searchPath ?? process.env.PATH ?? "");
  const plainGit = createGit(folder, env);
  const own = nameOf(project, stores);
  return {
    project,
    folder,
    options,
    limits: { ...DEFAULT_LIMITS, ...options.limits },
    isOwn: (name) => own !== undefined && (name === own || name.startsWith(`${own}/`)),
    git: (args, run) => plainGit(args, { ...run, env: { GIT_DIR: join(folder, "git"), ...run?.env } }),
    plainGit,
    env,
  };
}

/** A file name that stands for any text. */
export function keyOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 24);
}

/** Undefined if the file is missing or torn, as after a power cut. */
export function readJson<T>(file: string): T | undefined {
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, "utf8");
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function writeJson(file: string, value: unknown): void {
  writeAtomic.sync(file, JSON.stringify(value), { mode: 0o600, fsync: false });
}

export function filesIn(folder: string, ending = ""): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder).flatMap((file) => (file.endsWith(ending) ? join(folder, file) : []));
}

/** Whether the store has been made. It throws for one that this release must leave alone. */
export function isMade({ folder }: Store): boolean {
  const format = readJson<{ version: unknown }>(join(folder, "format.json"));
  if (format && format.version !== VERSION)
    throw new Error(`${folder} is of version ${format.version}, and this release reads ${VERSION}. Update Gatehouse`);
  return format !== undefined;
}

function make({ folder, project }: Store): void {
  for (const part of ["git/objects/pack", "git/refs", "git/info", "bases", "sessions", "steps"])
    mkdirSync(join(folder, part), { recursive: true, mode: 0o700 });
  for (const [file, text] of Object.entries(GIT_FILES)) writeFileSync(join(folder, "git", file), text);
  writeJson(join(folder, "format.json"), { version: VERSION, project });
}

/**
 * Runs `work` while no other process uses the store, which is made if need be.
 * `work` gets the time by the clock that stamps files, which lags behind `Date.now()`.
 */
export async function withStore<T>(store: Store, work: (now: number) => Promise<T>): Promise<T> {
  const { folder } = store;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const own of [dirname(folder), folder]) if (statSync(own).mode & 0o077) chmodSync(own, 0o700);
  const release = await lock(folder, {
    lockfilePath: join(folder, "lock"),
    realpath: false,
    stale: 8000,
    retries: { retries: 600, minTimeout: 5, maxTimeout: 100, randomize: true },
    // The default throws from a timer, which would end the host.
    onCompromised: () => {},
  });
  try {
    if (!isMade(store)) make(store);
    const format = join(folder, "format.json");
    utimesSync(format, new Date(), new Date());
    return await work(statSync(format).ctimeMs);
  } finally {
    // A lock that cannot be removed goes stale.
    await release().catch(() => {});
  }
}
