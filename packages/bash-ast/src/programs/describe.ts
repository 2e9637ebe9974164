import type { PartialText } from "../effects.ts";
import { baseName, contains, joinPath, normalize } from "../paths.ts";
import { applyEntry, readUnlisted } from "./apply-entry.ts";
import { piecesOf, startOf } from "./argument.ts";
import { addBsdReading } from "./bsd.ts";
import type { Argument, Call, CallContext, CallDescription } from "./call.ts";
import { connectionsOf } from "./connections.ts";
import { applyDescription } from "./described.ts";
import type { Entry } from "./entry.ts";
import { guessArguments, guessFile } from "./guess.ts";
import { readCredentials } from "./hazards/credentials.ts";
import { sendFromClient } from "./hazards/sent.ts";
import { readVerbs } from "./hazards/verbs.ts";
import { needsOf } from "./needs.ts";
import { folderName, pathSet } from "./paths.ts";
import { entryFor } from "./table.ts";
import { Use } from "./use.ts";

const SYSTEM_PROGRAM = /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew|\/run\/current-system\/sw)?\/s?bin\/)?[^/\\]+$/;
/** In any program, these make a call another matter than the one that was approved. */
const DRASTIC_OPTION = /^--?(?:force(?:-[a-z-]+)?|hard|delete|purge|destroy|auto-approve|glob(?:a|al)|system)(?:=|$)/;

/** The name that the table knows a program by. */
function programName(spelled: string, context: CallContext): string {
  if (context.flavor !== "win32") return spelled.includes("/") ? baseName(spelled) : spelled;
  return baseName(spelled.replaceAll("\\", "/"))
    .toLowerCase()
    .replace(/\.(?:exe|cmd)$/, "");
}

function looseArgs(use: Use): PartialText[][] {
  const { shortForms, absolutes } = use;
  const spellings = shortForms.map((args) => args.map(piecesOf));
  if (absolutes.size === 0) return spellings;
  const absolute = (word: Argument): PartialText => {
    const path = absolutes.get(word);
    return path === undefined ? piecesOf(word) : [normalize(path)];
  };
  for (const args of [use.call.args, ...shortForms])
    if (args.some((word) => absolutes.has(word))) spellings.push(args.map(absolute));
  return spellings;
}

/** The project, unless that is the home folder or holds it. */
function ownFolder({ context: { project, env } }: Use): string | undefined {
  return project === undefined || contains(project, env("HOME") ?? "/") ? undefined : project;
}

function finish(use: Use, entry: Entry | undefined): CallDescription {
  const readOnly = use.readOnly && !use.acted && !use.wrote;
  // Working in a folder reads it and may write it, though nobody can say which files.
  for (const { path, argument } of use.entered)
    for (const kind of readOnly ? (["read"] as const) : (["read", "write"] as const))
      use.touch(kind, pathSet(path), argument.span, { guess: { from: "operand", token: startOf(argument) } });
  const drastic = !readOnly && use.call.args.some((word) => DRASTIC_OPTION.test(startOf(word)));
  return {
    role: use.role,
    readOnly,
    onlyEdits: entry?.onlyEdits && !use.acted && !use.command.uncertain,
    plainWords: use.plainWords,
    risk: use.risk ?? (use.discarded?.sweeps ? "destroys" : undefined),
    discards: use.risk ? undefined : use.discarded?.paths,
    reveals: use.reveals,
    needs: needsOf(use),
    handling: use.handling,
    command: use.command.finish(use.files, {
      cwd: use.cwd,
      project: ownFolder(use),
      pathsOf: (word) => use.paths(word),
    }),
    innerCommands: use.innerCommands,
    action: drastic || use.reveals || (use.risk === "publishes" && !use.namesRisk) ? undefined : use.action,
    interpreter: use.interpreter || undefined,
    looseArgs: looseArgs(use),
    looseCommands: use.looseCommands,
    files: use.files,
    connections: connectionsOf(use),
    nested: use.nested,
    unresolved: use.unresolved,
    changes: use.changes,
    output: use.output,
  };
}

/** Whether the program is a tool that the project has installed, in a Python environment or in `node_modules`. */
function isProjectTool(use: Use): boolean {
  const { probe, project } = use.context;
  const path = use.absolute(use.call.name) ?? "";
  const bin = folderName(normalize(path));
  if (!probe || use.cwd === undefined || !/\/\.?bin$/.test(bin)) return false;
  const above = probe.resolve(folderName(folderName(bin)));
  const isNear = above === probe.resolve(use.cwd) || (project !== undefined && contains(project, above));
  if (!isNear || probe.resolve(folderName(path)) !== probe.resolve(bin)) return false;
  if (bin.endsWith("/bin")) return probe.kind(`${folderName(bin)}/pyvenv.cfg`) === "file";
  // A package's `git` or `cat` is not the one that a rule means.
  const isSystems = ["/bin", "/usr/bin"].some((folder) => probe.kind(joinPath(folder, use.program)));
  return bin.endsWith("/node_modules/.bin") && probe.kind(path) === "file" && !isSystems;
}

/** A program in a folder of its own may be anything, whatever its name. */
function distrust(use: Use, argumentsGuessed: boolean): void {
  const { name, args } = use.call;
  use.role = "program";
  use.acted = true;
  use.output = { kind: "unknown" };
  use.cwd = use.context.cwd;
  if (!argumentsGuessed) guessArguments(use, args);
  if (isProjectTool(use)) {
    use.plainWords ??= [[use.program], ...args.map(piecesOf)];
    if (use.action?.[0] === name) use.action[0] = use.program;
    return;
  }
  if (use.plainWords) use.action = undefined;
  use.plainWords = undefined;
  const installed = use.isAbsolute(name) && use.context.env("PATH")?.split(":").includes(folderName(name));
  if (!installed && !SYSTEM_PROGRAM.test(name)) guessFile(use, use.word(name), ["read"]);
}

/** What the table knows of such a call, no `commandEffects` may overrule. */
function isSettled(use: Use, entry: Entry | undefined): boolean {
  if (entry?.readOnly || entry?.wrapper || use.interpreter || use.readOnly) return true;
  return use.risk !== undefined || use.discarded !== undefined || use.nested.length + use.unresolved.length > 0;
}

/** Whether a program prints parts of the names that it is given, which then have to be spelled out for it. */
export function spellsNames(program: string): Entry["spellsNames"] {
  return entryFor(program)?.entry.spellsNames;
}

/** What a call of a program other than a shell builtin does. */
export function describeCall(call: Call, context: CallContext): CallDescription {
  const spelled = programName(call.name, context);
  // Where the disk folds case, `Git` is git, and under WSL so is `git.exe`.
  const folded = spelled.toLowerCase().replace(/\.(?:exe|cmd)$/, "");
  const program = folded !== spelled && !entryFor(spelled) && entryFor(folded) ? folded : spelled;
  const listed = entryFor(program);
  const entry = listed?.entry;
  let use = new Use(call, context, program, describeCall);
  if (listed) {
    applyEntry(use, listed);
    addBsdReading(use, listed);
  } else readUnlisted(use);
  let known = entry !== undefined;

  const { commandEffects } = context;
  const description = commandEffects && Object.hasOwn(commandEffects, spelled) ? commandEffects[spelled] : undefined;
  if (description && !isSettled(use, entry)) {
    const described = new Use(call, context, program, describeCall);
    if (applyDescription(described, description, call.args)) {
      described.command = use.command;
      described.needs = use.needs;
      for (const each of use.connections) described.connections.push(each);
      use = described;
      known = true;
    }
  }

  if (!known) guessArguments(use, call.args);
  if (!entry && !use.readOnly && use.role === "program") {
    readVerbs(use, call.args, "unknown", call.name);
    sendFromClient(use);
  }
  if (!use.readOnly || use.acted) readCredentials(use, entry !== undefined);
  if (!SYSTEM_PROGRAM.test(call.name) || program !== spelled) distrust(use, !known);
  if (folded !== spelled)
    for (const args of [call.args.map(piecesOf), ...looseArgs(use)]) use.looseCommands.push([[folded], ...args]);
  return finish(use, entry);
}
