import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Parser } from "web-tree-sitter";

const GRAMMAR_FILE = "tree-sitter-bash.wasm";

/** Loads tree-sitter with the bash grammar. */
export async function loadGrammar(): Promise<Parser> {
  const [bytes, { Language, Parser }] = await Promise.all([readGrammar(), import("web-tree-sitter")]);
  await Parser.init();
  return new Parser().setLanguage(await Language.load(bytes));
}

/** The build copies the grammar beside the bundle; the source takes it from the package that makes it. */
async function readGrammar(): Promise<Uint8Array> {
  const file = import.meta.url.endsWith(".ts")
    ? createRequire(import.meta.url).resolve(`tree-sitter-bash/${GRAMMAR_FILE}`)
    : fileURLToPath(new URL(GRAMMAR_FILE, import.meta.url));
  try {
    return await readFile(file);
  } catch (cause) {
    throw new Error(`Cannot read the bash grammar at ${file}. Reinstall or rebuild @gatehouse/bash-ast.`, { cause });
  }
}
