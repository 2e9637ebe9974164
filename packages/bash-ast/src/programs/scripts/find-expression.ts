import { isMany, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";

/** A test, option or action, with its arguments. */
export interface Primary {
  kind: "primary";
  name: string;
  word: Argument;
  args: readonly Argument[];
  /** An `-exec` that ends in `+`. */
  batch?: boolean;
}

export type Expression =
  Primary | { kind: "not"; operand: Expression } | { kind: "and" | "or" | "comma"; operands: Expression[] };

interface ParsedExpression {
  /** Undefined if the words do not form an expression that is understood in full. */
  expression: Expression | undefined;
  primaries: Primary[];
  /** Words that are no known primary, or that may be more than one word. */
  strays: Argument[];
}

const DEEPEST = 100;

export const EXECS: ReadonlySet<string> = new Set(["-exec", "-execdir", "-ok", "-okdir"]);

const WITHOUT_ARGUMENT = `-daystart -follow -nowarn -warn -depth -d -mount -xdev -noleaf -ignore_readdir_race -empty -false
  -true -nouser -nogroup -readable -writable -executable -delete -print -print0 -ls -prune -quit`;
const WITH_ARGUMENT = `-regextype -maxdepth -mindepth -files0-from -amin -anewer -atime -cmin -cnewer -context -ctime -fstype
  -gid -group -ilname -iname -inum -ipath -iwholename -iregex -links -lname -mmin -mtime -name -newer -path -perm -regex
  -samefile -size -type -uid -used -user -wholename -xtype -printf -fprint -fprint0 -fls -Bmin -Btime -flags`;
const ARITY = new Map<string, number>([
  ...WITHOUT_ARGUMENT.split(/\s+/).map((name) => [name, 0] as const),
  ...WITH_ARGUMENT.split(/\s+/).map((name) => [name, 1] as const),
  ["-fprintf", 2],
]);
const OPERATORS = new Map(
  Object.entries({
    "(": "(",
    ")": ")",
    "!": "!",
    "-not": "!",
    "-a": "-a",
    "-and": "-a",
    "-o": "-o",
    "-or": "-o",
    ",": ",",
  }),
);

function tokenize(words: readonly Argument[], strays: Argument[]): (Primary | string)[] {
  const tokens: (Primary | string)[] = [];
  let at = 0;
  for (let word = words[at++]; word; word = words[at++]) {
    const name = textOf(word) ?? "";
    const operator = OPERATORS.get(name);
    const arity = /^-newer[aBcm][aBcmt]$/.test(name) ? 1 : ARITY.get(name);
    const start = at;
    if (operator) tokens.push(operator);
    else if (EXECS.has(name)) {
      const endsAt = (index: number) =>
        textOf(words[index]) === ";" || (textOf(words[index]) === "+" && textOf(words[index - 1]) === "{}");
      while (at < words.length && !endsAt(at)) at++;
      tokens.push({ kind: "primary", name, word, args: words.slice(start, at), batch: textOf(words[at++]) === "+" });
    } else if (arity === undefined) strays.push(word);
    else {
      at += arity;
      const args = words.slice(start, at);
      strays.push(...args.filter((value) => value.kind === "unknown" && isMany(value)));
      tokens.push({ kind: "primary", name, word, args });
    }
  }
  return tokens;
}

function group(tokens: readonly (Primary | string)[]): Expression | undefined {
  let at = 0;
  let sound = true;

  function unary(depth: number): Expression {
    const token = tokens[at++];
    if (typeof token === "object") return token;
    if (token === "!" && depth < DEEPEST) return { kind: "not", operand: unary(depth + 1) };
    const inner = token === "(" && depth < DEEPEST ? list("comma", depth + 1) : undefined;
    if (inner && tokens[at++] === ")") return inner;
    sound = false;
    return { kind: "and", operands: [] };
  }

  function continues(kind: "and" | "or" | "comma"): boolean {
    const token = tokens[at];
    if (token !== { and: "-a", or: "-o", comma: "," }[kind])
      return kind === "and" && (typeof token === "object" || token === "(" || token === "!");
    at++;
    return true;
  }

  function list(kind: "and" | "or" | "comma", depth: number): Expression {
    const operands: Expression[] = [];
    do operands.push(kind === "and" ? unary(depth) : list(kind === "or" ? "and" : "or", depth));
    while (sound && continues(kind));
    return operands.length === 1 && operands[0] ? operands[0] : { kind, operands };
  }

  const expression: Expression = tokens.length > 0 ? list("comma", 0) : { kind: "and", operands: [] };
  return sound && at === tokens.length ? expression : undefined;
}

/** Parses the words that follow the start points of `find`. */
export function parseFindExpression(words: readonly Argument[]): ParsedExpression {
  const strays: Argument[] = [];
  const tokens = tokenize(words, strays);
  const primaries = tokens.filter((token) => typeof token === "object");
  return { expression: strays.length === 0 ? group(tokens) : undefined, primaries, strays };
}
