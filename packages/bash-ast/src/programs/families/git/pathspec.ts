import type { Access, PathSet, TreeFilter } from "../../../effects.ts";
import { joinPath, normalize } from "../../../paths.ts";
import { piecesOf, startOf } from "../../argument.ts";
import type { Argument } from "../../call.ts";
import { guessFile } from "../../guess.ts";
import { folderName, isPlainGlob, pathSet, tree } from "../../paths.ts";
import type { Use } from "../../use.ts";

export const TRACKED: TreeFilter = { trackedOnly: true };

export function* foldersUpFrom(start: string): Iterable<string> {
  for (let folder = start; ; folder = folderName(folder)) {
    yield folder;
    if (!folderName(folder).includes("/") || folderName(folder) === folder) return;
  }
}

/** The top of the working tree as git prints it, if a probe can find it. */
export function topLevel(use: Use, from: string | undefined = use.cwd): string | undefined {
  const { probe } = use.context;
  if (!probe || from === undefined) return undefined;
  for (const folder of foldersUpFrom(probe.resolve(from))) if (probe.kind(joinPath(folder, ".git"))) return folder;
  return undefined;
}

/** The top of the working tree, spelled as the working folder where that is it, or where nothing better is known. */
export function repository(use: Use, from: string | undefined = use.cwd): string | undefined {
  const top = topLevel(use, from);
  return top === undefined || from === undefined || use.context.probe?.resolve(from) === top ? from : top;
}

export function timesGiven(use: Use, option: string): number {
  return use.options.filter(({ names }) => names.includes(option)).length;
}

export function isExclusion(spec: string): boolean {
  return /^:\/?(?:[!^]|\([^)]*exclude)/.test(spec);
}

/** The files that a pathspec selects. One that is not followed here selects the whole repository. */
export function pathspec(use: Use, spec: Argument, filter: TreeFilter): PathSet[] {
  const text = spec.kind === "unknown" ? undefined : use.literal(spec);
  if (spec.kind === "paths" && text === undefined) return [tree(use.paths(spec), filter)];
  if (text !== undefined && isExclusion(text)) return [];
  if (text === undefined || text.startsWith(":")) return [tree(pathSet(repository(use)), filter)];
  const wildcard = text.search(/[*?[]/);
  if (wildcard < 0 || use.kindOf(spec)) return [tree(pathSet(use.absolute(text || ".")), filter)];
  // A wildcard matches slashes too, so only what follows the last one says something about a file's name.
  const ending = /\*[^*?/]+$/.exec(text.slice(text.lastIndexOf("*")))?.[0];
  const root = use.absolute(text.slice(0, text.lastIndexOf("/", wildcard) + 1) || ".");
  return [tree(pathSet(root), ending && isPlainGlob(ending) ? { ...filter, include: [ending] } : filter)];
}

export function touchPathspecs(use: Use, kind: Access, specs: readonly Argument[], filter: TreeFilter): void {
  for (const spec of specs) for (const paths of pathspec(use, spec, filter)) use.touch(kind, paths, spec.span);
}

/** The operands that are paths: those after `--`, or else those that are not revisions. */
export function pathOperands(use: Use, operands: readonly Argument[] = use.operands): readonly Argument[] {
  if (use.separator !== undefined) return use.operands.slice(use.separator);
  return operands.filter((operand) => {
    if (operand.kind !== "text") return operand.kind === "paths";
    if (/^(?:\.\.?\/|\/|\.\.?$|:[!^(]|:\/$)|^[^{]*[*?[]/.test(operand.text)) return true;
    if (!use.context.probe) guessFile(use, operand, ["read"]);
    return use.kindOf(operand) !== undefined;
  });
}

/** Reads the file in each `REV:path`, which holds what the working file does or did. True if a path is not known. */
export function readBlobs(use: Use): boolean {
  let isUnknown = false;
  for (const operand of use.operands.slice(0, use.separator)) {
    const pieces = piecesOf(operand);
    const spelled = /:(?:[0-3]:)?(.+)$/s.exec(pieces.at(-1) ?? "")?.[1];
    if (spelled === undefined) {
      isUnknown ||= pieces.length > 1 && pieces.some((piece) => piece.includes(":"));
    } else if (!/^:[/!^(]/.test(startOf(operand))) {
      const base = /^\.\.?\//.test(spelled) ? use.cwd : repository(use);
      use.touch("read", pathSet(base && joinPath(base, spelled)), operand.span);
    }
  }
  return isUnknown;
}

export function isOutsideRepository(use: Use, operand: Argument): boolean {
  const [path, top] = [use.path(operand), repository(use)];
  return path !== undefined && !joinPath(normalize(path), "").startsWith(joinPath(normalize(top ?? "/"), ""));
}
