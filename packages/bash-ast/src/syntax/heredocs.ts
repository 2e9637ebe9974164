import { firstError, readLater } from "./errors.ts";
import { HEREDOC } from "./modes.ts";
import type { PendingHeredoc, Reader } from "./reader.ts";
import type { Redirect, Span, Word } from "./tree.ts";
import { readWord } from "./words.ts";

/** Bash uses these two characters as marks of its own, and then fails to match a delimiter that has them. */
const INTERNAL_MARKS = ["\x01", "\x7f"];

/** Notes that a body is due. The redirect's target is the delimiter, written as `spelling`, and becomes the body. */
export function expectHeredoc(reader: Reader, redirect: Redirect, spelling: string): void {
  const { span, parts } = redirect.target;
  let delimiter = "";
  let expands = true;
  let clear = !INTERNAL_MARKS.some((mark) => spelling.includes(mark));
  for (const part of parts) {
    if (part.kind === "literal") {
      delimiter += part.text;
      expands &&= !part.quoted;
    } else if (part.kind === "parameter" && !spelling.includes("{")) {
      delimiter += `$${part.name}`;
      expands &&= !part.quoted;
    } else clear = false;
  }
  if (spelling.includes("$'") && spelling.includes("\\")) clear = false;
  const error = firstError(redirect.target);
  redirect.target = { kind: "word", span, parts: error ? [error] : [] };
  if (clear) {
    redirect.unterminated = true;
    reader.heredocs.push({ redirect, delimiter, expands });
  } else if (!error)
    redirect.target.parts.push({
      kind: "unparsed",
      span,
      cause: "unclear",
      reason: "this heredoc's delimiter is not plain text",
    });
}

/** Passes a newline, and the bodies of the heredocs that were waiting for it. */
export function readNewline(reader: Reader): void {
  reader.position++;
  if (reader.heredocs.length === 0) return;
  const waiting = reader.heredocs.splice(0);
  for (const heredoc of waiting) {
    const body = readBody(reader, heredoc);
    heredoc.redirect.target = body;
    if (
      heredoc !== waiting.at(-1) &&
      reader.position < reader.text.length &&
      reader.text[reader.position - 1] !== "\n"
    ) {
      body.parts.push(reader.unclear(reader.position, "a heredoc ends in mid-line while another is waiting"));
    }
  }
}

/** Passes blanks, comments and newlines, and returns the next character. */
export function skipLines(reader: Reader): string {
  while (reader.skipBlanks() === "\n") readNewline(reader);
  return reader.peek();
}

function readBody(reader: Reader, heredoc: PendingHeredoc): Word {
  const start = reader.position;
  const cuts: Span[] = [];
  let end = start;
  while (end < reader.text.length) {
    if (readLine(reader, heredoc, cuts)) {
      delete heredoc.redirect.unterminated;
      break;
    }
    end = reader.position;
  }
  const body = reader.excerpt(
    start,
    end,
    cuts.filter((cut) => cut.start < end),
  );
  if (heredoc.expands) return readLater(readWord(body, HEREDOC));
  const parts: Word["parts"] = [{ kind: "literal", span: reader.span(start, end), text: body.text, quoted: true }];
  return { kind: "word", span: reader.span(start, end), parts };
}

/** Passes one line, notes what bash removes from it, and says whether it ends the body. */
function readLine(reader: Reader, { redirect, delimiter, expands }: PendingHeredoc, cuts: Span[]): boolean {
  const { text } = reader;
  const start = reader.position;
  if (redirect.operator === "<<-") {
    const lineEnd = reader.endOfLine(start);
    if (delimiter.startsWith("\t") && text.slice(start, lineEnd) === delimiter) {
      reader.position = Math.min(lineEnd + 1, text.length);
      return true;
    }
    while ((expands ? reader.peek() : text[reader.position]) === "\t") reader.position++;
    if (reader.position > start) cuts.push({ start, end: reader.position });
  }
  const textStart = reader.position;
  let line = "";
  let from = textStart;
  let end = reader.endOfLine(from);
  while (expands && end < text.length && isEscaped(text, from, end)) {
    line += text.slice(from, end - 1);
    cuts.push({ start: end - 1, end: end + 1 });
    from = end + 1;
    end = reader.endOfLine(from);
  }
  line += text.slice(from, end);
  // In a substitution, bash also takes `EOF)` for the end, and goes on reading commands after the delimiter.
  if (reader.inSubstitution && line.startsWith(delimiter) && line.includes(")", delimiter.length)) {
    reader.eat(delimiter);
    return true;
  }
  reader.position = Math.min(end + 1, text.length);
  return line === delimiter;
}

function isEscaped(text: string, from: number, position: number): boolean {
  let first = position;
  while (first > from && text[first - 1] === "\\") first--;
  return (position - first) % 2 === 1;
}
