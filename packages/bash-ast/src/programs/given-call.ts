import type { PathSet } from "../effects.ts";
import { escapeGlob, joinPath, normalize, UNKNOWN_PATHS } from "../paths.ts";
import { piecesOf, startOf, textArgument, textOf } from "./argument.ts";
import type { Argument, Call, CallContext } from "./call.ts";
import type { Option } from "./options.ts";
import { isLink, pathSet } from "./paths.ts";

function isNamed(option: Option, names: readonly string[]): boolean {
  for (const name of option.names) if (names.includes(name)) return true;
  return false;
}

/** What a call says: its options, its operands and the files that its words name. It records nothing. */
export class GivenCall {
  readonly call: Call;
  readonly context: CallContext;
  /** The program's base name. */
  readonly program: string;
  /** The folder that the program works in, after options such as `-C`. */
  cwd: string | undefined;
  /** The options of the program and of its subcommands so far. */
  options: readonly Option[] = [];
  operands: readonly Argument[] = [];
  /** How many operands came before `--`, if it was given. */
  separator: number | undefined;
  /** How many options the entry does not list. Each may have taken the next word as its value. */
  unknownOptions = 0;

  constructor(call: Call, context: CallContext, program: string) {
    this.call = call;
    this.context = context;
    this.program = program;
    this.cwd = context.cwd;
  }

  /** Whether one of these options is given. Here and below, any one spelling stands for them all. */
  has(...names: string[]): boolean {
    return this.options.some((option) => isNamed(option, names));
  }

  /** Whether no option but these is given. */
  hasOnly(...names: string[]): boolean {
    return this.options.every((option) => isNamed(option, names));
  }

  last(...names: string[]): Option | undefined {
    return this.options.findLast((option) => isNamed(option, names));
  }

  value(...names: string[]): Argument | undefined {
    return this.last(...names)?.value;
  }

  values(...names: string[]): Argument[] {
    const values: Argument[] = [];
    for (const option of this.options) if (option.value && isNamed(option, names)) values.push(option.value);
    return values;
  }

  valuesOfKind(kind: Option["kind"]): Argument[] {
    return this.options.flatMap((option) => (option.value && option.kind === kind ? [option.value] : []));
  }

  /** The text of an argument, counting a glob that matches nothing, which bash passes on as written. */
  literal(argument: Argument | undefined): string | undefined {
    if (argument?.kind !== "paths" || argument.paths.kind !== "glob" || argument.shown.length > 1)
      return textOf(argument);
    return this.context.probe?.glob(argument.paths)?.length === 0 ? argument.shown[0] : undefined;
  }

  /** The text of a script. A count or a hash cannot change what it does, so a number stands for one. */
  scriptText(script: Argument): string | undefined {
    return script.kind !== "text" && script.token ? piecesOf(script).join("1") : this.literal(script);
  }

  word(text: string): Argument {
    return textArgument(text, this.call.span);
  }

  isAbsolute(path: string): boolean {
    return path.startsWith("/") || (this.context.flavor === "win32" && /^(?:[a-z]:[\\/]|\\\\)/i.test(path));
  }

  absolute(spelled: string): string | undefined {
    const path = this.context.flavor === "win32" ? spelled.replaceAll("\\", "/") : spelled;
    if (this.isAbsolute(path)) return path;
    return this.cwd === undefined ? undefined : joinPath(this.cwd, path);
  }

  /** The files that an argument names, from the folder that the program works in. */
  paths(argument: Argument): PathSet {
    if (argument.kind === "text") return pathSet(this.absolute(argument.text));
    if (argument.kind === "unknown") return UNKNOWN_PATHS;
    const { paths, shown } = argument;
    if (this.cwd === this.context.cwd || this.isAbsolute(startOf(argument))) return paths;
    // The shell matched these names in one folder, and the program looks them up in another.
    if (paths.kind !== "glob" || shown.length > 1 || this.cwd === undefined) return UNKNOWN_PATHS;
    return { ...paths, pattern: joinPath(escapeGlob(this.cwd), startOf(argument)) };
  }

  /** The one path that an argument names, if it is known. */
  path(argument: Argument): string | undefined {
    const paths = this.paths(argument);
    return paths.kind === "path" ? paths.path : undefined;
  }

  kindOf(argument: Argument): "file" | "folder" | "other" | undefined {
    const path = this.path(argument);
    return path === undefined ? undefined : this.context.probe?.kind(path);
  }

  /** Whether an argument names a symbolic link itself, which some programs do not follow. */
  namesLink(argument: Argument): boolean {
    const path = this.path(argument);
    return path !== undefined && isLink(path, this.context.probe);
  }

  /** For a path spelled from the root of a walk, perhaps with `*` in it, a filter pattern that matches no other entry. */
  patternBelow(root: Argument, spelled: string): string[] {
    const [text, path] = [textOf(root), this.path(root)];
    const prefix = joinPath(text ?? "", "");
    if (text === undefined || path === undefined || !spelled.startsWith(prefix) || /[?[\\]/.test(spelled)) return [];
    return [joinPath(escapeGlob(normalize(path)), spelled.slice(prefix.length).split("*").map(escapeGlob).join("*"))];
  }

  /** The operands from `from` on or, if there are none, the working folder. */
  operandsOrHere(from = 0): readonly Argument[] {
    return this.operands.length > from ? this.operands.slice(from) : [this.word(".")];
  }
}
