import type { Command, List, Word } from "./tree.ts";

const isLiteral = ({ parts, extglob }: Word): boolean => !extglob && parts.every(({ kind }) => kind === "literal");

/** Whether there are only simple commands with literal words, as in most texts. */
export function isAllLiteral(node: Command | List): boolean {
  if (node.kind === "list") return node.commands.every(isAllLiteral);
  if (node.kind === "pipeline") return node.stages.every(isAllLiteral);
  if (node.kind === "and-or")
    return isAllLiteral(node.first) && node.rest.every(({ command }) => isAllLiteral(command));
  if (node.kind !== "simple" || node.assignments.length > 0) return false;
  return node.words.every(isLiteral) && node.redirects.every(({ target }) => isLiteral(target));
}
