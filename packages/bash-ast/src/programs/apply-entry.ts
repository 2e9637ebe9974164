import { baseName } from "../paths.ts";
import { dropStart, startOf, textOf } from "./argument.ts";
import type { Argument } from "./call.ts";
import { applyHosts } from "./connections.ts";
import { type Entry, type Listed, lookUp, type Table } from "./entry.ts";
import { inItsForm } from "./forms.ts";
import { type Grammar, grammarOf } from "./grammar.ts";
import { guessArguments, guessFile } from "./guess.ts";
import { dropRiskOfRehearsal } from "./hazards/rehearsal.ts";
import { isGivenDestroying } from "./hazards/statements.ts";
import { readVerbs } from "./hazards/verbs.ts";
import { mayRun } from "./inline-code.ts";
import { listedIn } from "./items.ts";
import { existsNearby } from "./nearby.ts";
import { applyNeeds } from "./needs.ts";
import { applyOperands, rolesOf } from "./operands.ts";
import { type Option, type ParsedArguments, parseArguments } from "./options.ts";
import type { Use } from "./use.ts";

const UNLISTED: Entry = {};

function applyOption(use: Use, { kind, value, mark }: Option): void {
  if (mark === "edits") use.wrote = true;
  if (mark === "acts") use.acted = true;
  if (mark === "widens") use.action = undefined;
  if (mark === "destroys") use.destroy();
  if (!value) return;
  if (kind === "reads") use.read(value);
  else if (kind === "nameLists") for (const file of [value, ...listedIn(use, value)]) use.read(file);
  else if (kind === "writes") use.write(value);
  else if (kind === "guesses") guessFile(use, value);
  else if (kind === "runs") use.runHelper(value);
}

/** A glob such as `*` hands over a file named `-i` as an option. */
function globsAnOption(use: Use, { operands, separator }: ParsedArguments): boolean {
  return operands.slice(0, separator).some((operand) => {
    if (operand.kind !== "paths" || operand.paths.kind !== "glob" || !/^[*?[][^/]*$/.test(startOf(operand)))
      return false;
    return use.context.probe?.glob(operand.paths)?.some((match) => baseName(match).startsWith("-"));
  });
}

function asksAbout(use: Use, { about, loadsProject }: Entry): boolean {
  const { args } = use.call;
  const only = args.length === 1 ? textOf(args[0]) : undefined;
  if (only === undefined || !["--help", "--version", ...(about?.split(" ") ?? [])].includes(only)) return false;
  return loadsProject !== true && !loadsProject?.split(" ").some((path) => existsNearby(use, path));
}

function readArgumentFiles(use: Use, args: readonly Argument[]): void {
  for (const word of args) {
    if (!startOf(word).startsWith("@")) continue;
    use.acted = true;
    use.read(dropStart(word, 1));
    use.readUnknown(word.span);
  }
}

function addToAction(use: Use, options: readonly string[]): void {
  for (const { name, names, value } of use.options)
    if (names.some((each) => options.includes(each))) use.extendAction(name, textOf(value)?.match(/^[\w@./:-]+$/)?.[0]);
}

function printHelp(use: Use, args: readonly Argument[]): void {
  use.readOnly = true;
  use.needs = undefined;
  readUnlisted(use, args);
}

interface Parent {
  grammar: Grammar | undefined;
  /** The subcommands so far. */
  words: readonly Argument[];
  help: boolean;
  verbs: NonNullable<Entry["verbs"]>;
}

/** The worst that any subcommand in a table can do. */
function worstRisk(table: Table): Entry["risk"] {
  const risks = Object.values(table).map(
    ({ risk, destroys, subcommands }) => risk ?? (destroys ? "destroys" : subcommands && worstRisk(subcommands)),
  );
  return risks.includes("destroys") ? "destroys" : risks.find(Boolean);
}

function applySubcommand(use: Use, table: Table, parent: Parent): void {
  let { operands } = use;
  const listed = (word: Argument | undefined) => lookUp(table, textOf(word) ?? "");
  // The word after an unknown option may be its value.
  if (use.unknownOptions > 0 && !listed(operands[0]) && listed(operands[1])) {
    guessArguments(use, operands.slice(0, 1));
    operands = operands.slice(1);
  }
  const [word, ...rest] = operands;
  if (!word) return;
  const found = listed(word);
  const entry = found?.entry;
  const words = [...parent.words, word];
  if (word.kind !== "text" && use.literal(word) === undefined) use.risk ??= worstRisk(table);
  if (words.length + rest.length < use.call.args.length) use.shortForms.push([...words, ...rest]);
  if (found) use.action?.push(found.name);
  else if (/^[a-z][\w:.-]*$/.test(startOf(word))) use.extendAction(textOf(word));
  else use.action = undefined;
  const applied = entry ?? lookUp(table, "*")?.entry ?? UNLISTED;
  const { command } = use;
  if (applied.shortFor) command.descend(lookUp(table, applied.shortFor) ?? { name: applied.shortFor });
  else if (found) command.descend(found);
  if (applied.shortFor || !found) command.leading.push(found ? use.word(found.name) : word);
  if (entry && parent.help && rest.length === 1 && textOf(rest[0]) === "--help") printHelp(use, rest);
  else if (entry) applyArguments(use, entry, rest, { ...parent, words });
  else {
    if (/[./]/.test(startOf(word))) guessFile(use, word);
    applyArguments(use, applied, rest, { ...parent, words, help: false });
    if (parent.verbs !== "none" && !use.has("--dry-run")) readVerbs(use, operands, parent.verbs);
  }
}

/** The fields that hold only where no subcommand follows. */
function applyLast(use: Use, entry: Entry, parsed: ParsedArguments): void {
  use.risk ??= entry.risk;
  // Without its subcommand, the action would cover every subcommand.
  if (entry.exact || entry.risk === "destroys" || (entry.subcommands && !entry.operands)) use.action = undefined;
  if (entry.actionOptions) addToAction(use, entry.actionOptions.split(" "));
  for (let index = 0; index < (entry.actionOperands ?? 0); index++) use.extendAction(textOf(parsed.operands[index]));
  if (entry.prints === "token") use.output = { kind: "token" };
  if (entry.prints === "lines" && parsed.operands.length === 0) use.passLines(true);
  if (entry.prints === "input" && use.call.stdin.kind !== "none") use.output = use.call.stdin;
  applyOperands(use, entry, parsed);
}

function applyArguments(
  use: Use,
  declared: Entry,
  args: readonly Argument[],
  parent: Parent | undefined,
  grammar: Grammar = grammarOf(declared, parent?.grammar),
): void {
  const lastRole = rolesOf(declared).at(-1);
  const inOrder = declared.inOrder ?? Boolean(declared.subcommands || lastRole === "command" || lastRole === "script");
  const parsed = parseArguments(declared.prepare?.(args) ?? args, grammar, inOrder);
  const descends = declared.subcommands !== undefined && parsed.operands.length > 0;
  const shown = grammar.style === "own" ? { ...parsed, operands: [...args] } : parsed;
  use.command.add(shown, grammar, descends, declared.shorthands);
  if (parsed.inFull) use.shortForms.push(use.call.args.map((word) => parsed.inFull?.get(word) ?? word));
  if (!use.affords(parsed.options.length, parsed.options.length + parsed.operands.length)) return;
  use.options = parent?.grammar ? use.options.concat(parsed.options) : parsed.options;
  use.operands = parsed.operands;
  use.separator = parsed.separator;
  use.unknownOptions += parsed.unknown.length;
  const entry = inItsForm(use, declared);
  use.readOnly = Boolean(entry.readOnly || entry.wrapper);
  if (entry.wrapper) use.role = "wrapper";

  for (const { kind, value } of parsed.options) if (kind === "chdir" && value) use.enter(value);
  for (const option of parsed.options) applyOption(use, option);
  for (const name of entry.commandVariables?.split(" ") ?? []) mayRun(use, use.context.env(name));
  // With this set, GNU programs take every word after the first operand for an operand.
  if (parsed.options.at(-1)?.position && use.context.env("POSIXLY_CORRECT") !== undefined) guessArguments(use, args);
  if (parsed.unknown.length > 0) use.acted = true;
  if (use.readOnly && !entry.wrapper && grammar.mayAct && (parsed.computed || globsAnOption(use, parsed)))
    use.acted = true;

  // A computed word may be the option that destroys.
  if (entry.destroys && !declared.risk && parsed.computed) use.destroy();

  applyHosts(use, entry);
  applyNeeds(use, entry);
  // So may it be the one that turns an install into one for the whole machine.
  if (parsed.computed && use.needs === "network" && grammar.mayWiden) use.action = undefined;
  if (entry.argumentFiles) readArgumentFiles(use, args);
  if (entry.handling) Object.assign(use.handling, entry.handling);
  if (entry.unresolved) use.cannotTell(`\`${use.program}\` ${entry.unresolved}`);
  if (!descends) {
    use.namesRisk ||= declared.risk === "publishes";
    applyLast(use, entry, parsed);
  }
  if (entry.risk === "destroys" && entry.risk !== declared.risk) use.destroy();
  else if (entry.risk !== declared.risk) use.risk ??= entry.risk;
  if (entry.statements && isGivenDestroying(use, entry.statements)) use.destroy();
  entry.describe?.(use);
  const verbs = entry.verbs ?? parent?.verbs ?? "task";
  if (entry.takesVerbs && verbs !== "none") readVerbs(use, args, verbs);
  // A subcommand refuses an option that it does not know, where `rm` may take it for a file.
  else if (use.risk && !descends && lastRole !== "command" && !entry.inOrder)
    dropRiskOfRehearsal(use, parent ? parsed.unknown : []);

  const [unknown] = parsed.unknown;
  if (unknown) {
    use.output = { kind: "unknown" };
    guessArguments(use, parsed.unknown);
    const guessed = descends || entry.rewrites || rolesOf(entry).join() === "guess";
    if (!guessed) guessArguments(use, parsed.operands);
  }
  const unclear = unknown ?? parsed.spilled[0];
  if (unclear && use.role === "wrapper")
    use.cannotTell(`an option of \`${use.program}\` is not known, so what it runs is not either`, unclear.span);
  if (descends && entry.subcommands) {
    const help = Boolean(entry.subcommandHelp || parent?.help);
    const words = parent?.words ?? [];
    applySubcommand(use, entry.subcommands, { grammar: entry.ownOptions ? undefined : grammar, words, help, verbs });
  }
}

/** Sorts the words of a call that no entry describes into options and operands. It adds no effects. */
export function readUnlisted(use: Use, args: readonly Argument[] = use.call.args): void {
  const grammar = grammarOf(UNLISTED);
  use.command.add(parseArguments(args, grammar, false), grammar, false);
}

/** Describes a call by its entry in the table. */
export function applyEntry(use: Use, listed: Listed, grammar?: Grammar): void {
  const { entry } = listed;
  // `pip3` has the entry of `pip`, and a rule may name either.
  const isListed = listed.aliases?.includes(use.program) ?? true;
  use.command.nameProgram(isListed ? listed : { ...listed, aliases: [...(listed.aliases ?? []), use.program] });
  if (asksAbout(use, entry)) {
    printHelp(use, use.call.args);
    use.action = undefined;
  } else applyArguments(use, entry, use.call.args, undefined, grammar);
}
