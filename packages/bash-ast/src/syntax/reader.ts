import type { Budget } from "./limits.ts";
import type { Mode } from "./modes.ts";
import type { List, Redirect, Span, Unparsed, Word } from "./tree.ts";

/** What all the readers of one parse share. Its functions are how a part of a word reads the words and lists in it. */
export interface Session {
  budget: Budget;
  onComment: ((span: Span) => void) | undefined;
  /** Reads commands to the end of the text or, in a substitution, up to the closing parenthesis. */
  readList(reader: Reader): List;
  readWord(reader: Reader, mode: Mode): Word;
}

/** A heredoc whose body starts after the next newline. */
export interface PendingHeredoc {
  redirect: Redirect;
  delimiter: string;
  expands: boolean;
}

/** A position in a text. Like bash, it passes over line continuations wherever it looks at the next character. */
export class Reader {
  readonly text: string;
  readonly session: Session;
  position = 0;
  heredocs: PendingHeredoc[] = [];
  inSubstitution = false;
  private readonly toSource: ((position: number) => number) | undefined;

  constructor(text: string, session: Session, toSource?: (position: number) => number) {
    this.text = text;
    this.session = session;
    this.toSource = toSource;
  }

  /** The next character, or "" at the end. */
  peek(): string {
    this.position = this.pastContinuations(this.position);
    return this.text.charAt(this.position);
  }

  peekSecond(): string {
    this.peek();
    return this.text.charAt(this.pastContinuations(this.position + 1));
  }

  eat(expected: string): boolean {
    this.peek();
    let position = this.position;
    for (let index = 0; index < expected.length; index++) {
      position = this.pastContinuations(position);
      if (this.text.charAt(position++) !== expected[index]) return false;
    }
    this.position = position;
    return true;
  }

  eatAny<Text extends string>(choices: readonly Text[]): Text | undefined {
    const next = this.peek();
    for (const choice of choices) if (choice[0] === next && this.eat(choice)) return choice;
    return undefined;
  }

  /** Takes the characters that a sticky pattern of the form `[…]+` matches. */
  take(run: RegExp): string {
    let taken = "";
    while (this.peek() !== "" && this.isAt(run)) {
      taken += this.text.slice(this.position, run.lastIndex);
      this.position = run.lastIndex;
    }
    return taken;
  }

  isAt(sticky: RegExp): boolean {
    sticky.lastIndex = this.position;
    return sticky.test(this.text);
  }

  /** Passes blanks and a comment, and returns the next character. */
  skipBlanks(): string {
    let next = this.peek();
    while (next === " " || next === "\t") {
      this.position++;
      next = this.peek();
    }
    if (next !== "#") return next;
    const start = this.position;
    this.position = this.endOfLine(start);
    this.session.onComment?.(this.span(start));
    return this.peek();
  }

  endOfLine(from: number): number {
    const newline = this.text.indexOf("\n", from);
    return newline < 0 ? this.text.length : newline;
  }

  rewind(position: number): void {
    this.session.budget.spendRereading(this.position - position);
    this.position = position;
  }

  /** A range as a span of the source, without the line continuations that were passed at its end. */
  span(start: number, until: number = this.position): Span {
    let end = until;
    while (end - 2 >= start && this.text[end - 1] === "\n" && this.text[end - 2] === "\\") end -= 2;
    if (!this.toSource) return { start, end };
    return { start: this.toSource(start), end: end > start ? this.toSource(end - 1) + 1 : this.toSource(start) };
  }

  /** Whether the whole text has been read, and not just an excerpt of it. */
  get endsText(): boolean {
    return !this.toSource && this.pastContinuations(this.position) >= this.text.length;
  }

  /** Text since `start` that `bash -n` may accept, but that cannot be read with certainty. */
  unclear(start: number, reason: string): Unparsed {
    return { kind: "unparsed", span: this.span(start), cause: "unclear", reason };
  }

  invalid(start: number, reason: string): Unparsed {
    return { kind: "unparsed", span: this.span(start), cause: "invalid", reason };
  }

  /** The construct that began at `start` lacks something here. */
  unfinished(start: number, reason: string, expected?: string): Unparsed {
    if (this.endsText) return { ...this.invalid(start, reason), cause: "incomplete", ...(expected && { expected }) };
    const found = this.span(this.position, Math.min(this.position + 1, this.text.length));
    return { ...this.invalid(start, reason), found, ...(expected && { expected }) };
  }

  /** A reader of a range less its sorted `cuts`, whose spans still point into the source. */
  excerpt(start: number, end: number, cuts: readonly Span[] = []): Reader {
    this.session.budget.spendRereading(end - start);
    this.session.budget.spendPieces(cuts.length);
    const pieces = [{ inner: 0, outer: start }];
    let text = "";
    let from = start;
    for (const cut of cuts) {
      text += this.text.slice(from, cut.start);
      from = cut.end;
      pieces.push({ inner: text.length, outer: from });
    }
    return new Reader(text + this.text.slice(from, end), this.session, (position) => {
      const outer = outerPosition(pieces, position);
      return this.toSource ? this.toSource(outer) : outer;
    });
  }

  private pastContinuations(from: number): number {
    let position = from;
    while (this.text.charAt(position) === "\\" && this.text.charAt(position + 1) === "\n") position += 2;
    return position;
  }
}

function outerPosition(pieces: readonly { inner: number; outer: number }[], position: number): number {
  let outer = position;
  for (let low = 0, high = pieces.length; low < high; ) {
    const middle = (low + high) >> 1;
    const piece = pieces[middle];
    if (piece && piece.inner <= position) {
      outer = piece.outer + position - piece.inner;
      low = middle + 1;
    } else high = middle;
  }
  return outer;
}
