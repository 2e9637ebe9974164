import { basename } from "node:path/win32";
import type { Decision } from "@gatehouse/rule-engine";
import type { FileAccess, GateContext, GateResult, Paths } from "../ports.ts";
import type { Gate } from "../types.ts";
import { filePhrase, sentenceOf } from "../wording/summary.ts";
import { isPresetDefault, worktreeHolding } from "./repository.ts";
import { gateResult, STRICTNESS } from "./result.ts";

const EXCLUDE_OPTIONS = new Map<string | undefined, (name: string) => string>([
  ...["grep", "egrep", "fgrep", "tar", "rsync", "diff"].map((program) => [program, excludeOption] as const),
  ["rg", (name) => `--glob=${quote(`!${name}`)}`],
  ["zip", (name) => `-x ${quote(`*${name}`)}`],
  ["find", (name) => `! -name ${quote(name)}`],
  ["git", (name) => `-- ${quote(`:!*${name}`)}`],
]);

function excludeOption(name: string): string {
  return `--exclude=${quote(name)}`;
}

function quote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function adviceFor({ foundBy, path }: FileAccess, { rule }: Decision): string | undefined {
  // A rule for all files objects to the others just as much.
  if (!foundBy || (rule.pattern === "*" && rule.surface.startsWith("path"))) return undefined;
  if (!foundBy.walk) return "Narrow the glob, or name the files, so that this one is left out.";
  const option = EXCLUDE_OPTIONS.get(foundBy.program)?.(basename(path.spelled));
  return option
    ? `Leave this file out with ${option}, or name a narrower folder.`
    : "Leave this file out: name the files or a narrower folder, or filter it out where the files are listed.";
}

/** Whether the path itself goes, and not only some of what is below it. */
export function removesItself({ removes, reach }: FileAccess): boolean {
  return removes === true && reach !== "some";
}

/**
 * Approving a removal approves no edits beside it. A guess opens no folder of the project, and a file outside that
 * only may be written opens none for writing.
 */
function isApprovedAlone({ removes, guess, path, access, folder }: FileAccess, paths: Paths): boolean {
  return removes === true || (guess === true && (paths.isInside(path) || (access === "write" && !folder)));
}

const SEARCHES = new Set(["grep", "egrep", "fgrep", "zgrep", "rg", "ag", "ack", "ugrep"]);

/** Letting a program pass over a file is no leave to open that file by name, or to send it elsewhere. */
function passedBy({ access, foundBy }: FileAccess): string | undefined {
  if (access !== "read" || foundBy?.program === undefined) return undefined;
  if (SEARCHES.has(foundBy.program)) return "search";
  return foundBy.walk ? foundBy.program : undefined;
}

/** What one gate's decision about one file looks like as a finding. */
export function fileResult(gate: Gate, decision: Decision, file: FileAccess, paths: Paths): GateResult {
  const { access, path, folder, span } = file;
  const phrase = filePhrase(gate, decision.rule, file, paths);
  const result = gateResult(
    decision,
    { gate, effect: access, value: path.spelled, summary: sentenceOf(phrase), phrase },
    () => ({
      kind: "path",
      path: path.resolved,
      access,
      folder: folder || file.newFolder === true,
      alone: isApprovedAlone(file, paths),
      recursive: folder && file.deep,
      passedBy: passedBy(file),
      within: access === "write" && isPresetDefault(decision.rule) ? worktreeHolding(path, paths) : undefined,
    }),
  );
  if (span) result.finding.span = span;
  const advice = decision.action === "allow" ? undefined : adviceFor(file, decision);
  if (advice) result.finding.advice = advice;
  return result;
}

/** The texts of a path's spelled and resolved forms, which rules judge apart. */
function formsOf(file: FileAccess, paths: Paths): (readonly string[])[] {
  const { spelled, resolved } = paths.policyValues(file.path);
  return file.path.spelled === file.path.resolved ? [resolved] : [spelled, resolved];
}

/** A command's write is like an edit if it changes a file that is there. */
function editorOf({ access, editor, span, removes, path }: FileAccess, paths: Paths): string | undefined {
  if (access !== "write") return undefined;
  if (editor === undefined || span === undefined) return editor;
  const kind = paths.kind(path.resolved);
  return kind !== undefined && removes ? "remove" : kind === "file" ? "edit" : editor;
}

/** A setting whose name says that it is a secret and whose value is no variable, or a password in a URL. */
const SECRET_SETTING =
  /(?:token|password|secret|_auth|authident|(?:api|access|private|secret)_?key)["']?[ \t]{0,40}[=:][ \t]{0,40}["']?[^\s"'$<{[`]|:\/\/[^/\s:@]{1,200}:[^/\s@$]{1,200}@/i;

/** A file that cannot be read may hold anything. */
function holdsSecret({ path }: FileAccess, paths: Paths): boolean {
  if (paths.kind(path.resolved) !== "file") return false;
  const text = paths.readText(path.resolved);
  return text === undefined || SECRET_SETTING.test(text);
}

/** What one surface's rules say of a file. For a folder `dir/*` counts too, but it is no leave to remove `dir`. */
export function decideFile(
  surface: string,
  file: FileAccess,
  { rules, paths }: Pick<GateContext, "rules" | "paths">,
): Decision {
  const { folder, span } = file;
  const fromBash = span !== undefined;
  const query = { surface, forms: formsOf(file, paths), folder, fromBash, editor: editorOf(file, paths) };
  const decision = rules.decidePath(query);
  if (decision.rule.ifHoldsSecret && !holdsSecret(file, paths)) {
    // It is then judged as a file in the same folder whose name no rule has.
    const { plainName } = rules.nameSieve();
    const forms = query.forms.map((texts) => texts.map((text) => text.replace(/[^/]*$/, () => plainName)));
    return rules.decidePath({ ...query, forms });
  }
  if (!folder || !removesItself(file)) return decision;
  const itself = rules.decidePath({ ...query, folder: false });
  return STRICTNESS[itself.action] > STRICTNESS[decision.action] ? itself : decision;
}
