import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Parser } from "web-tree-sitter";

const GRAMMAR_FILE = "tree-sitter-bash.wasm";
const TIER_UP_FLAGS = ["wasm-dynamic-tiering", "wasm-tier-up"];
/** Runs each of the grammar's lexers. */
const WARM_UP = "if x; then case x in (x) x; ;; esac; fi;";

/** Node's types lack this global. */
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object; validate(bytes: Uint8Array): boolean };

/** Gives the parser. The first call compiles the grammar, which text with no compound command never needs. */
export type Grammar = () => Parser;

/** Loads tree-sitter and reads the bash grammar. */
export async function loadGrammar(): Promise<Grammar> {
  const bytes = readGrammar();
  const { Language, Parser } = await import("web-tree-sitter");
  await Parser.init();
  let compiled: Parser | undefined;
  return () => {
    compiled ??= withoutTierUp(() => {
      const parser = new Parser().setLanguage(Language.loadSync(new WebAssembly.Module(bytes)));
      parser.parse(WARM_UP)?.delete();
      return parser;
    });
    return compiled;
  };
}

/**
 * Left alone, V8 optimizes the grammar's lexer, which takes about 500 MB and delays exit. Code that first runs while
 * tier-up is off is never optimized. `run` is synchronous, so nobody else's code meets the changed flags.
 */
function withoutTierUp<Result>(run: () => Result): Result {
  if (process.versions.bun) return run();
  const v8: typeof import("node:v8") = createRequire(import.meta.url)("node:v8");
  // Flags cannot be read, but the version tag is a hash of them: if it stays the same, the flag was already off.
  const changed = TIER_UP_FLAGS.filter((flag) => {
    const before = v8.cachedDataVersionTag();
    v8.setFlagsFromString(`--no-${flag}`);
    return v8.cachedDataVersionTag() !== before;
  });
  try {
    return run();
  } finally {
    for (const flag of changed) v8.setFlagsFromString(`--${flag}`);
  }
}

/** The build copies the grammar beside the bundle; the source takes it from the package that makes it. */
function readGrammar(): Uint8Array {
  const file = import.meta.url.endsWith(".ts")
    ? createRequire(import.meta.url).resolve(`tree-sitter-bash/${GRAMMAR_FILE}`)
    : fileURLToPath(new URL(GRAMMAR_FILE, import.meta.url));
  try {
    const bytes = readFileSync(file);
    if (!WebAssembly.validate(bytes)) throw new Error("the file is damaged");
    return bytes;
  } catch (cause) {
    throw new Error(`Cannot read the bash grammar at ${file}. Reinstall or rebuild @gatehouse/bash-ast.`, { cause });
  }
}
