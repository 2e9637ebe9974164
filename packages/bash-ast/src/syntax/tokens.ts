import type { ArithmeticFor, Case, Command, For, Redirect, Span, Word } from "./tree.ts";

/** The keywords and brackets that give compound commands their shape. `for` includes its `do`, and `for{` its brace. */
type Keyword =
  | { type: "if" | "then" | "elif" | "else" | "while" | "until" | "do" | "(" | "{" | ";;" | ";&" | ";;&"; span: Span }
  | { type: "fi" | "done" | "esac" | ")" | "}"; span: Span; redirects: Redirect[] }
  | { type: "for" | "for{"; span: Span; command: For | ArithmeticFor }
  | { type: "case"; span: Span; command: Case }
  | { type: "pattern"; span: Span; patterns: Word[] };

/** A command with no commands directly inside it is one token. */
export type Token =
  | Keyword
  | { type: "command"; span: Span; command: Command }
  | { type: "function"; span: Span; name: string }
  | { type: "\n" | ";" | "&" | "&&" | "||" | "|" | "|&" | "!" | "time" | "coproc"; span: Span };
