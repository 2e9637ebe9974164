import type { Argument } from "../call.ts";
import { isPlainGlob } from "../paths.ts";
import type { Expression, Primary } from "./find-expression.ts";
import { endingGlobs } from "./name-patterns.ts";

/** What is certain of every entry that gets to some point of a `find` expression. */
export interface Reach {
  include?: readonly string[];
  ignoreCase?: boolean;
  exclude: readonly string[];
  /** Folders that it is not below: by name, or as `find` spells their path. */
  notBelow: readonly string[];
  /** A folder that it is below, as `find` spells it. */
  below?: string;
  only?: "files" | "folders";
}

/** The entries for which an expression is true, and false. Undefined means none. */
type Outcome = [Reach | undefined, Reach | undefined];
type Literal = (argument: Argument | undefined) => string | undefined;

const EVERYTHING: Reach = { exclude: [], notBelow: [] };

/** Past this many primaries, an expression narrows nothing. */
const MOST_PRIMARIES = 200;

function either(a: Reach | undefined, b: Reach | undefined): Reach | undefined {
  if (!a || !b) return a ?? b;
  return {
    include: a.include && b.include && [...new Set([...a.include, ...b.include])],
    ignoreCase: a.ignoreCase || b.ignoreCase,
    exclude: a.exclude.filter((name) => b.exclude.includes(name)),
    notBelow: a.notBelow.filter((name) => b.notBelow.includes(name)),
    below: a.below === b.below ? a.below : undefined,
    only: a.only === b.only ? a.only : undefined,
  };
}

/** The folder that a `-path` pattern names: `*` and a name, or a path with no wildcard. */
function folderOf(pattern: string): string[] {
  const name = pattern.startsWith("*/") ? pattern.slice(2) : "";
  if (isPlainGlob(name) && !/[*?[]/.test(name)) return [name];
  return pattern.includes("/") && !/[*?[\\]/.test(pattern) ? [pattern] : [];
}

function test({ name, args }: Primary, reach: Reach, literal: Literal): Outcome {
  const value = literal(args[0]) ?? "";
  if (name === "-false") return [undefined, reach];
  if (["-true", "-prune", "-print", "-print0", "-maxdepth", "-mindepth"].includes(name)) return [reach, undefined];
  if (name === "-type" && (value === "f" || value === "d"))
    return [{ ...reach, only: value === "f" ? "files" : "folders" }, reach];
  if ((name === "-name" || name === "-iname") && isPlainGlob(value)) {
    const matching = reach.include ? reach : { ...reach, include: [value], ignoreCase: name === "-iname" };
    return [matching, { ...reach, exclude: [...reach.exclude, value] }];
  }
  if ((name === "-path" || name === "-wholename") && value.endsWith("/*")) {
    const folder = value.slice(0, -2);
    const matching = /[*?[\\]/.test(folder) ? reach : { ...reach, below: folder };
    return [matching, { ...reach, notBelow: [...reach.notBelow, ...folderOf(folder)] }];
  }
  // Whichever syntax is in force, the other's groups are plain text that these names do not hold.
  const endings = name === "-regex" ? endingGlobs(value.replace(/\$$/, ""), !value.includes("\\(")) : undefined;
  const include = name === "-path" ? /\*[\w.-]+$/.exec(value.slice(-200))?.slice(0, 1) : endings;
  if (include && !reach.include && !/[[\\]/.test(name === "-path" ? value : "")) return [{ ...reach, include }, reach];
  return [reach, reach];
}

/** The folders for which a test is certainly true. */
function foldersMatching(expression: Expression, literal: Literal): string[] {
  if (expression.kind === "or") return expression.operands.flatMap((operand) => foldersMatching(operand, literal));
  if (expression.kind !== "primary") return [];
  const value = literal(expression.args[0]) ?? "";
  if (expression.name === "-name") return isPlainGlob(value) ? [value] : [];
  return expression.name === "-path" ? folderOf(value) : [];
}

function isOnlyTests(expression: Expression): boolean {
  if (expression.kind === "primary") return ["-name", "-path"].includes(expression.name);
  return expression.kind === "or" && expression.operands.every(isOnlyTests);
}

/** The folders that a branch of the form `[-type d] TEST -prune` keeps `find` out of, if it has that form. */
function prunedBy(branch: Expression, literal: Literal): string[] | undefined {
  if (branch.kind !== "and") return undefined;
  const passesFolders = (part: Expression) =>
    part.kind === "primary" &&
    (/^-m..depth$/.test(part.name) || (part.name === "-type" && literal(part.args[0]) === "d"));
  const [condition, prune, ...rest] = branch.operands.filter((part) => !passesFolders(part));
  const prunes = prune?.kind === "primary" && prune.name === "-prune" && rest.length === 0;
  return prunes && condition && isOnlyTests(condition) ? foldersMatching(condition, literal) : undefined;
}

/**
 * Which entries get to each primary, and to the end of the expression (under the key `undefined`).
 * A primary that none gets to is absent.
 */
export function findReach(
  expression: Expression | undefined,
  primaries: readonly Primary[],
  literal: Literal,
): Map<Primary | undefined, Reach> {
  if (!expression || primaries.length > MOST_PRIMARIES)
    return new Map([...primaries, undefined].map((primary) => [primary, EVERYTHING]));
  const reaches = new Map<Primary | undefined, Reach>();
  // Depth first, a folder is left before it can be pruned; above `-mindepth` it is not tested.
  let pruning = !primaries.some(({ name }) => ["-depth", "-d", "-delete", "-mindepth"].includes(name));

  function evaluate(node: Expression, reach: Reach | undefined): Outcome {
    if (!reach) return [undefined, undefined];
    if (node.kind === "primary") {
      reaches.set(node, reach);
      return test(node, reach, literal);
    }
    if (node.kind === "not") {
      const [whenTrue, whenFalse] = evaluate(node.operand, reach);
      return [whenFalse, whenTrue];
    }
    let [whenTrue, whenFalse]: Outcome = node.kind === "or" ? [undefined, reach] : [reach, undefined];
    for (const operand of node.operands) {
      const outcome = evaluate(operand, node.kind === "comma" ? reach : node.kind === "or" ? whenFalse : whenTrue);
      whenTrue = node.kind === "or" ? either(whenTrue, outcome[0]) : outcome[0];
      whenFalse = node.kind === "and" ? either(whenFalse, outcome[1]) : outcome[1];
      const pruned = pruning && node === expression && node.kind === "or" ? prunedBy(operand, literal) : undefined;
      if (pruned && whenFalse) whenFalse = { ...whenFalse, notBelow: [...whenFalse.notBelow, ...pruned] };
      else if (node === expression) pruning = false;
    }
    return [whenTrue, whenFalse];
  }

  const [matched] = evaluate(expression, EVERYTHING);
  if (matched) reaches.set(undefined, matched);
  return reaches;
}
