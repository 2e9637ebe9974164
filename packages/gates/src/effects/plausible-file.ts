import type { FileEffect } from "@gatehouse/bash-ast";
import type { PathRuleTokenMatcher, Paths } from "../ports.ts";

const CLIMBS = /(^|[\\/])\.\.([\\/]|$)/;
const TOP_LEVEL_FOLDER = /^(?:[A-Za-z]:)?[\\/][^\\/]+/;

/** Whether a word that an unknown program or inline code holds should be judged as the file at `path`. */
export function isPlausibleFile(
  { from, token }: NonNullable<FileEffect["guess"]>,
  path: string,
  paths: Pick<Paths, "kind" | "fromShell">,
  isNamedByRule: PathRuleTokenMatcher,
): boolean {
  const kind = paths.kind(path);
  if (from === "code") return kind === "file";
  if (kind !== undefined || token.startsWith("~") || CLIMBS.test(token)) return true;
  const topLevel = TOP_LEVEL_FOLDER.exec(token)?.[0];
  if (topLevel !== undefined && paths.kind(paths.fromShell(topLevel)) === "folder") return true;
  // A sentence that ends in ".env" is a message, not a file.
  return !/\s/.test(token) && isNamedByRule(token);
}
