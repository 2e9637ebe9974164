import type { PathSet, TreeFilter } from "../../effects.ts";
import { baseName, joinPath } from "../../paths.ts";
import { isMany, piecesOf, startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import { connectToRemote, portOf } from "../connections.ts";
import { folderName, isPlainGlob, listPaths, pathSet, tree } from "../paths.ts";
import type { Use } from "../use.ts";

const MOST_LISTED_SOURCES = 200;

/** One source, and where it lands. */
interface Transfer {
  from: PathSet;
  to: PathSet;
  source: Argument;
  destination: Argument;
}

interface Plan {
  sources: readonly Argument[];
  destination: Argument | undefined;
  /** The destination is a folder, and each source keeps its name in it. */
  into: boolean;
}

function planOf(use: Use): Plan {
  const folder = use.value("--target-directory");
  if (folder) return { sources: use.operands, destination: folder, into: true };
  const destination = use.operands.at(-1);
  // A last word that may be several holds sources too.
  const sources = destination && isMany(destination) ? use.operands : use.operands.slice(0, -1);
  if (!destination || use.has("--no-target-directory")) return { sources, destination, into: false };
  const spelledAsFolder = /(?:\/|(?:^|\/)\.\.?)$/.test(piecesOf(destination).at(-1) ?? "");
  return { sources, destination, into: sources.length > 1 || spelledAsFolder || use.kindOf(destination) === "folder" };
}

function transfersOf(use: Use, { sources, destination, into }: Plan): Transfer[] {
  if (!destination) return [];
  const to = use.paths(destination);
  const lists = into && to.kind === "path";
  let listedSoFar = 0;
  return sources.flatMap((source): Transfer[] => {
    const from = use.paths(source);
    const affordable = from.kind === "path" || listedSoFar < MOST_LISTED_SOURCES * 10;
    const listed = lists && affordable ? listPaths(from, use.context.probe) : undefined;
    listedSoFar += listed?.length ?? 0;
    if (!listed || listed.length > MOST_LISTED_SOURCES || to.kind !== "path")
      return [{ from, to, source, destination }];
    const spelled = textOf(source);
    return listed.map((path) => {
      const name = use.has("--parents") && spelled ? spelled : baseName(spelled ?? path);
      return { from: pathSet(path), to: pathSet(joinPath(to.path, name === ".." ? "." : name)), source, destination };
    });
  });
}

function land(
  use: Use,
  { from, to, destination }: Transfer,
  filter: TreeFilter | undefined,
  links: "moves" | "keeps" | "follows",
): void {
  const path = use.path(destination);
  if (path !== undefined) use.absolutes.set(destination, path);
  use.touch(
    "write",
    to,
    destination.span,
    filter && from.kind !== "unknown" ? { source: tree(from, filter) } : undefined,
  );
  if (links !== "follows" && to.kind === "path")
    use.changes.push({ kind: "alias", path: to.path, target: from, moved: links === "moves" });
}

function copy(use: Use, plan: Plan, filter: TreeFilter | undefined, keepsLinks: boolean): void {
  // BSD's `cp -r` follows links.
  const copiesLinks =
    keepsLinks && !use.has("-H", "--link", "--symbolic-link") && !use.options.some(({ name }) => name === "-r");
  for (const source of plan.sources) if (!copiesLinks || !use.namesLink(source)) use.read(source, filter);
  for (const transfer of transfersOf(use, plan)) land(use, transfer, filter, keepsLinks ? "keeps" : "follows");
}

/** With a suffix of the caller's choice, a backup may land on any name. */
function backUp(use: Use, plan: Plan): void {
  const suffix = use.value("--suffix");
  if (!suffix) return;
  for (const { to } of transfersOf(use, plan))
    use.touch(
      "write",
      pathSet(to.kind === "path" && suffix.kind === "text" ? to.path + suffix.text : undefined),
      suffix.span,
    );
}

export function cp(use: Use): void {
  const recursive = use.has("-R", "--recursive", "--archive");
  const follows = use.has("--dereference");
  const links = use.has("--symbolic-link", "--link");
  const keepsLinks = links || (!follows && (recursive || use.has("-d", "-P", "--no-dereference")));
  const filter: TreeFilter | undefined = recursive ? { links: follows ? "follow" : "skip" } : undefined;
  const plan = planOf(use);
  if (links && !recursive) makeLinks(use, plan, use.has("--symbolic-link"), false);
  else copy(use, plan, filter, keepsLinks);
  // To BSD, `dir/` means what is in `dir`.
  const contents =
    recursive && plan.into ? plan.sources.filter((source) => /[^.]\/+$/.test(piecesOf(source).at(-1) ?? "")) : [];
  for (const transfer of transfersOf(use, { ...plan, sources: contents, into: false }))
    land(use, transfer, filter, "follows");
  backUp(use, plan);
  if (recursive && use.has("--link")) for (const source of plan.sources) use.write(source, filter);
}

export function mv(use: Use): void {
  const plan = planOf(use);
  backUp(use, plan);
  const below = (source: Argument) => (use.kindOf(source) === "file" ? undefined : {});
  for (const transfer of transfersOf(use, plan)) land(use, transfer, below(transfer.source), "moves");
  for (const source of plan.sources) {
    // Under its new name the file can be read, whatever the rules said of the old one.
    if (!use.namesLink(source)) use.read(source, below(source));
    use.remove(source, below(source));
  }
}

export function ln(use: Use): void {
  const symbolic = use.has("--symbolic");
  const alone = use.operands.length === 1 && !use.has("--target-directory");
  const plan = alone ? { sources: use.operands, destination: use.word("."), into: true } : planOf(use);
  if (plan.destination && use.has("--no-dereference") && use.namesLink(plan.destination)) plan.into = false;
  makeLinks(use, plan, symbolic, symbolic && !use.has("-r", "--relative"));
}

/** The text of a link that is made `asSpelled` counts from the link's own folder. */
function makeLinks(use: Use, plan: Plan, symbolic: boolean, asSpelled: boolean): void {
  for (const { from, to, source, destination } of transfersOf(use, plan)) {
    let target = from;
    if (asSpelled && !use.isAbsolute(startOf(source))) {
      const text = textOf(source) ?? (from.kind === "path" && use.cwd && from.path.slice(use.cwd.length + 1));
      target = pathSet(text && to.kind === "path" ? joinPath(folderName(to.path), text) : undefined);
    }
    use.touch("read", target, source.span);
    // A hard link is the file itself under a name that no rule knows.
    if (!symbolic) use.touch("write", target, source.span);
    use.touch("write", to, destination.span, { removes: true });
    if (to.kind === "path") use.changes.push({ kind: "alias", path: to.path, target, link: true });
  }
}

export function install(use: Use): void {
  if (use.has("--directory")) for (const operand of use.operands) use.makeFolder(operand);
  else copy(use, planOf(use), undefined, false);
}

function isRemote(use: Use, operand: Argument): boolean {
  return /^[^/]+:/.test(startOf(operand)) && !use.isAbsolute(startOf(operand));
}

/** `rsync` and `scp`, where either end may be on another machine. */
export function copyRemotely(use: Use, filter: TreeFilter | undefined): void {
  const destination = use.operands.at(-1);
  const sources = use.operands.slice(0, -1);
  const local = sources.filter((source) => !isRemote(use, source));
  if (!destination) return;
  const port = portOf(use, { option: use.program === "scp" ? "-P" : "--port", usual: 22 });
  for (const operand of use.operands) connectToRemote(use, operand, port);
  if (use.operands.some((operand) => isRemote(use, operand))) use.needs = "credentials";
  if (sources.length === 0) {
    if (!isRemote(use, destination)) use.file(isMany(destination) ? "write" : "list", destination, filter);
  } else if (isRemote(use, destination)) {
    use.risk ??= "publishes";
    for (const source of local) use.read(source, filter);
  } else {
    if (local.length < sources.length) use.write(destination);
    for (const source of local) {
      // To rsync, `src/` means what is in `src`.
      const contents = use.program === "rsync" && textOf(source)?.endsWith("/");
      const folder = use.kindOf(destination) === "folder" || textOf(destination)?.endsWith("/");
      const into = !contents && Boolean(sources.length > 1 || folder || use.kindOf(source) === "folder");
      copy(use, { sources: [source], destination, into }, filter, filter?.links === "skip");
    }
  }
}

/** What a pattern with a slash surely leaves out: that path from the top of the transfer. */
function rsyncPath(use: Use, pattern: string): string[] {
  const [source] = use.operands;
  const text = textOf(source);
  const isPlain = /^\/?[\w.*-]+(?:\/[\w.*-]+)*$/.test(pattern) && !/\*\*|(?:^|\/)\.\.?(?:\/|$)/.test(pattern);
  if (!source || !text || !isPlain || use.operands.length !== 2 || use.has("--relative")) return [];
  const top = /(?:\/|(?:^|\/)\.\.?)$/.test(text) ? joinPath(text, "") : text.slice(0, text.lastIndexOf("/") + 1);
  return use.patternBelow(source, top + pattern.replace(/^\//, ""));
}

/** The first rule that matches wins, so only excludes before any include are sure, or a last one of everything. */
function rsyncRules(use: Use): TreeFilter {
  if (use.has("--include-from", "--filter", "--files-from")) return {};
  const rules = use.options.filter(({ name }) => name === "--include" || name === "--exclude");
  const patterns = rules.map(({ value }) => use.literal(value) ?? "");
  // A lone `!` clears the rules, and `+ ` turns one into an include.
  if (patterns.some((pattern) => /^(?:!?$|[+-] )/.test(pattern))) return {};
  const firstInclude = rules.findIndex(({ name }) => name === "--include");
  const names = firstInclude < 0 ? patterns : patterns.slice(0, firstInclude);
  const include = patterns.filter((pattern, at) => rules[at]?.name === "--include" && !pattern.endsWith("/"));
  const closed = rules.at(-1)?.name === "--exclude" && patterns.at(-1) === "*";
  const plain = include.length > 0 && include.every((pattern) => isPlainGlob(pattern) && !pattern.includes("**"));
  const patternsFor = (name: string): string[] => (isPlainGlob(name) ? [name] : rsyncPath(use, name));
  return {
    ...(closed && plain && { include }),
    exclude: names.flatMap(patternsFor),
    excludeFolders: names.flatMap((name) => patternsFor(name.replace(/\/$/, ""))),
  };
}

export function rsync(use: Use): void {
  const follows = use.has("--copy-links", "--copy-dirlinks", "--copy-unsafe-links");
  const filter: TreeFilter = { links: follows ? "follow" : "skip", ...rsyncRules(use) };
  if (!use.has("--recursive", "--archive", "--files-from")) filter.maxDepth = 1;
  copyRemotely(use, filter.maxDepth && !use.has("--dirs") ? undefined : filter);

  const destination = use.operands.at(-1);
  const deletes = use.options.some(({ name }) => name.startsWith("--del"));
  if (deletes && destination && !isRemote(use, destination)) use.remove(destination, { ...filter, links: "skip" });
  if (use.has("--remove-source-files"))
    for (const source of use.operands.slice(0, -1)) if (!isRemote(use, source)) use.remove(source, filter);
}
