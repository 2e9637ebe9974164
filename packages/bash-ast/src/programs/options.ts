import { dropStart, isMany, piecesOf, startOf, textArgument } from "./argument.ts";
import type { Argument } from "./call.ts";
import type { Grammar, OptionSpec } from "./grammar.ts";

export interface Option extends OptionSpec {
  /** The spelling that was given: in full, even if it was abbreviated. */
  name: string;
  value?: Argument;
  second?: Argument;
  /** How many operands came before it. */
  position: number;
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
  /** The words that abbreviate an option, each with its full spelling. */
  inFull?: Map<Argument, Argument>;
}

function fullName(name: string, { specs, style }: Grammar): string | undefined {
  if (specs.has(name)) return name;
  if (style === "words") return name.startsWith("--") && specs.has(name.slice(1)) ? name.slice(1) : undefined;
  if (style === "exact" || name.length < 3) return undefined;
  const candidates = [...specs.keys()].filter((known) => known.startsWith(name));
  return new Set(candidates.map((known) => specs.get(known))).size === 1 ? candidates[0] : undefined;
}

export function mayBeOption(word: Argument): boolean {
  if (word.kind !== "unknown") return false;
  return word.token ? startOf(word).startsWith("-") : word.many || /^(?:-|$)/.test(startOf(word));
}

export function parseArguments(args: readonly Argument[], grammar: Grammar, inOrder: boolean): ParsedArguments {
  const parsed: ParsedArguments = { options: [], operands: [], unknown: [], spilled: [], computed: false };
  if (grammar.style === "own" || args.length === 0) return parsed;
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
    const { names, kind, mark } = spec;
    parsed.options.push({ name, names, kind, mark, value, second, position: parsed.operands.length });
  }

  function readLong(word: Argument, start: string, whole: boolean): boolean {
    const equals = start.indexOf("=");
    if (equals < 0 && !whole) return false;
    const spelled = equals < 0 ? start : start.slice(0, equals);
    const name = fullName(spelled, grammar);
    const spec = name && grammar.specs.get(name);
    if (spec) add(name, spec, equals < 0 ? undefined : dropStart(word, equals + 1));
    if (spec && name.length > spelled.length && word.kind === "text") {
      parsed.inFull ??= new Map();
      parsed.inFull.set(word, textArgument(name + start.slice(spelled.length), word.span));
    }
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
