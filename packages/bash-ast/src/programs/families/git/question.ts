import type { Access, FileEffect, GitQuestion, TreeFilter } from "../../../effects.ts";
import { joinPath } from "../../../paths.ts";
import { startOf } from "../../argument.ts";
import type { Argument } from "../../call.ts";
import { pathSet, tree } from "../../paths.ts";
import type { Use } from "../../use.ts";
import { isExclusion, pathspec, repository } from "./pathspec.ts";
import { detourOf } from "./whereabouts.ts";

/** A question, without the parts that the call's folder and pathspecs give. */
export type Asked = Pick<GitQuestion, "files" | "args" | "partial">;

/** For a command whose revisions are not known. */
export const ANY_FILE: Asked = { files: ["any"] };
const MOST_PATHSPECS = 500;

/** The words that git gets for a pathspec, if they are known. */
function wordsOf(use: Use, spec: Argument): readonly string[] | undefined {
  const text = spec.kind === "unknown" ? undefined : use.literal(spec);
  if (text !== undefined) return text === "" ? undefined : [text];
  const paths = use.paths(spec);
  const found = paths.kind === "glob" ? use.context.probe?.glob(paths) : undefined;
  const here = joinPath(use.cwd ?? "", "");
  if (use.context.diskChanged || !found?.every((path) => path.startsWith(here))) return undefined;
  return found.map((path) => `./${path.slice(here.length)}`);
}

function questionOf(use: Use, asked: Asked, specs: readonly Argument[], folder: string): GitQuestion {
  const detour = detourOf(use);
  if (detour) {
    const others = asked.files.includes("untracked");
    return { folder, files: others ? ["any", "untracked"] : ["any"], args: ["--ignored"] };
  }
  const words = specs.slice(0, MOST_PATHSPECS + 1).map((spec) => wordsOf(use, spec));
  const pathspecs = words.flatMap((each) => each ?? []);
  if (!words.includes(undefined) && pathspecs.length <= MOST_PATHSPECS)
    return { ...asked, folder, ...((specs.length > 0 || use.separator !== undefined) && { pathspecs }) };
  // Pathspecs choose a log's commits too, so the same log without them is no bound.
  if (asked.files.includes("log")) return { ...ANY_FILE, folder };
  return { ...asked, folder, ...(specs.some(({ kind }) => kind === "unknown") && { partial: true }) };
}

/**
 * Records an effect on the files that git names in answer to a question, below each pathspec or else in all of the
 * repository. With `beyond`, the pathspecs only choose commits, and any file may be shown.
 */
export function touchAnswer(
  use: Use,
  kind: Access,
  asked: Asked,
  specs: readonly Argument[],
  { removes, beyond }: Pick<FileEffect, "removes"> & { beyond?: boolean } = {},
): void {
  const details = removes ? { removes } : undefined;
  const folder = detourOf(use)?.folder ?? use.cwd;
  const filter: TreeFilter = folder === undefined ? {} : { git: questionOf(use, asked, specs, folder) };
  const named = specs.filter((spec) => spec.kind !== "unknown" && !startOf(spec).startsWith(":"));
  for (const spec of named) for (const paths of pathspec(use, spec, filter)) use.touch(kind, paths, spec.span, details);
  const selecting = specs.filter((spec) => !isExclusion(startOf(spec)));
  if (!beyond && named.length > 0 && named.length === selecting.length) return;
  use.touch(kind, tree(pathSet(repository(use, folder)), { ...filter, implied: true }), use.call.span, details);
}

/** These pathspecs, and the working folder if they only leave files out. */
export function orHere(use: Use, specs: readonly Argument[]): readonly Argument[] {
  return specs.every((spec) => isExclusion(startOf(spec))) ? [...specs, use.word(".")] : specs;
}
