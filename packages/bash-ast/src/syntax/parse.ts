import { salvage } from "./compounds.ts";
import { type Grammar, loadGrammar } from "./grammar.ts";
import { Grouper, misfit } from "./group.ts";
import { Budget, LimitError, MAX_SOURCE_LENGTH } from "./limits.ts";
import { findOutline } from "./outline.ts";
import { Reader, type Session } from "./reader.ts";
import { Scanner } from "./scan.ts";
import type { Command, List, Parse } from "./tree.ts";
import { readWord } from "./words.ts";

/** How much of a text that passes a limit is still looked at, so that a denial near its start is named. */
const SALVAGED_TOKENS = 2000;

let loading: Promise<Parse> | undefined;

/** Loads the parser, once. If that fails, the next call tries again. */
export function loadParse(): Promise<Parse> {
  loading ??= loadGrammar().then(
    (grammar) => (source, onComment) => parse(grammar, source, onComment),
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/** Parses text that has no compound command. At one that has, it calls `missing`, which must throw. */
export function parseWithoutGrammar(missing: () => never): Parse {
  return (source, onComment) => parse(missing, source, onComment);
}

/** Three steps: scan the text into tokens, have tree-sitter outline the compound commands, and group the rest. */
function parse(grammar: Grammar, source: string, onComment: Session["onComment"]): List {
  if (source.length > MAX_SOURCE_LENGTH) return pastLimit(source, "the text passes the limit of 1 MB", []);
  const session: Session = {
    budget: new Budget(),
    onComment,
    readWord,
    readList: (inner) => readList(grammar, inner, new Scanner(inner)),
  };
  const reader = new Reader(source, session);
  const scanner = new Scanner(reader);
  try {
    const list = readList(grammar, reader, scanner);
    const nul = source.indexOf("\0");
    if (nul >= 0)
      list.commands.push({
        kind: "unparsed",
        span: reader.span(nul, nul + 1),
        cause: "unclear",
        reason: "the text has a NUL",
      });
    return list;
  } catch (error) {
    if (error instanceof LimitError)
      return pastLimit(source, error.message, salvage(scanner.tokens.slice(0, SALVAGED_TOKENS)));
    throw error;
  }
}

function readList(grammar: Grammar, reader: Reader, scanner: Scanner): List {
  const start = reader.position;
  scanner.scan();
  const { tokens } = scanner;
  const span = reader.span(start);
  const outline = findOutline(grammar, tokens, reader.session.budget);
  return outline
    ? new Grouper(tokens, outline, 0, tokens.length, reader.endsText).list(span)
    : misfit(tokens, span, reader.endsText);
}

function pastLimit(source: string, reason: string, kept: Command[]): List {
  const span = { start: 0, end: source.length };
  return { kind: "list", span, commands: [{ kind: "unparsed", span, cause: "limit", reason }, ...kept] };
}
