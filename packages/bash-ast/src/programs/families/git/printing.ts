import { piecesOf, textOf } from "../../argument.ts";
import type { Argument } from "../../call.ts";
import type { Option } from "../../options.ts";
import type { Use } from "../../use.ts";
import { pathOperands, readBlobs, TRACKED, timesGiven, touchPathspecs } from "./pathspec.ts";
import { ANY_FILE, type Asked, touchAnswer } from "./question.ts";
import { isSwitchedOn } from "./stored-settings.ts";

const PATCH_OPTION =
  /^(?:-[cpuULW]|--(?:patch.*|unified|cc|word-diff|color-words|function-context|binary|check|remerge-diff|diff-merges))$/;
const SUMMARY_OPTION =
  /^(?:-s|--(?:(?:num|short|dir)?stat|name-only|name-status|no-patch|quiet|(?:compact-)?summary|raw))$/;

/** The options that choose a log's commits or files. The others only change how those are shown. */
const CHOOSING = new Set(
  `-S -G -c -m --all --branches --tags --remotes --glob --exclude --not --reflog --walk-reflogs --merges --no-merges
  --first-parent --all-match --invert-grep --regexp-ignore-case --extended-regexp --fixed-strings --perl-regexp --cherry
  --cherry-pick --cherry-mark --left-only --right-only --boundary --merge --follow --simplify-by-decoration --root --cc
  --full-history --simplify-merges --ancestry-path --date-order --author-date-order --topo-order --no-walk --full-diff
  --min-parents --max-parents --max-count --skip --since --until --author --committer --grep --diff-filter
  --pickaxe-all --pickaxe-regex --find-object`.split(/\s+/),
);
const CHOOSES_LIKE = new Map([
  ["--graph", "--topo-order"],
  ["--diff-merges", "-m"],
  ["--remerge-diff", "-m"],
]);

export function showsPatch(use: Use, byDefault: boolean): boolean {
  const has = (pattern: RegExp): boolean => use.options.some(({ name }) => pattern.test(name));
  return has(PATCH_OPTION) || (byDefault && !has(SUMMARY_OPTION));
}

/** `REV:path`, which names one file and no commit. */
function namesBlob(word: Argument): boolean {
  return /^(?!:\/).*:/s.test(
    piecesOf(word)
      .join("")
      .replace(/\{[^{}]*\}/g, ""),
  );
}

/** The texts of the operands that are no paths. An unknown one is undefined. */
export function revisionsOf(
  use: Use,
  paths: readonly Argument[],
  operands: readonly Argument[] = use.operands,
): (string | undefined)[] {
  const named = new Set(paths);
  return operands.filter((word) => !named.has(word)).map((word) => textOf(word));
}

/** A question about these words, or about any file if one of them, or an option, is not known. */
export function about(use: Use, files: Asked["files"], words: readonly (string | undefined)[]): Asked {
  const args = words.filter((word) => word !== undefined);
  const reachesFurther = use.has("--stdin", "--find-copies-harder") || textOf(use.value("--submodule")) === "diff";
  return args.length < words.length || use.unknownOptions > 0 || reachesFurther ? ANY_FILE : { files, args };
}

function spell({ names, value }: Option): (string | undefined)[] {
  const name = names.find((each) => CHOOSING.has(each) || CHOOSES_LIKE.has(each));
  if (name === undefined) return [];
  if (!value || CHOOSES_LIKE.has(name)) return [CHOOSES_LIKE.get(name) ?? name];
  const text = textOf(value);
  return [text === undefined || text === "" ? undefined : `${name}${name.startsWith("--") ? "=" : ""}${text}`];
}

/** The choosing options and the revisions, in their order, on which `--not` depends. */
function logWords(use: Use, paths: readonly Argument[]): (string | undefined)[] {
  const digits = use.options.map(({ name }) => /^-(\d)$/.exec(name)?.[1] ?? "").join("");
  const isRevision = (word: Argument): boolean => !paths.includes(word) && !namesBlob(word);
  const placed = [
    ...use.options.map((option) => ({ at: option.position, words: spell(option) })),
    ...use.operands.map((word, index) => ({ at: index + 0.5, words: isRevision(word) ? [textOf(word)] : [] })),
  ];
  return [...(digits ? [`-${digits}`] : []), ...placed.sort((a, b) => a.at - b.at).flatMap(({ words }) => words)];
}

/** A command that prints what `ask` says if it shows a patch, and otherwise only names. */
function print(use: Use, hasPatch: boolean, ask: (paths: readonly Argument[]) => Asked | undefined): void {
  const paths = pathOperands(use);
  const asked = hasPatch && use.affords(paths.length, use.operands.length) ? ask(paths) : undefined;
  if (asked) touchAnswer(use, "read", asked, paths, { beyond: use.has("--follow", "--full-diff") });
  else touchPathspecs(use, hasPatch ? "read" : "list", paths, TRACKED);
  if (readBlobs(use)) touchAnswer(use, "read", ANY_FILE, []);
  for (const range of use.values("-L")) {
    const text = textOf(range);
    use.read(text === undefined ? range : { ...use.word(text.slice(text.lastIndexOf(":") + 1)), span: range.span });
  }
}

export function printNames(use: Use): void {
  print(use, false, () => undefined);
}

/** `git log`, or what is `git log` with the words `before`. */
export function printLog(use: Use, ...before: (string | undefined)[]): void {
  // `-L` shows its own file and no other.
  print(use, showsPatch(use, false) && !use.has("-L"), (paths) =>
    about(use, ["log"], [...before, ...logWords(use, paths)]),
  );
}

/** Every version of every file in the commits, as a bundle holds them. */
export function printHistory(use: Use): void {
  print(use, true, (paths) => about(use, ["log"], ["--root", "-m", ...logWords(use, paths)]));
}

export function printObjects(use: Use, byDefault: boolean): void {
  const hashes = use.operands.slice(0, use.separator).filter((word) => /^[\da-f]{4,}$/i.test(textOf(word) ?? ""));
  // A file's contents are printed whatever the options say.
  if (hashes.length > 0)
    touchAnswer(use, "read", { files: ["blob"], args: hashes.map((word) => textOf(word) ?? "") }, []);
  const objects = use.operands.slice(0, use.separator);
  if (objects.length > 0 && objects.every(namesBlob)) printNames(use);
  else
    print(use, showsPatch(use, byDefault), (paths) =>
      about(use, ["log"], ["--no-walk", "--cc", ...logWords(use, paths)]),
    );
}

export function printDiff(use: Use, byDefault: boolean): void {
  const options = ["--cached", "--merge-base"].filter((name) => use.has(name));
  print(use, showsPatch(use, byDefault), (paths) => about(use, ["diff"], [...options, ...revisionsOf(use, paths)]));
}

export function printAny(use: Use): void {
  print(use, showsPatch(use, true), () => ANY_FILE);
}

/** One revision means all the commits since it, unless a count or `--root` is given. */
export function printPatches(use: Use): void {
  print(use, true, (paths) => {
    const words = logWords(use, paths);
    const revisions = words.filter((word) => word?.[0] !== "-");
    const isCounted = words.some((word) => /^-(?:\d|-max-count|-root)/.test(word ?? ""));
    const [since] =
      revisions.length === 1 && !isCounted && !/\.\.|^\^|\^[!-]/.test(revisions[0] ?? "..") ? revisions : [];
    return about(use, ["log"], since ? words.map((word) => (word === since ? `${since}..HEAD` : word)) : words);
  });
}

export function printStash(use: Use): void {
  // Here `-u` is `--include-untracked`.
  const options = use.options.map(({ name }) => name);
  const shaping = options.filter((name) => name !== "-u" && name !== "--include-untracked");
  // With no option it sums up, unless the config says otherwise. With any that only shapes a patch, it prints one.
  const prints =
    shaping.length === 0
      ? isSwitchedOn(use, "stash.showPatch")
      : shaping.some((name) => PATCH_OPTION.test(name)) || !shaping.some((name) => SUMMARY_OPTION.test(name));
  if (!prints) return;
  const hasOthers = shaping.length < options.length || isSwitchedOn(use, "stash.showIncludeUntracked");
  const others = hasOthers ? ["--include-untracked"] : [];
  touchAnswer(use, "read", about(use, ["stash"], [...others, ...revisionsOf(use, [])]), []);
}

/** What is not committed, as `git status -vv` and the `--patch` of other commands show it. */
export function printUncommitted(use: Use, specs: readonly Argument[], unstaged = true): void {
  touchAnswer(use, "read", { files: unstaged ? ["staged", "changed"] : ["staged"] }, specs);
}

export function printVerbosely(use: Use): void {
  printUncommitted(use, [], timesGiven(use, "--verbose") > 1);
}

export function printBlobs(use: Use): void {
  if (readBlobs(use) || use.has("--batch", "--batch-command")) touchAnswer(use, "read", ANY_FILE, []);
  const object = use.operands.at(-1);
  if (object && !namesBlob(object) && !use.has("-e", "-s", "-t"))
    touchAnswer(use, "read", about(use, ["blob"], [textOf(object)]), []);
}
