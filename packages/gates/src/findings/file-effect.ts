import type { FileEffect } from "@gatehouse/bash-ast";
import { WALK_LIMIT } from "@gatehouse/path-normalizer";
import type { ShellText } from "../call/shell-text.ts";
import { expand } from "../effects/expand.ts";
import { accessOf, copyWalks } from "../effects/file-access.ts";
import { isPlausibleFile } from "../effects/plausible-file.ts";
import { silentGitGate, tooManyFilesGate, unknownFileGate } from "../gates/unresolved.ts";
import type { GateContext, GateResult, PathRuleTokenMatcher } from "../ports.ts";
import type { Gate } from "../types.ts";
import { fileFindings, hasJudgedEnough, JUDGED_LIMIT } from "./file.ts";
import { findingsBelow } from "./tree.ts";

const FILE_GATES: readonly Gate[] = ["path", "external-directory"];
const WRITE_GATES: readonly Gate[] = [...FILE_GATES, "self-protection"];

function isPlausible({ guess }: FileEffect, path: string, { rules, paths }: GateContext): boolean {
  const isNamedByRule: PathRuleTokenMatcher = () => rules.namesPath(paths.policyValues(paths.resolve(path)).spelled);
  return !guess || isPlausibleFile(guess, path, paths, isNamedByRule);
}

/** `find -type d -delete` fails on a folder that holds anything, and an empty one controls nothing. */
function removesOnlyEmptyFolders({ program, removes, target }: FileEffect): boolean {
  if (program !== "find" || !removes || target.kind !== "tree") return false;
  return target.filter.only === "folders" && target.filter.links === "skip";
}

/** Expands what a shell command does to files, and judges each file that it really reaches. */
export function fileEffectFindings(effect: FileEffect, shell: ShellText, context: GateContext): Iterable<GateResult> {
  const results = reachedFindings(effect, shell, context);
  return removesOnlyEmptyFolders(effect)
    ? [...results].filter(({ finding }) => finding.gate !== "self-protection")
    : results;
}

function* reachedFindings(effect: FileEffect, shell: ShellText, context: GateContext): Iterable<GateResult> {
  const { rules, paths } = context;
  const { kind: access, span, guess, program, removes } = effect;
  const tooMany = (gates: readonly Gate[] = access === "write" ? WRITE_GATES : FILE_GATES): GateResult => {
    const [count, what] = hasJudgedEnough(context) ? [JUDGED_LIMIT, "judged"] : [WALK_LIMIT, "walked"];
    const limit = `${count.toLocaleString("en-US")} files ${what}`;
    return tooManyFilesGate({ access, span, limit, gates }, shell, rules);
  };
  const expansion = expand(effect.target, paths);
  if (expansion === "unknown" && !guess) yield unknownFileGate(access, span, shell, rules);
  if (expansion === "too-many") yield tooMany();
  if (typeof expansion === "string") return;

  for (const path of expansion.listed) {
    if (hasJudgedEnough(context)) return yield tooMany();
    if (paths.kind(path) === "folder")
      yield* fileFindings({ access: "list", path: paths.resolve(path), folder: true, span }, context);
  }
  // The shell's own expansion of a glob sees names and goes no further.
  if (access === "list" && program === undefined && effect.target.kind === "glob") return;

  for (const root of expansion.roots) {
    if (hasJudgedEnough(context)) return yield tooMany();
    if (!isPlausible(effect, root.path, context)) continue;
    const file = accessOf(root, effect, context);
    const own = fileFindings(file, context);
    if (!root.filter?.implied) yield* own;
    const walks = copyWalks(file, effect, context);
    // A folder that is gone may still be in git's history.
    const hasEntries = file.folder || (root.filter?.git && paths.kind(root.path) === undefined);
    if (hasEntries && root.filter) walks.push({ root: file.path, filter: root.filter, program, removes });
    for (const walk of walks) {
      const below = findingsBelow(file, own, walk, context);
      yield* below.results;
      const { gates, cause } = below.unchecked ?? {};
      if (gates) yield cause === "git" ? silentGitGate({ access, span, gates }, shell, rules) : tooMany(gates);
    }
  }
}
