import { basename } from "node:path/win32";
import type { Decision } from "@gatehouse/rule-engine";
import { draft, STRICTNESS } from "../draft.ts";
import type { Draft, Paths, Scene, Touch } from "../ports.ts";
import { summarizeFile } from "../render/summary.ts";
import type { Gate } from "../types.ts";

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

function adviceFor({ foundBy, path }: Touch, { rule }: Decision): string | undefined {
  // A rule for all files objects to the others just as much.
  if (!foundBy || (rule.pattern === "*" && rule.surface.startsWith("path"))) return undefined;
  if (!foundBy.walk) return "Narrow the glob, or name the files, so that this one is left out.";
  const option = EXCLUDE_OPTIONS.get(foundBy.program)?.(basename(path.spelled));
  return option
    ? `Leave this file out with ${option}, or name a narrower folder.`
    : "Leave this file out: name the files or a narrower folder, or filter it out where the files are listed.";
}

/** Whether the path itself goes, and not only some of what is below it. */
export function removesItself({ removes, reach }: Touch): boolean {
  return removes === true && reach !== "some";
}

/** Approving a removal approves no edits beside it, and a guess never widens an approval inside the project. */
function isApprovedAlone({ removes, guess, path }: Touch, paths: Paths): boolean {
  return removes === true || (guess === true && paths.isInside(path));
}

/** What one gate's decision about one file looks like as a finding. */
export function touchDraft(gate: Gate, decision: Decision, touch: Touch, paths: Paths): Draft {
  const { access, path, folder, span } = touch;
  const result = draft(
    decision,
    { gate, effect: access, value: path.spelled, summary: summarizeFile(gate, touch, paths) },
    () => ({
      kind: "path",
      path: path.resolved,
      access,
      folder,
      alone: isApprovedAlone(touch, paths),
      recursive: folder && touch.deep,
    }),
  );
  if (span) result.finding.span = span;
  const advice = decision.action === "allow" ? undefined : adviceFor(touch, decision);
  if (advice) result.finding.advice = advice;
  return result;
}

/** The texts of a path's spelled and resolved forms, which rules judge apart. */
function formsOf(touch: Touch, paths: Paths): (readonly string[])[] {
  const { spelled, resolved } = paths.policyValues(touch.path);
  return touch.path.spelled === touch.path.resolved ? [resolved] : [spelled, resolved];
}

/** What one surface's rules say of a file. For a folder `dir/*` counts too, but it is no leave to remove `dir`. */
export function decideTouch(surface: string, touch: Touch, { rules, paths }: Pick<Scene, "rules" | "paths">): Decision {
  const { access, folder, editor } = touch;
  const query = { surface, forms: formsOf(touch, paths), folder, editor: access === "write" ? editor : undefined };
  const decision = rules.decidePath(query);
  if (!folder || !removesItself(touch)) return decision;
  const itself = rules.decidePath({ ...query, folder: false });
  return STRICTNESS[itself.action] > STRICTNESS[decision.action] ? itself : decision;
}
