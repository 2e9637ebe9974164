import { dropStart, isMany, piecesOf, startOf, textArgument } from "./argument.ts";
import type { Argument } from "./call.ts";
import type { Entry } from "./entry.ts";

const KINDS = ["flags", "glued", "values", "pairs", "reads", "writes", "guesses", "chdir", "runs"] as const;

interface OptionSpec {
  kind: (typeof KINDS)[number];
  acts?: boolean;
  destroys?: boolean;
}

export interface Option extends OptionSpec {
  /** In full, even if it was abbreviated. */
  name: string;
  value?: Argument;
  second?: Argument;
  /** How many operands came before it. */
  position: number;
}

/** An entry's options, with those that it shares with its parents. */
export interface Grammar {
  specs: ReadonlyMap<string, OptionSpec>;
  style: NonNullable<Entry["style"]>;
  /** Some option writes or runs something, so a computed option might too. */
  mayAct: boolean;
}

export interface ParsedArguments {
  options: Option[];
  operands: Argument[];
  /** Words that hold an option which the entry does not list. */
  unknown: Argument[];
  /** Option values that may be several words, the rest of which are operands. */
  spilled: Argument[];
  /** Some computed word may turn out to be an option. */
  computed: boolean;
  /** How many operands came before `--`, if it was given. */
  separator?: number;
}

const grammars = new WeakMap<Entry, { parent: Grammar | undefined; grammar: Grammar }>();

function namesIn(list: string | undefined, style: Grammar["style"]): string[] {
  return (list?.match(/\S+/g) ?? []).flatMap((word) =>
    style === "words" || word.startsWith("--") ? [word] : [...word.slice(1)].map((letter) => `-${letter}`),
  );
}

export function grammarOf(entry: Entry, parent?: Grammar): Grammar {
  const cached = grammars.get(entry);
  if (cached && cached.parent === parent) return cached.grammar;
  const style = entry.style ?? parent?.style ?? "gnu";
  const specs = new Map(parent?.specs);
  for (const kind of KINDS) for (const name of namesIn(entry[kind], style)) specs.set(name, { kind });
  for (const mark of ["acts", "destroys"] as const)
    for (const name of namesIn(entry[mark], style))
      specs.set(name, { kind: "flags", ...specs.get(name), [mark]: true });
  const mayAct = Boolean(parent?.mayAct || entry.writes || entry.runs || entry.acts || entry.destroys);
  const grammar = { specs, style, mayAct };
  grammars.set(entry, { parent, grammar });
  return grammar;
}

function fullName(name: string, { specs, style }: Grammar): string | undefined {
  if (specs.has(name)) return name;
  if (style === "words") return name.startsWith("--") && specs.has(name.slice(1)) ? name.slice(1) : undefined;
  if (style === "exact" || name.length < 3) return undefined;
  const candidates = [...specs.keys()].filter((known) => known.startsWith(name));
  return candidates.length === 1 ? candidates[0] : undefined;
}

export function mayBeOption(word: Argument): boolean {
  if (word.kind !== "unknown") return false;
  return word.token ? startOf(word).startsWith("-") : word.many || /^(?:-|$)/.test(startOf(word));
}

export function parseArguments(args: readonly Argument[], grammar: Grammar, inOrder: boolean): ParsedArguments {
  const parsed: ParsedArguments = { options: [], operands: [], unknown: [], spilled: [], computed: false };
  let index = 0;

  function nextValue(): Argument | undefined {
    const value = args[index++];
    if (value && isMany(value)) parsed.spilled.push(value);
    if (value?.kind === "unknown" && value.many && !value.token) parsed.computed = true;
    return value;
  }

  function add(name: string, spec: OptionSpec, glued: Argument | undefined): void {
    const value = glued ?? (spec.kind === "flags" || spec.kind === "glued" ? undefined : nextValue());
    const second = spec.kind === "pairs" ? nextValue() : undefined;
    const { kind, acts, destroys } = spec;
    parsed.options.push({ name, kind, acts, destroys, value, second, position: parsed.operands.length });
  }

  function readLong(word: Argument, start: string, whole: boolean): boolean {
    const equals = start.indexOf("=");
    if (equals < 0 && !whole) return false;
    const name = fullName(equals < 0 ? start : start.slice(0, equals), grammar);
    const spec = name && grammar.specs.get(name);
    if (spec) add(name, spec, equals < 0 ? undefined : dropStart(word, equals + 1));
    return Boolean(spec);
  }

  function readCluster(word: Argument, start: string, whole: boolean): boolean {
    let known = true;
    for (let at = 1; at < start.length; at++) {
      const name = `-${start[at]}`;
      const spec = grammar.specs.get(name);
      if (!spec) known = false;
      else if (spec.kind === "flags") add(name, spec, undefined);
      else {
        // The exact style also reads `-o=value`.
        const from = at + (grammar.style === "exact" && start[at + 1] === "=" ? 2 : 1);
        add(name, spec, at + 1 < start.length || !whole ? dropStart(word, from) : undefined);
        return known;
      }
    }
    // What is left of `-$count` is digits.
    return known && (whole || (word.kind === "unknown" && word.token === true && grammar.specs.has("-1")));
  }

  for (let word = args[index++]; word; word = args[index++]) {
    const start = startOf(word);
    const whole = word.kind === "text" || piecesOf(word).length === 1;
    if (start === "--" && whole) {
      parsed.separator = parsed.operands.length;
      break;
    }
    if (!start.startsWith("-") || (start === "-" && whole)) {
      parsed.computed ||= mayBeOption(word);
      parsed.operands.push(word);
      if (inOrder) break;
      continue;
    }
    // A glob such as `--include=*.ts` matches no file, so the program gets it as written.
    const option = word.kind === "paths" && whole ? textArgument(start, word.span) : word;
    const read = start.startsWith("--") || grammar.style === "words" ? readLong : readCluster;
    if (!read(option, start, whole)) parsed.unknown.push(option);
    if (option.kind === "unknown" && option.many && !option.token) parsed.computed = true;
  }
  if (index < args.length) parsed.operands = parsed.operands.concat(args.slice(index));
  return parsed;
}
