import type { ConnectEffect, Effect, EffectContext, PathSet, RunEffect } from "./effects.ts";
import { interpret } from "./interpret/interpret.ts";
import { contains, normalize, unescapeGlob } from "./paths.ts";
import { firstError } from "./syntax/errors.ts";
import { loadParse, parseWithoutGrammar } from "./syntax/parse.ts";
import { type Position, positionsIn } from "./syntax/positions.ts";
import type { Comment, List, Parse, Unparsed } from "./syntax/tree.ts";

/** What the views that never look at the disk may be told: the environment, for `~` and `$HOME`, and the like. */
type LexicalContext = Omit<EffectContext, "cwd" | "probe">;

/** Parsed bash text. It holds no WASM memory, so there is nothing to free. */
export interface BashProgram {
  /** The syntax tree, as plain JSON. */
  readonly ast: List;
  /** The comments in order, also those inside substitutions. */
  readonly comments: readonly Comment[];
  /** The syntax error that bash would stop at. Its `cause` is `incomplete` if more text could mend it. */
  readonly error: Unparsed | undefined;
  /** The line and column of an offset, such as the start or end of a span. */
  position(offset: number): Position;
  /** Everything that the text may run, read, write and list, and whatever of that cannot be worked out. */
  effects(context: EffectContext): Effect[];
  /** The same, and the hosts that it names. */
  effects(context: EffectContext, include: { connections: true }): (Effect | ConnectEffect)[];
  /** The commands that may run, including those inside wrappers, substitutions and called functions. */
  commands(): RunEffect[];
  /** Those of `pathRuleCandidates` that lie outside `cwd`. */
  externalPaths(cwd: string, context?: LexicalContext): string[];
  /** The absolute paths, globs and roots of walks that the text names. Links are not followed; unknowns are left out. */
  pathRuleCandidates(cwd: string, context?: LexicalContext): string[];
}

/** A loaded grammar. */
export interface BashParser {
  /** Throws for no text: what cannot be read becomes an `unparsed` node and an `unresolved` effect. */
  parse(source: string): BashProgram;
}

/** Loads the grammar. Parsing is synchronous from then on. */
export async function loadBashParser(): Promise<BashParser> {
  const parse = await loadParse();
  return { parse: (source) => createProgram(source, parse) };
}

/**
 * For a process that reads one text and ends: tree-sitter is loaded only if a compound command turns up. `use` is then
 * called a second time, so it must change nothing.
 */
export async function withBashParser<Result>(use: (parser: BashParser) => Result): Promise<Result> {
  let wasNeeded = false;
  const parse = parseWithoutGrammar(() => {
    wasNeeded = true;
    throw new Error("the grammar is not loaded");
  });
  try {
    const result = use({ parse: (source) => createProgram(source, parse) });
    if (!wasNeeded) return result;
  } catch (error) {
    if (!wasNeeded) throw error;
  }
  return use(await loadBashParser());
}

const CRLF = "lines end in CR LF, and bash takes the CR for part of a word";

function createProgram(source: string, parse: Parse): BashProgram {
  if (typeof source !== "string") throw new TypeError('`parse` takes a string. Read a file with the encoding "utf8".');
  const comments = new Map<number, Comment>();
  const ast = parse(source, (span) => comments.set(span.start, { span, text: source.slice(span.start + 1, span.end) }));
  const candidates = (cwd: string, context?: LexicalContext): string[] => {
    const effects = interpret(source, ast, parse, { ...context, probe: undefined }, cwd);
    return [...new Set(effects.flatMap((effect) => ("target" in effect ? lexicalPaths(effect.target) : [])))];
  };
  function effects(context: EffectContext): Effect[];
  function effects(context: EffectContext, include: { connections: true }): (Effect | ConnectEffect)[];
  function effects(context: EffectContext, include?: { connections: true }): (Effect | ConnectEffect)[] {
    if (typeof context?.cwd !== "string") throw new TypeError("`effects` needs `{ cwd }`, an absolute folder.");
    if (typeof context.env === "object") throw new TypeError("`env` is a function: `(name) => process.env[name]`.");
    const all = interpret(source, ast, parse, context, context.cwd);
    return include?.connections ? all : all.filter(({ kind }) => kind !== "connect");
  }
  return {
    ast,
    comments: [...comments.values()].sort((left, right) => left.span.start - right.span.start),
    get error() {
      const error = firstError(ast);
      return error && source.includes("\r\n") ? { ...error, reason: `${error.reason} (${CRLF})` } : error;
    },
    position: positionsIn(source),
    effects,
    commands: () => interpret(source, ast, parse, {}, undefined).filter((effect) => effect.kind === "run"),
    externalPaths: (cwd, context) => candidates(cwd, context).filter((path) => !contains(normalize(cwd), path)),
    pathRuleCandidates: candidates,
  };
}

function lexicalPaths(paths: PathSet): string[] {
  if (paths.kind === "tree") return lexicalPaths(paths.root);
  if (paths.kind === "unknown") return [];
  return [normalize(paths.kind === "path" ? paths.path : unescapeGlob(paths.pattern))];
}
