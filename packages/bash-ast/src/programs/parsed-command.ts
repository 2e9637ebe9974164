import type { CommandOperand, CommandOption, FileEffect, ParsedCommand, PathSet } from "../effects.ts";
import { joinPath, normalize } from "../paths.ts";
import type { Span } from "../syntax/tree.ts";
import { piecesOf, splitAssignment, startOf } from "./argument.ts";
import type { Argument } from "./call.ts";
import type { Grammar } from "./grammar.ts";
import type { ParsedArguments } from "./options.ts";
import { type Named, synonymsOf } from "./synonyms.ts";

type Shorthands = Readonly<Record<string, string>>;

/** Past a few letters, an unlisted word such as `-delete` is likelier one option than a cluster. */
const CLUSTER = /^-[a-zA-Z]{1,4}$/;

function unlistedOptions(word: Argument, { specs, style }: Grammar): CommandOption[] {
  const start = startOf(word);
  if (style !== "words" && word.kind === "text" && CLUSTER.test(start))
    return [...start.slice(1)].flatMap((letter) => (specs.has(`-${letter}`) ? [] : { names: [`-${letter}`] }));
  const assignment = splitAssignment(word);
  const name = assignment?.name ?? start;
  const option: CommandOption = { names: [name], ...(assignment && { value: piecesOf(assignment.value) }) };
  // An entry with no options says nothing of how the program reads them.
  if (style === "gnu" && specs.size > 0 && /^--../.test(name)) option.mayBeShortened = true;
  return [option];
}

/** Where a call's relative paths start, and how its words name files. */
interface Place {
  cwd: string | undefined;
  project: string | undefined;
  pathsOf: (word: Argument) => PathSet;
}

function below(folder: string | undefined, path: string): string | undefined {
  const start = folder && joinPath(normalize(folder), "");
  return start && joinPath(path, "").startsWith(start) ? path.slice(start.length) : undefined;
}

function fileOperand(word: Argument, guess: boolean, { cwd, project, pathsOf }: Place): CommandOperand {
  const operand: CommandOperand = { text: piecesOf(word), paths: pathsOf(word), guess };
  if (operand.paths?.kind !== "path") return operand;
  const path = normalize(operand.paths.path);
  const relative = below(cwd, path);
  const typed = startOf(word);
  if (relative !== undefined && (relative || ".") !== typed) operand.also = [relative || "."];
  if (!typed.startsWith("/") && below(project, path) !== undefined) operand.inProject = true;
  return operand;
}

/** For each word that effects arise from, whether all of them are guesses. */
function guessesBySpan(files: readonly FileEffect[]): Map<Span, boolean> {
  const guessed = new Map<Span, boolean>();
  for (const { span, guess } of files) guessed.set(span, guess !== undefined && guessed.get(span) !== false);
  return guessed;
}

/** Collects a call's meaning while its program and each subcommand are parsed. */
export class CommandReader {
  private readonly path: Named[];
  /** Words in the place of a subcommand that the table does not list as one. They come first among the operands. */
  readonly leading: Argument[] = [];
  private operands: readonly Argument[] = [];
  private readonly options: CommandOption[] = [];
  private shorthands: Shorthands | undefined;
  private otherWords: Map<Argument, readonly string[]> | undefined;
  uncertain = false;
  private grammar: Grammar | undefined;

  constructor(program: string) {
    this.path = [{ name: program }];
  }

  nameProgram(program: Named): void {
    this.path[0] = program;
  }

  descend(subcommand: Named): void {
    this.path.push(subcommand);
  }

  /** Whether the program and its subcommands so far are one of these, as in `docker run`. */
  isNamed(...names: string[]): boolean {
    return names.includes(this.path.map(({ name }) => name).join(" "));
  }

  /** Takes in the arguments of the program or of one subcommand. They are `global` if a subcommand follows. */
  add(parsed: ParsedArguments, grammar: Grammar, global: boolean, shorthands?: Shorthands): void {
    this.grammar = grammar;
    this.shorthands = shorthands;
    this.operands = parsed.operands;
    this.uncertain ||= parsed.computed || parsed.unknown.length > 0;
    const from = this.options.length;
    for (const { names, value, mark } of parsed.options) {
      const longhand = shorthands && names.map((each) => shorthands[each]).find(Boolean);
      if (longhand) {
        for (const each of longhand.split(" ")) this.imply(each);
        continue;
      }
      const option: CommandOption = { names };
      if (value) option.value = piecesOf(value);
      if (mark === "harmless") option.harmless = true;
      this.options.push(option);
    }
    for (const word of parsed.unknown) this.options.push(...unlistedOptions(word, grammar));
    if (global) for (const option of this.options.slice(from)) option.global = true;
  }

  /** Notes an option that the call has the effect of, although it does not spell it. */
  imply(name: string): void {
    this.options.push({ names: this.grammar?.specs.get(name)?.names ?? [name] });
  }

  /** Notes other words for an operand that is no file. */
  alias(operand: Argument, words: readonly string[]): void {
    this.otherWords = (this.otherWords ?? new Map()).set(operand, words);
  }

  /** For a program that reads its own arguments: which of them are options, and which are left. */
  restate(options: readonly CommandOption[], operands: readonly Argument[]): void {
    for (const option of options) this.options.push(option);
    this.operands = operands;
  }

  /** Notes that, with the values that it has here, this option leaves the command the same act. */
  markHarmless(name: string): void {
    for (const option of this.options) if (option.names.includes(name)) option.harmless = true;
  }

  /** An operand names a file if an effect arises from its word. */
  finish(files: readonly FileEffect[], place: Place): ParsedCommand {
    const guessed = files.length > 0 ? guessesBySpan(files) : undefined;
    const operands = this.leading.concat(this.operands).map((word): CommandOperand => {
      const guess = guessed?.get(word.span);
      if (guess !== undefined) return fileOperand(word, guess, place);
      const also = this.otherWords?.get(word);
      return also ? { text: piecesOf(word), also } : { text: piecesOf(word) };
    });
    const { path, options, uncertain } = this;
    const command: ParsedCommand = { names: path.map(({ name }) => name), options, operands, uncertain };
    const synonyms = synonymsOf(path);
    if (synonyms.length > 0) command.synonyms = synonyms;
    const shorthands = this.shorthands && this.spelledOut(this.shorthands);
    if (shorthands?.length) command.shorthands = shorthands;
    return command;
  }

  /** The names of the shorthands whose longhand the call gives in full. */
  private spelledOut(shorthands: Shorthands): string[] {
    const isGiven = (name: string): boolean => this.options.some(({ names }) => names.includes(name));
    return Object.entries(shorthands)
      .filter(([, longhand]) => longhand.split(" ").every(isGiven))
      .flatMap(([short]) => this.grammar?.specs.get(short)?.names ?? short);
  }
}
