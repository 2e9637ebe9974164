import type { CommandOperand, CommandOption, FileEffect, ParsedCommand, PathSet } from "../effects.ts";
import type { Span } from "../syntax/tree.ts";
import { piecesOf, splitAssignment, startOf } from "./argument.ts";
import type { Argument } from "./call.ts";
import type { Entry, Listed } from "./entry.ts";
import type { Grammar } from "./grammar.ts";
import type { ParsedArguments } from "./options.ts";

type Named = Omit<Listed, "entry">;

/** Past a few letters, an unlisted word such as `-delete` is likelier one option than a cluster. */
const CLUSTER = /^-[a-zA-Z]{1,4}$/;

function unlistedOptions(word: Argument, { specs, style }: Grammar): CommandOption[] {
  const start = startOf(word);
  if (style !== "words" && word.kind === "text" && CLUSTER.test(start))
    return [...start.slice(1)].flatMap((letter) => (specs.has(`-${letter}`) ? [] : { names: [`-${letter}`] }));
  const assignment = splitAssignment(word);
  return [assignment ? { names: [assignment.name], value: piecesOf(assignment.value) } : { names: [start] }];
}

/** Collects a call's meaning while its program and each subcommand are parsed. */
export class CommandReader {
  private readonly path: Named[];
  /** Words in the place of a subcommand that the table does not list as one. They come first among the operands. */
  readonly leading: Argument[] = [];
  private operands: readonly Argument[] = [];
  private readonly options: CommandOption[] = [];
  private shorthands: Entry["shorthands"];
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

  /** Takes in the arguments of the program or of one subcommand. They are `global` if a subcommand follows. */
  add(parsed: ParsedArguments, grammar: Grammar, entry: Entry, global: boolean): void {
    this.grammar = grammar;
    const { shorthands } = entry;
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

  /** An operand names a file if an effect arises from its word. */
  finish(files: readonly FileEffect[], pathsOf: (word: Argument) => PathSet): ParsedCommand {
    const guessed = new Map<Span, boolean>();
    for (const { span, guess } of files) guessed.set(span, guess !== undefined && guessed.get(span) !== false);
    const operands = [...this.leading, ...this.operands].map((word): CommandOperand => {
      const guess = guessed.get(word.span);
      return guess === undefined ? { text: piecesOf(word) } : { text: piecesOf(word), paths: pathsOf(word), guess };
    });
    const { path, options, uncertain } = this;
    const command: ParsedCommand = { names: path.map(({ name }) => name), options, operands, uncertain };
    if (path.some(({ aliases }) => aliases && aliases.length > 1))
      command.aliases = path.map(({ name, aliases }) => aliases ?? [name]);
    const shorthands = this.shorthands && this.spelledOut(this.shorthands);
    if (shorthands?.length) command.shorthands = shorthands;
    return command;
  }

  /** The names of the shorthands whose longhand the call gives in full. */
  private spelledOut(shorthands: NonNullable<Entry["shorthands"]>): string[] {
    const isGiven = (name: string): boolean => this.options.some(({ names }) => names.includes(name));
    return Object.entries(shorthands)
      .filter(([, longhand]) => longhand.split(" ").every(isGiven))
      .flatMap(([short]) => this.grammar?.specs.get(short)?.names ?? short);
  }
}
