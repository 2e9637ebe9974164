import { execFile, spawnSync } from "node:child_process";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { findProgram } from "./paths.ts";
import type { Site } from "./types.ts";

type Place = Pick<Site, "project" | "home" | "env">;

const NAMES_A_FILE =
  "^(include\\.path|includeif\\..*\\.path|core\\.(excludesfile|attributesfile|hookspath)|commit\\.template|init\\.templatedir)$";

/** A partial clone would fetch what it lacks, through a program that its config names. */
const NO_FETCH = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" };

/** The lines or `-z` fields from the user's git, or undefined if it gives none. No repository's config can run code. */
export async function askGit(args: readonly string[], cwd: string, place: Place): Promise<string[] | undefined> {
  const git = findProgram("git", place.env, place.project);
  if (!git) return undefined;
  const options = {
    cwd,
    env: { ...place.env, ...NO_FETCH, HOME: place.home },
    timeout: 5000,
    maxBuffer: 64 * 1024 * 1024,
  };
  try {
    const { stdout } = await promisify(execFile)(git, ["-c", "core.fsmonitor=false", ...args], options);
    return stdout.split(args.includes("-z") ? "\0" : "\n").slice(0, -1);
  } catch {
    return undefined;
  }
}

/** The files and folders that the user's own git settings name. */
export async function gitSettingsFiles(place: Place): Promise<string[]> {
  const query = ["config", "--global", "--includes", "--show-origin", "-z", "--get-regexp", NAMES_A_FILE];
  const fields = (await askGit(query, "/", place)) ?? [];
  return fields.flatMap((field, index) => {
    const [key = "", value] = field.split("\n");
    if (index % 2 === 0 || !value) return [];
    if (value.startsWith("~/")) return join(place.home, value.slice(2));
    const origin = (fields[index - 1] ?? "").replace(/^file:/, "");
    return key.startsWith("include") ? resolve(dirname(origin), value) : value;
  });
}

const NAMES_A_LOGIN = "^(remote\\..*\\.url|url\\..*\\.insteadof|credential\\.(.*\\.)?helper|commit\\.gpgsign)$";

/** Whether git, in the project, takes credentials that no confined command has: for its remotes, and to sign commits. */
export function gitLogins({ project, home, env }: Place): { remotes: boolean; signing: boolean } {
  const git = findProgram("git", env, project);
  const options = { cwd: project, env: { ...env, HOME: home }, encoding: "utf8", timeout: 5000 } as const;
  const stdout = git && spawnSync(git, ["config", "-z", "--get-regexp", NAMES_A_LOGIN], options).stdout;
  const settings = (stdout || "").split("\0").map((field) => field.split("\n"));
  const isSsh = (url: string): boolean => /^(\w+\+)?ssh:|^[^/]+:(?!\/\/)/.test(url);
  const urls = settings.flatMap(([key = "", value = ""]) => (key.startsWith("remote.") ? value : []));
  const isRewrittenToSsh = (url: string): boolean =>
    settings.some(([key = "", value = ""]) => key.startsWith("url.") && url.startsWith(value) && isSsh(key.slice(4)));
  const hasHelper = settings.some(([key = "", value]) => key.startsWith("credential.") && value);
  const signs = settings.findLast(([key]) => key === "commit.gpgsign");
  return {
    remotes: urls.some((url) => isSsh(url) || isRewrittenToSsh(url) || (hasHelper && url.startsWith("http"))),
    signing: signs !== undefined && /^(true|yes|on|1)$/i.test(signs[1] ?? "true"),
  };
}
