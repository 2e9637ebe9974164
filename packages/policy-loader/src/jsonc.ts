import type { Member, Position, Problem } from "@gatehouse/rule-engine";
import { printParseErrorCode, visit } from "jsonc-parser";
import { Containers, type Document, fileError, MAX_DEPTH } from "./document.ts";

const UNEXPECTED = "This text is not JSON";
const SYNTAX_FAULTS: Readonly<Record<string, [message: string, fix: string]>> = {
  InvalidSymbol: [UNEXPECTED, "Put names and text in straight double quotes, and start comments with //"],
  PropertyNameExpected: ["A name is missing", "Add a name in double quotes, or remove the extra comma"],
  ValueExpected: ["A value is missing", 'Add a value, such as "ask"'],
  ColonExpected: ["A colon is missing", "Add : after the name"],
  CommaExpected: ["A comma is missing", "Add , after the entry before this one"],
  CloseBraceExpected: ["A closing brace is missing", "Add }"],
  CloseBracketExpected: ["A closing bracket is missing", "Add ]"],
  EndOfFileExpected: ["There is text after the end of the config", "Remove it, or the } that ends the config early"],
  UnexpectedEndOfComment: ["A comment is not closed", "Add */"],
  UnexpectedEndOfString: ["A closing quote is missing", 'Add " before the end of the line'],
  InvalidEscapeCharacter: ["A backslash starts an unknown escape", "Write \\\\ for a backslash, or use /"],
  InvalidUnicode: ["A \\u escape needs four hex digits", "Write \\\\ for a backslash, or use /"],
  InvalidCharacter: ["Text in quotes holds a control character", "Write \\t for a tab"],
};

interface Open {
  members: Member[];
  isList: boolean;
  at: Position;
  key?: { text: string; at: Position };
}

/** Reads JSON with comments and trailing commas. After a fault it goes on, and reports the first. */
export function readJsonc(text: string, file: string): Document {
  const containers = new Containers();
  const problems: Problem[] = [];
  const open: Open[] = [];
  let root: unknown;
  const at = (line: number, column: number): Position => ({ file, line: line + 1, column: column + 1 });
  const fail = (message: string, fix: string, position: Position): void => {
    if (problems.length === 0) problems.push(fileError("syntax-error", message, fix, position));
  };
  const add = (value: unknown, valueAt: Position): void => {
    const parent = open.at(-1);
    if (!parent) root = value;
    else if (parent.isList) parent.members.push({ key: String(parent.members.length), value, keyAt: valueAt, valueAt });
    else if (parent.key) parent.members.push({ key: parent.key.text, value, keyAt: parent.key.at, valueAt });
  };
  const begin = (isList: boolean) => (_offset: number, _length: number, line: number, column: number) => {
    if (open.length >= MAX_DEPTH) throw new RangeError("too deep");
    open.push({ members: [], isList, at: at(line, column) });
  };
  const end = (): void => {
    const closed = open.pop();
    if (closed) add(closed.isList ? containers.list(closed.members) : containers.object(closed.members), closed.at);
  };

  try {
    visit(
      text,
      {
        onObjectBegin: begin(false),
        onArrayBegin: begin(true),
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(key, _offset, _length, line, column) {
          const parent = open.at(-1);
          if (parent) parent.key = { text: key, at: at(line, column) };
        },
        onLiteralValue: (value, _offset, _length, line, column) => add(value, at(line, column)),
        onError(code, offset, length, line, column) {
          const [message, fix] = SYNTAX_FAULTS[printParseErrorCode(code)] ?? ["This is not valid JSON", "Correct it"];
          const found = text.slice(offset, offset + Math.min(length, 30)).replace(/\p{C}/gu, "?");
          fail(message === UNEXPECTED ? `${message}: ${found}` : message, fix, at(line, column));
        },
      },
      { allowTrailingComma: true, allowEmptyContent: true },
    );
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    fail(`Values are nested more than ${MAX_DEPTH} deep`, "Remove the extra brackets", open.at(-1)?.at ?? at(0, 0));
    while (open.length) end();
  }
  if (root === undefined) fail("The file is empty", 'Write {"preset": "standard"}, or remove the file', at(0, 0));
  return { value: root === undefined ? {} : root, locate: containers.locate, problems };
}
