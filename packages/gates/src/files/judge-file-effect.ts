import type { FileEffect, TreeFilter } from "@gatehouse/bash-ast";
import { type ResolvedPath, WALK_LIMIT } from "@gatehouse/path-normalizer";
import { tooManyFilesGate, unknownFileGate } from "../gate/unresolved-gate.ts";
import type { Draft, PathRuleTokenMatcher, Scene, Touch } from "../ports.ts";
import type { ShellText } from "../shell/shell-text.ts";
import type { Gate } from "../types.ts";
import { expand, type Root } from "./expand.ts";
import { hasJudgedEnough, JUDGED_LIMIT, judgeTouch } from "./judge-touch.ts";
import { judgeBelow, type Walk } from "./judge-tree.ts";
import { isPlausibleFile } from "./plausible-file.ts";

const FILE_GATES: readonly Gate[] = ["path", "external-directory"];
const WRITE_GATES: readonly Gate[] = [...FILE_GATES, "self-protection"];

/** A removal that leaves files, as `git clean` does, leaves the folder too. */
function leavesFiles({ trackedOnly, ignoreFiles = [], exclude = [], excludeFolders = [] }: TreeFilter = {}): boolean {
  return trackedOnly === true || ignoreFiles.length + exclude.length + excludeFolders.length > 0;
}

function touchOf({ path, globbed, filter, searched }: Root, effect: FileEffect, { paths }: Scene): Touch {
  const { kind: access, span, program, removes } = effect;
  const isFolder = paths.kind(path) === "folder";
  const staysAtLink = removes && !searched ? !/[\\/]\.?$/.test(path) : access === "list" && !isFolder;
  const reached = staysAtLink ? paths.resolveEntry(path) : paths.resolve(path);
  const folder = isFolder && (!staysAtLink || reached.resolved === paths.resolve(path).resolved);
  const guess = effect.guess !== undefined;
  const touch: Touch = { access, path: reached, folder, span, removes, guess, editor: guess ? undefined : "write" };
  if (folder && (filter || searched)) touch.reach = searched || (removes && leavesFiles(filter)) ? "some" : "all";
  if (filter && (access !== "list" || filter.maxDepth !== 1)) touch.deep = true;
  if (globbed) touch.foundBy = { program, walk: false };
  return touch;
}

/** The walks that show where the entries of a copied folder land. */
function copyWalks(target: Touch, { source, program }: FileEffect, scene: Scene): Walk[] {
  const { paths } = scene;
  const expansion = source && expand(source, paths);
  if (!expansion || typeof expansion === "string") return [];
  return expansion.roots
    .filter(({ path, filter, searched }) => paths.kind(path) === "folder" && (filter || !searched))
    .map(({ path, filter = {} }) => {
      const root = paths.resolve(path);
      const landing = ({ spelled }: ResolvedPath): ResolvedPath => {
        const below = spelled.slice(root.spelled.length);
        if (target.folder) return paths.resolve(target.path.spelled + below);
        return { spelled: target.path.spelled + below, resolved: target.path.resolved + below };
      };
      return { root, filter, program, landing };
    });
}

function isPlausible({ guess }: FileEffect, path: string, { rules, paths }: Scene): boolean {
  const isNamedByRule: PathRuleTokenMatcher = () => rules.namesPath(paths.policyValues(paths.resolve(path)).spelled);
  return !guess || isPlausibleFile(guess, path, paths, isNamedByRule);
}

/** `find -type d -delete` fails on a folder that holds anything, and an empty one controls nothing. */
function removesOnlyEmptyFolders({ program, removes, target }: FileEffect): boolean {
  if (program !== "find" || !removes || target.kind !== "tree") return false;
  return target.filter.only === "folders" && target.filter.links === "skip";
}

/** Expands what a shell command does to files, and judges each file that it really reaches. */
export function judgeFileEffect(effect: FileEffect, shell: ShellText, scene: Scene): Iterable<Draft> {
  const drafts = judgeReached(effect, shell, scene);
  return removesOnlyEmptyFolders(effect)
    ? [...drafts].filter(({ finding }) => finding.gate !== "self-protection")
    : drafts;
}

function* judgeReached(effect: FileEffect, shell: ShellText, scene: Scene): Iterable<Draft> {
  const { rules, paths } = scene;
  const { kind: access, span, guess, program, removes } = effect;
  const tooMany = (gates: readonly Gate[] = access === "write" ? WRITE_GATES : FILE_GATES): Draft => {
    const [count, what] = hasJudgedEnough(scene) ? [JUDGED_LIMIT, "judged"] : [WALK_LIMIT, "walked"];
    const limit = `${count.toLocaleString("en-US")} files ${what}`;
    return tooManyFilesGate({ access, span, limit, gates }, shell, rules);
  };
  const expansion = expand(effect.target, paths);
  if (expansion === "unknown" && !guess) yield unknownFileGate(access, span, shell, rules);
  if (expansion === "too-many") yield tooMany();
  if (typeof expansion === "string") return;

  for (const path of expansion.listed) {
    if (hasJudgedEnough(scene)) return yield tooMany();
    if (paths.kind(path) === "folder")
      yield* judgeTouch({ access: "list", path: paths.resolve(path), folder: true, span }, scene);
  }
  // The shell's own expansion of a glob sees names and goes no further.
  if (access === "list" && program === undefined && effect.target.kind === "glob") return;

  for (const root of expansion.roots) {
    if (hasJudgedEnough(scene)) return yield tooMany();
    if (!isPlausible(effect, root.path, scene)) continue;
    const touch = touchOf(root, effect, scene);
    const own = judgeTouch(touch, scene);
    yield* own;
    const walks = copyWalks(touch, effect, scene);
    if (touch.folder && root.filter) walks.push({ root: touch.path, filter: root.filter, program, removes });
    for (const walk of walks) {
      const below = judgeBelow(touch, own, walk, scene);
      yield* below.drafts;
      if (below.unchecked.length > 0) yield tooMany(below.unchecked);
    }
  }
}
