import { noEffects, type ScriptEffects, skipDelimited } from "./script-effects.ts";

interface Token {
  /** The operator or name; `"` for a string, `0` for a number or a regular expression. */
  text: string;
  /** A string's value, unless it holds an escape that is not followed here. */
  value?: string;
  /** It can end an expression, so a `/` after it divides and a newline ends the statement. */
  ends: boolean;
}

const LEXEME = /[ \t\r]+|\\\r?\n|#[^\n]*|[A-Za-z_]\w*|[\d.]+|\|[|&]|&&|[<>]=|>>|\+\+|--|[\s\S]/y;
const BEFORE_EXPRESSION = new Set(["print", "printf", "return", "else", "do", "in", "case", "exit"]);
const BEFORE_CONDITION = new Set(["if", "while", "for"]);
const STATEMENT_END = new Set([";", "\n", "}", "{"]);

function stringValue(body: string): string | undefined {
  if (/\\[^"\\/nt]/.test(body.replaceAll("\\\\", ""))) return undefined;
  return body.replace(/\\(.)/g, (_, letter: string) => (letter === "n" ? "\n" : letter === "t" ? "\t" : letter));
}

function tokenize(script: string): Token[] | undefined {
  const tokens: Token[] = [];
  const opensCondition: boolean[] = [];
  for (let at = 0; at < script.length; ) {
    LEXEME.lastIndex = at;
    const text = LEXEME.exec(script)?.[0] ?? " ";
    const previous = tokens.at(-1);
    at += text.length;
    if (/^(?:[ \t\r#]|\\\r?\n)/.test(text)) continue;
    if (text === '"' || (text === "/" && !previous?.ends)) {
      const end = skipDelimited(script, at, text, text === "/" ? "awk" : undefined);
      if (end < 0) return undefined;
      const value = text === '"' ? stringValue(script.slice(at, end - 1)) : undefined;
      tokens.push({ text: text === '"' ? text : "0", value, ends: true });
      at = end;
    } else if (text === ")") tokens.push({ text, ends: !opensCondition.pop() });
    else if (text !== "\n" || previous?.ends || previous?.text.startsWith("print")) {
      if (text === "(") opensCondition.push(BEFORE_CONDITION.has(previous?.text ?? ""));
      tokens.push({ text, ends: /^(?:[\w.\]]|\+\+|--)/.test(text) && !BEFORE_EXPRESSION.has(text) });
    }
  }
  return tokens;
}

/** The string at `index`, if it is the whole expression. */
function literalAt(tokens: readonly Token[], index: number): string | undefined {
  const next = tokens[index + 1]?.text;
  return next === undefined || next === ")" || STATEMENT_END.has(next) ? tokens[index]?.value : undefined;
}

/** The string before a `| getline`, if it is the whole expression. */
function literalBefore(tokens: readonly Token[], index: number): string | undefined {
  const before = tokens[index - 2]?.text;
  return before === undefined || before === "(" || STATEMENT_END.has(before) ? tokens[index - 1]?.value : undefined;
}

/** Finds the redirections, pipes and `system` calls of an awk program, in one pass. */
export function readAwkScript(script: string): ScriptEffects {
  const effects = noEffects();
  const tokens = tokenize(script);
  if (!tokens) return { ...effects, understood: false };
  let depth = 0;
  let printDepth: number | undefined;
  const getlineDepths = new Set<number>();

  tokens.forEach(({ text }, index) => {
    const next = tokens[index + 1]?.text;
    if (text === "(" || text === "[") depth++;
    else if (text === ")" || text === "]") getlineDepths.delete(depth--);
    else if (STATEMENT_END.has(text)) {
      printDepth = undefined;
      getlineDepths.clear();
    } else if (text === "&&" || text === "||") getlineDepths.delete(depth);
    else if (text === "print" || text === "printf") printDepth = depth;
    else if (text === "getline") getlineDepths.add(depth);
    else if ((text === ">" || text === ">>") && printDepth === depth) effects.writes.push(literalAt(tokens, index + 1));
    else if (text === "<" && getlineDepths.delete(depth)) {
      const compared = tokens[index + 2]?.text === ">";
      effects.reads.push(compared ? tokens[index + 1]?.value : literalAt(tokens, index + 1));
    } else if (text === "|" || text === "|&")
      effects.runs.push(next === "getline" ? literalBefore(tokens, index) : literalAt(tokens, index + 1));
    else if (text === "system") effects.runs.push(next === "(" ? literalAt(tokens, index + 2) : undefined);
    // `@include`, `@load` and calls by name bring in code that is not here.
    else if (text === "@") effects.runs.push(undefined);
    else if (text === "ENVIRON") effects.environment = true;
    else if (text === "SYMTAB" || (text === "ARGV" && !isComparedWithFileName(tokens, index)))
      effects.reads.push(undefined);
  });
  return effects;
}

/** `FILENAME == ARGV[1]` only looks. Any other use may add a file to read. */
function isComparedWithFileName(tokens: readonly Token[], index: number): boolean {
  return tokens[index - 3]?.text === "FILENAME" && tokens[index - 1]?.text === "=";
}
