import type { PartialText } from "../effects.ts";
import { applyEntry } from "./apply-entry.ts";
import { piecesOf, startOf } from "./argument.ts";
import type { Argument, Call, CallContext, CallDescription } from "./call.ts";
import { applyDescription } from "./described.ts";
import { guessArguments, guessFile } from "./guess.ts";
import { folderName, pathSet, tidyPath } from "./paths.ts";
import { entryFor } from "./table.ts";
import { programName, Use } from "./use.ts";

const SYSTEM_PROGRAM = /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew|\/run\/current-system\/sw)?\/s?bin\/)?[^/\\]+$/;
const DESTRUCTIVE_OPTION = /^--?(?:force(?:-[a-z-]+)?|hard|delete|purge|destroy|auto-approve)(?:=|$)/;

function looseArgs(use: Use): PartialText[][] {
  const { shortForms, absolutes } = use;
  const spellings = shortForms.map((args) => args.map(piecesOf));
  if (absolutes.size === 0) return spellings;
  const absolute = (word: Argument): PartialText => {
    const path = absolutes.get(word);
    return path === undefined ? piecesOf(word) : [tidyPath(path)];
  };
  for (const args of [use.call.args, ...shortForms])
    if (args.some((word) => absolutes.has(word))) spellings.push(args.map(absolute));
  return spellings;
}

function finish(use: Use): CallDescription {
  const readOnly = use.readOnly && !use.acted;
  // Working in a folder reads it and may write it, though nobody can say which files.
  for (const { path, argument } of use.entered)
    for (const kind of readOnly ? (["read"] as const) : (["read", "write"] as const))
      use.touch(kind, pathSet(path), argument.span, { guess: { from: "operand", token: startOf(argument) } });
  const destructive = !readOnly && use.call.args.some((word) => DESTRUCTIVE_OPTION.test(startOf(word)));
  return {
    role: use.role,
    readOnly,
    risk: use.risk,
    action: destructive ? undefined : use.action,
    interpreter: use.interpreter || undefined,
    looseArgs: looseArgs(use),
    looseCommands: use.looseCommands,
    files: use.files,
    nested: use.nested,
    unresolved: use.unresolved,
    changes: use.changes,
    output: use.output,
  };
}

/** A program in a folder of its own may be anything, whatever its name. */
function distrust(use: Use, argumentsGuessed: boolean): void {
  const { name, args } = use.call;
  use.role = "program";
  use.acted = true;
  use.output = { kind: "unknown" };
  use.cwd = use.context.cwd;
  if (!argumentsGuessed) guessArguments(use, args);
  const installed = use.isAbsolute(name) && use.context.env("PATH")?.split(":").includes(folderName(name));
  if (!installed) guessFile(use, use.word(name), ["read"]);
}

/** What a call of a program other than a shell builtin does. */
export function describeCall(call: Call, context: CallContext): CallDescription {
  const program = programName(call.name, context);
  const entry = entryFor(program);
  let use = new Use(call, context, program, describeCall);
  if (entry) applyEntry(use, entry);
  let known = entry !== undefined;

  const { commandEffects } = context;
  const description = commandEffects && Object.hasOwn(commandEffects, program) ? commandEffects[program] : undefined;
  const settled =
    entry?.readOnly ||
    entry?.wrapper ||
    use.interpreter ||
    use.readOnly ||
    use.risk ||
    use.nested.length + use.unresolved.length > 0;
  if (description && !settled) {
    const described = new Use(call, context, program, describeCall);
    if (applyDescription(described, description, call.args)) {
      use = described;
      known = true;
    }
  }

  if (!known) guessArguments(use, call.args);
  if (!SYSTEM_PROGRAM.test(call.name)) distrust(use, !known);
  return finish(use);
}
