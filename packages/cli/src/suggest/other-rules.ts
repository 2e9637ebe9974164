import { dirname, join, relative, sep } from "node:path";
import type { Finding, Verdict } from "@gatehouse/gates";
import { withTilde } from "@gatehouse/runtime";
import type { Subject } from "@gatehouse/session-store";
import { canonical, contains, samePath } from "../machine.ts";
import type { Project } from "../project.ts";
import { type Candidate, mightLiftRule, soundsHarmful, soundsSecret, wordsOf } from "./candidate.ts";

const READING_VERBS = new Set([
  "describe",
  "find",
  "get",
  "list",
  "lookup",
  "read",
  "search",
  "show",
  "status",
  "view",
]);
const ACTING_VERBS = new Set(["and", "or", "create", "edit", "replace", "run", "set", "update", "write"]);
/** Outside the project, the home folder and the temp folder, only installed software is suggested, for reading. */
const SOFTWARE_FOLDERS = ["/usr", "/opt", "/nix/store"];
const PLAIN_PATH = /^[\p{L}\p{N} _@+,:.\\/-]{1,200}$/u;

/** A rule for one folder, in the direction that was asked about. */
export function pathRule(
  { gate, rule }: Finding,
  subject: Extract<Subject, { kind: "path" }>,
  { tool, command, usesEnvironment }: Verdict,
  project: Project,
): Candidate | undefined {
  if (subject.alone || usesEnvironment) return undefined;
  const writes = subject.access === "write";
  const folder = narrowFolder(subject.folder ? subject.path : dirname(subject.path), writes, project);
  if (folder === undefined) return undefined;

  let surface: string;
  if (gate === "external-directory") surface = writes ? "external_directory_write" : "external_directory_read";
  else if (gate === "tool") surface = tool;
  // A tool's rule lifts the preset's rule for edits. A `path_write` rule would lift those for secrets as well.
  else if (gate === "path" && rule.origin === "preset") surface = command === undefined ? tool : "write";
  else return undefined;
  const candidate = { surface, pattern: `${withTilde(folder, canonical(project.home)).replaceAll(sep, "/")}/*` };
  return mightLiftRule(candidate, project) ? undefined : candidate;
}

/** The folder to name in a rule, unless it is too wide, hidden, or no place for an agent to be at home in. */
function narrowFolder(folder: string, writes: boolean, project: Project): string | undefined {
  const cwd = canonical(project.cwd);
  const home = canonical(project.home);
  if (contains(folder, home) || contains(folder, cwd)) return undefined;
  const inProject = contains(cwd, folder) && !contains(cwd, home);
  const roots = [home, canonical(project.tempDir), ...(writes ? [] : SOFTWARE_FOLDERS)];
  const root = inProject ? cwd : roots.find((candidate) => contains(candidate, folder));
  if (root === undefined || samePath(root, folder)) return undefined;

  const steps = relative(root, folder).split(sep);
  const isPrivate = (step: string): boolean => step.startsWith(".") || soundsSecret(step);
  if (steps.some(isPrivate) || (root === home && /^(?:Library|AppData|bin)$/.test(steps[0] ?? ""))) return undefined;
  const chosen = inProject ? join(cwd, steps[0] ?? "") : folder;
  return PLAIN_PATH.test(chosen) ? chosen : undefined;
}

/** Nothing is known of a tool but its name, so only one that is named as a reader is suggested. */
export function nameRule({ gate }: Finding, name: string, project: Project): Candidate | undefined {
  if (!/^[\w:.-]{1,120}$/.test(name) || soundsHarmful(name)) return undefined;
  const words = wordsOf(name);
  const onlyReads = words.some((word) => READING_VERBS.has(word)) && !words.some((word) => ACTING_VERBS.has(word));
  if (words.some(soundsSecret) || (gate !== "skill" && !onlyReads)) return undefined;
  if (gate !== "tool") return { surface: gate, pattern: name };
  const candidate = { surface: name, pattern: "*" };
  return mightLiftRule(candidate, project) ? undefined : candidate;
}
