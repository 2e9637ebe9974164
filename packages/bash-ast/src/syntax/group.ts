import { buildCompound, type Section, salvage } from "./compounds.ts";
import { keywordError, MISSING_SEPARATOR } from "./errors.ts";
import type { Outline } from "./outline.ts";
import type { Token } from "./tokens.ts";
import type { AndOr, Command, List, Redirect, Span, Unparsed } from "./tree.ts";

/** Groups a range of tokens into lists, `&&` chains and pipelines, as bash does. */
export class Grouper {
  private readonly tokens: readonly Token[];
  private readonly outline: Outline;
  private readonly end: number;
  /** The whole text ends where the tokens do. */
  private readonly endsText: boolean;
  private position: number;

  constructor(tokens: readonly Token[], outline: Outline, start: number, end: number, endsText = false) {
    this.endsText = endsText;
    this.tokens = tokens;
    this.outline = outline;
    this.position = start;
    this.end = end;
  }

  list(span: Span): List {
    const commands: Command[] = [];
    for (let first = this.skipNewlines(); first; first = this.skipNewlines()) {
      const start = this.position;
      const command = this.andOr(first);
      const next = this.peek();
      if (next?.type === "&") commands.push({ kind: "background", span: join(command, next), command });
      else commands.push(command);
      if (next?.type === "&" || next?.type === ";" || next?.type === "\n") this.position++;
      else if (this.position === start) this.position++;
      else if (next && !isUnparsed(next) && !isUnparsed(this.tokens[this.position - 1]))
        commands.push(invalid(next, MISSING_SEPARATOR));
    }
    return { kind: "list", span, commands };
  }

  private andOr(start: Token): Command {
    const first = this.pipeline(start);
    const rest: AndOr["rest"] = [];
    for (let next = this.peek(); next?.type === "&&" || next?.type === "||"; next = this.peek()) {
      this.position++;
      rest.push({ operator: next.type, command: this.pipeline(this.skipNewlines() ?? next) });
    }
    const last = rest.at(-1);
    return last ? { kind: "and-or", span: join(first, last.command), first, rest } : first;
  }

  private pipeline(start: Token): Command {
    let negated = false;
    let timed = false;
    let prefix: Token | undefined;
    let next = this.peek();
    for (; next?.type === "!" || next?.type === "time"; next = this.peek()) {
      if (next.type === "!") negated = !negated;
      else timed = true;
      prefix = next;
      this.position++;
    }
    if (prefix && (!next || next.type === ";" || next.type === "\n")) {
      // Bash wants a `;` or a newline here, unless the whole text ends.
      const stages = next || this.end === this.tokens.length ? [] : [this.missingCommand(prefix)];
      return { kind: "pipeline", span: join(start, prefix), stages, negated, timed };
    }
    let last = this.command(start);
    const stages = [last];
    for (next = this.peek(); next?.type === "|" || next?.type === "|&"; next = this.peek()) {
      if (next.type === "|&" && "redirects" in last) last.redirects.push(errorsToOutput(next.span));
      this.position++;
      this.skipNewlines();
      last = this.command(next);
      stages.push(last);
    }
    return stages.length === 1 && !prefix
      ? last
      : { kind: "pipeline", span: join(start, last), stages, negated, timed };
  }

  /** `before` takes the blame if there is no command. */
  private command(before: Token): Command {
    const token = this.peek();
    if (token?.type !== "coproc") return this.definitionOrPlain(before);
    this.position++;
    const isDefinition = this.peek()?.type === "function";
    const command = isDefinition ? this.missingCommand(token) : this.plain(token);
    return { kind: "background", span: join(token, command), command };
  }

  private definitionOrPlain(before: Token): Command {
    const token = this.peek();
    if (token?.type !== "function") return this.plain(before);
    this.position++;
    const next = this.skipNewlines();
    if (next?.type === "command" && next.command.kind === "simple") {
      return invalid(token, "a function's body must be a compound command");
    }
    const body = this.plain(token);
    if (body.kind === "unparsed") return body;
    return { kind: "function", span: join(token, body), name: token.name, body };
  }

  private plain(before: Token): Command {
    const token = this.peek();
    if (token?.type === "command") {
      this.position++;
      return token.command;
    }
    const keywords = token && this.outline.get(this.position);
    return keywords ? this.compound(token, keywords) : this.missingCommand(before);
  }

  private compound(opener: Token, keywords: readonly number[]): Command {
    const sections: Section[] = [];
    const start = this.position;
    let keyword = opener;
    for (const position of keywords.slice(1)) {
      const next = this.tokens[position] ?? opener;
      const span = { start: keyword.span.end, end: next.span.start };
      sections.push({ keyword, body: new Grouper(this.tokens, this.outline, this.position + 1, position).list(span) });
      keyword = next;
      this.position = position;
    }
    this.position++;
    const command = buildCompound(sections, keyword);
    if (command) return command;
    const span = join(opener, keyword);
    const body = misfit(this.tokens.slice(start, this.position), span);
    return { kind: "group", span, body, redirects: [] };
  }

  private missingCommand(blamed: Token): Unparsed {
    const next = this.peek();
    const error = invalid(blamed, `expected a command ${next === blamed ? "before" : "after"} this`);
    return this.endsText && !next && blamed.type !== "coproc" ? { ...error, cause: "incomplete" } : error;
  }

  private peek(): Token | undefined {
    return this.position < this.end ? this.tokens[this.position] : undefined;
  }

  private skipNewlines(): Token | undefined {
    while (this.peek()?.type === "\n") this.position++;
    return this.peek();
  }
}

/** The list for tokens whose keywords do not fit together. */
export function misfit(tokens: readonly Token[], span: Span, endsText = false): List {
  return { kind: "list", span, commands: [keywordError(tokens, span, endsText), ...salvage(tokens)] };
}

/** `a |& b` is short for `a 2>&1 | b`. */
function errorsToOutput(span: Span): Redirect {
  const target: Redirect["target"] = {
    kind: "word",
    span,
    parts: [{ kind: "literal", span, text: "1", quoted: false }],
  };
  return { kind: "redirect", span, operator: ">&", descriptor: "2", target };
}

function join(first: { span: Span }, last: { span: Span }): Span {
  return { start: first.span.start, end: last.span.end };
}

function isUnparsed(token: Token | undefined): boolean {
  return token?.type === "command" && token.command.kind === "unparsed";
}

function invalid(token: Token, reason: string): Unparsed {
  return { kind: "unparsed", span: token.span, cause: "invalid", reason };
}
