import type { PathSet, TreeFilter } from "../../effects.ts";
import { isMany, startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import { printCounts } from "../counts.ts";
import { mayBeEmpty } from "../name-lists.ts";
import { isPlainGlob, tree } from "../paths.ts";
import { narrowNames } from "../scripts/name-patterns.ts";
import type { Use } from "../use.ts";

/** The operands that name files: all but the pattern, unless an option gave that. */
function searched(use: Use, patternGiven: boolean): readonly Argument[] {
  const [pattern] = use.operands;
  const spills = pattern && isMany(pattern) && use.literal(pattern) === undefined;
  return patternGiven || spills ? use.operands : use.operands.slice(1);
}

/** Adds the working folder if no file is named, or if those that seem to be may be values of unknown options. */
function orHere(use: Use, files: readonly Argument[]): readonly Argument[] {
  const named = files.length > use.unknownOptions && !files.every((file) => mayBeEmpty(use, file));
  return named ? files : [...files, use.word(".")];
}

export function plainGlobs(use: Use, values: readonly Argument[]): string[] {
  return values.flatMap((value) => use.literal(value) ?? []).filter(isPlainGlob);
}

function printFiles(use: Use, roots: readonly Argument[], filter: TreeFilter | undefined, whole = false): void {
  const sets = roots.map(
    (root): PathSet => (filter ? tree(use.paths(root), { ...filter, only: "files" }) : use.paths(root)),
  );
  if (sets.length > 0) use.printPaths(sets, roots, whole);
}

/** The options that leave each line of input whole. */
const FILTERS_LINES = /^(?:-[EFGPeivwxmzsS]|--(?:invert-match|ignore-case|fixed-strings|extended-regexp|regexp))$/;

function filterLines(use: Use): void {
  if (!use.options.every(({ name }) => FILTERS_LINES.test(name))) return;
  use.passLines();
  const { stdin } = use.call;
  const pattern = use.operands.length === 1 && use.program !== "fgrep" ? textOf(use.operands[0]) : undefined;
  if (stdin.kind !== "paths" || pattern === undefined || !use.options.every(({ name }) => /^-[Ev]$/.test(name))) return;
  const extended = use.has("-E") || use.program === "egrep" || use.program === "rg";
  use.output = {
    ...stdin,
    whole: false,
    paths: stdin.paths.map((paths) => narrowNames(paths, pattern, extended, use.has("-v"))),
  };
}

/** The last `--include` or `--exclude` that matches wins; a file that none matches is read unless the first includes. */
function grepFilter(use: Use): TreeFilter {
  const rules = use.options.filter(({ name }) => ["--include", "--exclude", "--exclude-from"].includes(name));
  const includes = use.values("--include");
  const include = plainGlobs(use, includes);
  const afterIncludes = rules.slice(rules.findLastIndex(({ name }) => name === "--include") + 1);
  const excludes = afterIncludes.flatMap(({ name, value }) => (name === "--exclude" && value ? [value] : []));
  const filter: TreeFilter = { links: use.has("-S", "--dereference-recursive") ? "follow" : "skip" };
  if (rules[0]?.name === "--include" && include.length === includes.length) filter.include = include;
  if (excludes.length > 0) filter.exclude = plainGlobs(use, excludes);
  const folders = use.values("--exclude-dir").flatMap((value) => use.literal(value)?.replace(/\/$/, "") ?? []);
  if (folders.length > 0) filter.excludeFolders = folders.filter(isPlainGlob);
  return filter;
}

/** Whether each line that `grep` prints starts with its number, and not with a file's name. */
function numbersLines(use: Use, files: readonly Argument[]): boolean {
  if (!use.has("-n") || files.length > 1 || !use.options.every(({ name }) => /^-[EFPeimnvwx]$/.test(name)))
    return false;
  // The notice about a binary file holds its name.
  return files.every((file) => /^[\w./-]+$/.test(textOf(file) ?? ""));
}

export function grep(use: Use): void {
  const directories = use.value("--directories");
  const recursive =
    use.program === "rgrep" ||
    use.has("--recursive", "--dereference-recursive") ||
    (directories !== undefined && !/^(?:rea|s)/.test(startOf(directories)));
  const named = searched(use, use.has("--regexp", "--file"));
  const files = recursive ? orHere(use, named) : named;
  const filter = recursive ? grepFilter(use) : undefined;
  for (const file of files) use.read(file, filter);
  if (use.has("-L", "--files-with-matches", "--files-without-match")) printFiles(use, files, filter);
  else if (files.length <= 1 && !recursive && use.has("--count") && !files.some(isMany) && !use.has("-H"))
    use.output = { kind: "token" };
  else if (numbersLines(use, files)) printCounts(use, ":", textOf(use.value("-m")) !== "1");
  else if (files.length === 0) filterLines(use);
}

/** The ripgrep file types whose globs are the same in every version, or listed here for all of them. */
const RIPGREP_TYPES = new Map(
  Object.entries({
    c: "*.c *.h *.H *.c.in *.h.in *.H.in *.cats",
    css: "*.css *.scss",
    elixir: "*.ex *.eex *.exs *.heex *.leex *.livemd",
    go: "*.go",
    html: "*.htm *.html *.ejs",
    java: "*.java *.jsp *.jspx *.properties",
    js: "*.js *.jsx *.vue *.cjs *.mjs",
    json: "*.json composer.lock *.sarif",
    markdown: "*.markdown *.md *.mdown *.mdwn *.mkd *.mkdn *.mdx",
    md: "*.markdown *.md *.mdown *.mdwn *.mkd *.mkdn *.mdx",
    py: "*.py *.pyi",
    python: "*.py *.pyi",
    rust: "*.rs",
    sql: "*.sql *.psql",
    toml: "*.toml Cargo.lock",
    ts: "*.ts *.tsx *.cts *.mts",
    typescript: "*.ts *.tsx *.cts *.mts",
    txt: "*.txt",
    yaml: "*.yaml *.yml",
  }),
);

/** Whether the last of two opposite options is the one that turns a switch on. */
function isOn(use: Use, on: string, off: string): boolean {
  return (use.last(on, off)?.name ?? off) !== off;
}

export function ignoreFiles(use: Use, unrestricted: boolean, own: string): string[] {
  if (unrestricted || use.has("--no-ignore", "--no-ignore-parent")) return [];
  return [
    ...(use.has("--no-ignore-vcs") ? [] : [".gitignore"]),
    ...(use.has("--no-ignore-dot") ? [] : [".ignore", own]),
  ];
}

/** A glob that ignores case. If it cannot be spelled, an exclusion is dropped and any other is not known. */
function eitherCase(glob: string | undefined): (string | undefined)[] {
  if (glob === undefined || /[^ -~]|[[\\]/.test(glob)) return glob?.startsWith("!") ? [] : [undefined];
  return [glob.replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`)];
}

function ripgrepFilter(use: Use): TreeFilter {
  const links = isOn(use, "--follow", "--no-follow") ? "follow" : "skip";
  const globs = [
    ...use.values("--glob").map((glob) => use.literal(glob)),
    ...use.values("--iglob").flatMap((glob) => eitherCase(use.literal(glob))),
  ];
  const configured = use.context.env("RIPGREP_CONFIG_PATH") && !use.has("--no-config");
  // A glob that cannot be followed may bring in any file, hidden or ignored.
  if (globs.includes(undefined) || use.has("--glob-case-insensitive", "--ignore-file")) return { links };

  const level = use.options.filter(({ name }) => name === "-u" || name === "--unrestricted").length;
  const hidden = Boolean(configured) || level > 1 || isOn(use, "--hidden", "--no-hidden");
  const filter: TreeFilter = {
    links,
    skipHidden: !hidden,
    ignoreFiles: ignoreFiles(use, level > 0 || Boolean(configured), ".rgignore"),
  };
  const known = globs.flatMap((glob) => glob ?? []);
  if (known.length > 0 && use.cwd !== undefined) filter.overrides = { base: use.cwd, globs: known };
  else if (known.length > 0) return { links };
  const depth = textOf(use.value("--max-depth"));
  if (depth && /^\d+$/.test(depth)) filter.maxDepth = Number(depth);

  const types = use.values("--type").map((type) => RIPGREP_TYPES.get(textOf(type) ?? ""));
  if (types.length === 0) return filter;
  // A file of a chosen type is searched even if it is hidden.
  filter.skipHidden = false;
  if (known.some((glob) => !glob.startsWith("!"))) return filter;
  if (!hidden) filter.excludeFolders = [".*"];
  if (!types.includes(undefined) && !use.has("--type-add"))
    filter.include = types.flatMap((type) => type?.split(" ") ?? []);
  return filter;
}

export function ripgrep(use: Use): void {
  if (use.has("--type-list", "--pcre2-version")) return;
  const lists = use.has("--files");
  const named = searched(use, lists || use.has("--regexp", "--file"));
  const readsInput =
    !lists && use.call.stdin.kind !== "none" && !use.values("--file").some((file) => textOf(file) === "-");
  const roots = readsInput ? named : orHere(use, named);
  const filter = ripgrepFilter(use);
  for (const root of roots) use.file(lists ? "list" : "read", root, filter);
  if (lists || use.has("--files-with-matches", "--files-without-match")) printFiles(use, roots, filter, lists);
  else if (roots.length === 0) filterLines(use);
}

export function silverSearcher(use: Use): void {
  const lists = use.has("-g");
  const named = searched(use, lists);
  const roots = use.call.stdin.kind === "none" ? orHere(use, named) : named;
  const everything = use.program === "ack" || use.has("--unrestricted");
  const filter: TreeFilter = {
    links: use.has("-f", "--follow") ? "follow" : "skip",
    skipHidden: !everything && !use.has("--hidden"),
  };
  for (const root of roots) use.file(lists ? "list" : "read", root, filter);
  if (lists || use.has("-L", "--files-with-matches")) printFiles(use, roots, filter);
}
