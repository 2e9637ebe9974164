import { startOf, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import { guessArguments, guessLiterals } from "../guess.ts";
import { isGivenDestroying } from "../hazards/statements.ts";
import type { Use } from "../use.ts";

const LONGEST_STRIPPED = 10_000;

/** A jq filter that prints the environment or loads other files. */
export function filterReachesOut(use: Use, filter: Argument | undefined): boolean {
  if (!filter) return false;
  const text = use.scriptText(filter);
  if (text === undefined) return true;
  // A string holds code only inside `\(…)`, and a comment may hold a stray quote.
  const code = text.length > LONGEST_STRIPPED || /\\\(|#/.test(text) ? text : text.replace(/"(?:[^"\\]|\\.)*"/g, '""');
  return /(?<![.\w])ENV\b|(?<![.\w$])(?:env|strenv|envsubst|import|include|(?:str|xml)?load\w*|eval|system)\b/.test(
    code,
  );
}

export function jq(use: Use): void {
  for (const { name, second } of use.options) if (name === "--slurpfile" || name === "--rawfile") use.read(second);
  const [filter, ...inputs] = use.operands;
  if (use.has("--from-file")) use.read(filter);
  if (use.has("--from-file") || filterReachesOut(use, filter)) {
    use.acted = true;
    if (filter) guessLiterals(use, filter);
  }
  if (/^(?:env|\$ENV) ?(?:$|\|)/.test(textOf(filter) ?? "")) use.reveals = "environment";
  const filesEnd = use.options.find(({ name }) => name === "--args" || name === "--jsonargs")?.position;
  for (const input of inputs.slice(0, filesEnd === undefined ? undefined : Math.max(0, filesEnd - 1))) use.read(input);
}

export function yq(use: Use): void {
  const operands = use.operands.slice(/^(?:e|ea|eval|eval-all)$/.test(textOf(use.operands[0]) ?? "") ? 1 : 0);
  const [first] = operands;
  // The expression may be left out.
  const isFile =
    first &&
    (use.kindOf(first) === "file" || (operands.length === 1 && /\.(?:ya?ml|json|toml|xml)$/.test(startOf(first))));
  const filter = use.value("--expression") ?? (isFile || use.has("--from-file") ? undefined : first);
  if (filter && filterReachesOut(use, filter)) {
    use.acted = true;
    guessLiterals(use, filter);
  }
  for (const input of operands.filter((operand) => operand !== filter)) {
    use.read(input);
    if (use.has("--inplace")) use.write(input);
  }
}

export function sqlite(use: Use): void {
  const [database, ...statements] = use.operands;
  if (database && textOf(database) !== ":memory:" && !use.has("-readonly") && isGivenDestroying(use, "sql"))
    use.discard([use.paths(database)], true);
  if (textOf(database) !== ":memory:") {
    use.read(database);
    if (!use.has("-readonly")) use.write(database);
  }
  const { stdin } = use.call;
  for (const code of [...statements, ...use.values("-cmd"), ...(stdin.kind === "text" ? [use.word(stdin.text)] : [])]) {
    guessLiterals(use, code);
    for (const [, words = ""] of startOf(code).matchAll(
      /^\.(?:read|import|output|once|open|backup|save|restore|load) (.*)/gm,
    ))
      guessArguments(
        use,
        words.split(" ").map((word) => use.word(word)),
      );
    if (/^[ \t]{0,80}\.(?:sh|sy|(?:output|once|read|import) ['"]?\|)/m.test(startOf(code)))
      use.cannotTell("the `sqlite3` script runs a shell command", code.span);
  }
}
