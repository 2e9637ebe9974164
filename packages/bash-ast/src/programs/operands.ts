import type { TreeFilter } from "../effects.ts";
import { isMany, textOf } from "./argument.ts";
import type { Argument } from "./call.ts";
import type { Entry, OperandRole } from "./entry.ts";
import { guessArguments } from "./guess.ts";
import { interpret } from "./interpreting.ts";
import { mayBeOption, type ParsedArguments } from "./options.ts";
import { tree } from "./paths.ts";
import { delegate, runOperands } from "./running.ts";
import type { Use } from "./use.ts";

/** The roles of an entry's operands, in order. */
export function rolesOf({ operands, describe, rewrites }: Entry): readonly OperandRole[] {
  const given = operands ?? (describe || rewrites ? [] : "guess");
  return typeof given === "string" ? [given] : given;
}

function applyRole(use: Use, role: OperandRole | undefined, operand: Argument, filter: TreeFilter | undefined): void {
  if (role === "guess") guessArguments(use, [operand]);
  if (role === "read" || role === "edit") use.read(operand, filter);
  if (role === "write" || role === "edit") use.write(operand, filter);
  if (role === "list") use.list(operand, filter);
  if (role === "remove" || role === "discard") use.remove(operand, filter);
  if (role === "folder") use.file("write", operand, undefined, { folder: true });
}

/** Runs the command that follows `skip` operands of the program's own. */
function applyCommand(use: Use, { wrapper, shellMode }: Entry, skip: number): void {
  const shell = shellMode && use.last(...shellMode.split(" "));
  if (shell) for (const text of shell.value ? [shell.value] : use.operands.slice(0, 1)) use.runHelper(text);
  else if (wrapper) runOperands(use, skip);
  else delegate(use, use.operands.slice(skip));
}

/** Which files a formatter takes also depends on its config, so they are a guess. */
export function rewriteBelow(use: Use, folder: Argument, files: string): void {
  const token = textOf(folder);
  if (token === undefined || use.kindOf(folder) !== "folder") return;
  const filter: TreeFilter = { include: files.split(/\s+/), only: "files", excludeFolders: [".git", "node_modules"] };
  use.touch("write", tree(use.paths(folder), filter), folder.span, { guess: { from: "operand", token } });
}

function applyRewrites(use: Use, rewrites: NonNullable<Entry["rewrites"]>): void {
  const given = (names: string): boolean => use.has(...names.split(" "));
  const asked = !rewrites.with || given(rewrites.with) || use.operands.some(mayBeOption);
  const writes = asked && !(rewrites.unless && given(rewrites.unless));
  guessArguments(use, use.operands, writes ? ["read", "write"] : ["read"]);
  if (!writes) return;
  for (const operand of use.operandsOrHere()) {
    // These programs match a quoted pattern themselves, at any depth.
    const [, folder, name] =
      /^((?:[^*?{[]*\/)?)(?=[^/]*[*?{[])(?:.*\/)?([^/]*)$/.exec(textOf(operand)?.slice(0, 500) ?? "") ?? [];
    if (name === undefined) rewriteBelow(use, operand, rewrites.files);
    else
      rewriteBelow(
        use,
        { ...use.word(folder || "."), span: operand.span },
        /^\*\.\w+$/.test(name) ? name : rewrites.files,
      );
  }
}

export function applyOperands(use: Use, entry: Entry, { spilled }: ParsedArguments): void {
  const { walks, plainOperands, rewrites } = entry;
  const roles = rolesOf(entry);
  const last = roles.at(-1);
  const runs = last === "command" || last === "script";
  const filter = walks === true ? {} : walks;
  const given = entry.defaultsToHere ? use.operandsOrHere() : use.operands;
  let shifted = false;
  (runs ? given.slice(0, roles.length - 1) : given).forEach((operand, index) => {
    // From a word that may be several on, positions are no longer certain.
    shifted ||= isMany(operand);
    const from = Math.min(index, roles.length - 1);
    for (const role of roles.slice(from, shifted ? undefined : from + 1)) applyRole(use, role, operand, filter);
  });
  for (const value of spilled) applyRole(use, last, value, filter);
  if (plainOperands && !use.operands.every((word) => word.kind === "text" && plainOperands.test(word.text)))
    use.acted = true;
  if (last === "discard") {
    const paths = given.flatMap((operand) => (textOf(operand) === "" ? [] : use.paths(operand)));
    use.discard(paths, filter !== undefined);
  }
  if (rewrites) applyRewrites(use, rewrites);
  if (last === "command") applyCommand(use, entry, roles.length - 1);
  if (last === "script") interpret(use);
}
