import { readConditional } from "./conditionals.ts";
import { MISSING_SEPARATOR } from "./errors.ts";
import {
  eatEmptyParentheses,
  fault,
  functionHeader,
  readCaseHeader,
  readDoubleParentheses,
  readLoopHeader,
  readPatterns,
} from "./headers.ts";
import { readNewline, skipLines } from "./heredocs.ts";
import type { Reader } from "./reader.ts";
import { readRedirects } from "./redirects.ts";
import { readSimpleCommand } from "./simple-commands.ts";
import { substitutionBug } from "./substitution-bugs.ts";
import type { Token } from "./tokens.ts";
import type { Command, Redirect, Word } from "./tree.ts";
import { eatKeyword, isAtWord, readWord } from "./words.ts";

const OPERATORS = ["&&", "||", "|&", "|", ";;&", ";;", ";&", ";", "&"] as const;
const KEYWORD_CHARACTERS = /[a-z!{}[\]]+/y;
const COPROCESS_NAME =
  /(?!(?:if|while|until|for|select|case)\b)[A-Za-z_]\w*(?=[ \t]*\(|[ \t]+(?:\{|\[\[|if|while|until|for|select|case)\s)/y;

/** Cuts a list of commands into tokens. It knows where bash sees a keyword, but not which keywords belong together. */
export class Scanner {
  readonly tokens: Token[] = [];
  private readonly reader: Reader;
  private openCompounds = 0;
  private openParentheses = 0;
  private afterPipe = false;

  constructor(reader: Reader) {
    this.reader = reader;
  }

  scan(): void {
    const { reader } = this;
    for (let next = reader.skipBlanks(); next !== ""; next = reader.skipBlanks()) {
      if (next === ")" && reader.inSubstitution && this.openParentheses === 0) break;
      this.scanToken(next, reader.position);
    }
    reader.session.budget.depth -= this.openCompounds;
    const bug = reader.inSubstitution && substitutionBug(this.tokens);
    if (bug) this.add(fault(reader.unclear(reader.position, bug)));
  }

  private scanToken(next: string, start: number): void {
    const { reader } = this;
    if (next === "\n") {
      if (this.tokens.at(-1)?.type !== "\n") this.add({ type: "\n", span: reader.span(start, start + 1) });
      readNewline(reader);
    } else if (next === "(") this.scanParenthesis(start);
    else if (next === ")") {
      reader.position++;
      this.openParentheses = Math.max(0, this.openParentheses - 1);
      this.close(")", start);
    } else if (next === ";" || next === "|" || (next === "&" && reader.peekSecond() !== ">")) this.scanOperator(start);
    else if (!this.scanKeyword(start)) {
      reader.position = start;
      this.scanSimpleCommand(start);
    }
  }

  private scanOperator(start: number): void {
    const type = this.reader.eatAny(OPERATORS) ?? ";";
    this.add({ type, span: this.reader.span(start) });
    if (type === ";;" || type === ";&" || type === ";;&") this.scanCaseItem();
  }

  private scanParenthesis(start: number): void {
    const { reader } = this;
    const expression = readDoubleParentheses(reader);
    if (expression?.kind === "unparsed") this.add(fault(expression));
    if (expression?.kind === "word") {
      const span = reader.span(start);
      this.addCommand({ kind: "arithmetic-command", span, expression, redirects: this.readTrailingRedirects() });
    } else {
      reader.position++;
      this.openParentheses++;
      this.open({ type: "(", span: reader.span(start) });
    }
  }

  private scanSimpleCommand(start: number): void {
    const { reader } = this;
    const command = readSimpleCommand(reader);
    const [name] = command.words;
    const isAlone = command.words.length === 1 && command.assignments.length + command.redirects.length === 0;
    if (name && isAlone && eatEmptyParentheses(reader)) this.add(functionHeader(reader, start, name));
    else this.addCommand(command);
  }

  private scanKeyword(start: number): boolean {
    const { reader } = this;
    const type = reader.take(KEYWORD_CHARACTERS);
    if (isAtWord(reader)) return false;
    switch (type) {
      case "if":
      case "while":
      case "until":
      case "{":
        this.open({ type, span: reader.span(start) });
        return true;
      case "then":
      case "elif":
      case "else":
      case "do":
      case "!":
        this.add({ type, span: reader.span(start) });
        return true;
      case "fi":
      case "done":
      case "esac":
      case "}":
        this.close(type, start);
        return true;
      case "for":
      case "select":
        this.open(...readLoopHeader(reader, start, type === "select"));
        return true;
      case "case":
        this.open(...readCaseHeader(reader, start));
        this.scanCaseItem();
        return true;
      case "[[":
        this.scanConditional(start);
        return true;
      case "function":
        this.scanFunction(start);
        return true;
      case "coproc":
        this.add({ type, span: reader.span(start) });
        reader.skipBlanks();
        if (reader.isAt(COPROCESS_NAME)) {
          reader.position = COPROCESS_NAME.lastIndex;
        }
        return true;
      case "time":
        return this.scanTime(start);
      case "in":
      case "]]":
        this.add(fault(reader.invalid(start, `\`${type}\` is out of place`)));
        return true;
      default:
        return false;
    }
  }

  /** Inside a pipeline, `time` is an ordinary program. */
  private scanTime(start: number): boolean {
    if (this.afterPipe || this.tokens.at(-1)?.type === "coproc") return false;
    this.add({ type: "time", span: this.reader.span(start) });
    for (const option of ["-p", "--"]) {
      this.reader.skipBlanks();
      eatKeyword(this.reader, option);
    }
    return true;
  }

  private scanFunction(start: number): void {
    const { reader } = this;
    reader.skipBlanks();
    const name = readWord(reader);
    eatEmptyParentheses(reader);
    this.add(functionHeader(reader, start, name));
  }

  private scanConditional(start: number): void {
    const { reader } = this;
    const words: Word[] = [];
    const valid = readConditional(reader, words);
    const span = reader.span(start);
    if (!valid) this.add(fault(reader.unfinished(start, "expected a test and `]]` after this `[[`", "]]")));
    this.addCommand({ kind: "conditional", span, words, redirects: this.readTrailingRedirects() });
  }

  private scanCaseItem(): void {
    const { reader } = this;
    skipLines(reader);
    const start = reader.position;
    if (eatKeyword(reader, "esac")) this.close("esac", start);
    else if (reader.peek() !== "") for (const token of readPatterns(reader)) this.add(token);
  }

  private readTrailingRedirects(): Redirect[] {
    const { reader } = this;
    const redirects = readRedirects(reader);
    // `{ { a; } }` is valid, but after a redirect no word is a keyword.
    if (isAtWord(reader)) redirects.at(-1)?.target.parts.push(reader.invalid(reader.position, MISSING_SEPARATOR));
    return redirects;
  }

  private open(...tokens: Token[]): void {
    this.reader.session.budget.descend();
    this.openCompounds++;
    for (const token of tokens) this.add(token);
  }

  private close(type: "fi" | "done" | "esac" | ")" | "}", start: number): void {
    if (this.openCompounds > 0) {
      this.reader.session.budget.ascend();
      this.openCompounds--;
    }
    this.add({ type, span: this.reader.span(start), redirects: this.readTrailingRedirects() });
  }

  private addCommand(command: Command): void {
    const last = "redirects" in command ? command.redirects.at(-1) : undefined;
    if (last && last.span.end > command.span.end) command.span.end = last.span.end;
    this.add({ type: "command", span: command.span, command });
  }

  private add(token: Token): void {
    this.reader.session.budget.spendTokens(1);
    this.tokens.push(token);
    if (token.type !== "\n") this.afterPipe = token.type === "|" || token.type === "|&";
  }
}
