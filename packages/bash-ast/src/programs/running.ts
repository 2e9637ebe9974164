import { baseName } from "../paths.ts";
import { isMany, piecesOf, textOf } from "./argument.ts";
import type { Argument } from "./call.ts";
import { takesCode } from "./interpreting.ts";
import { greaterNeed } from "./needs.ts";
import type { Use } from "./use.ts";

const DEEPEST = 16;
let depth = 0;

/** Runs what follows the wrapper's own `skip` operands. */
export function runOperands(use: Use, skip = 0): void {
  const own = use.operands.slice(0, skip).find(isMany);
  if (own) use.cannotTell(`an argument of \`${use.program}\` is computed, so what it runs is not known`, own.span);
  use.run(use.operands.slice(skip));
  if (use.nested.length === 1) use.output = { kind: "nested" };
}

/**
 * Runs a command under the runner's own name: `npx tsc` is approved as `npx tsc`, never as `tsc`.
 * It has the command's effects, and answers to the deny and ask rules that name the command.
 */
export function delegate(use: Use, words: readonly Argument[]): void {
  const [first, ...args] = words;
  const spelled = textOf(first);
  if (!first) {
    use.action = undefined;
    use.interpreter = true;
    return;
  }
  if (spelled === undefined) {
    use.cannotTell(`the command given to \`${use.program}\` is computed`, first.span);
    return;
  }
  if (use.unknownOptions > 0 && !use.affords(args.length, DEEPEST ** 3 / 4)) return;
  if (depth >= DEEPEST) {
    use.cannotTell(`runners are nested more than ${DEEPEST} deep`, first.span, "limit");
    return;
  }

  // `@scope/tool@1.2` is the program `tool`.
  const name = /^[./~]/.test(spelled) ? spelled : spelled.replace(/^@[^/]+\//, "").replace(/(?<=.)(?:@|==).*/, "");
  const moved = use.cwd !== use.context.cwd;
  const call = {
    ...use.call,
    name,
    args: args.map((word) => (moved && word.kind === "paths" ? { ...word, paths: use.paths(word) } : word)),
  };
  depth++;
  try {
    const inner = use.describeOther(call, { ...use.context, cwd: use.cwd });
    for (const each of [args.map(piecesOf), ...inner.looseArgs]) use.looseCommands.push([[baseName(name)], ...each]);
    for (const each of inner.looseCommands ?? []) use.looseCommands.push(each);
    for (const each of inner.files) use.files.push(each);
    for (const each of inner.connections) use.connections.push(each);
    for (const each of inner.nested) use.nested.push(moved ? { cwd: { path: use.cwd }, ...each } : each);
    for (const each of inner.unresolved) use.unresolved.push(each);
    for (const each of inner.changes) use.changes.push(each);
    use.innerCommands.push({ ...inner.command, words: words.map(piecesOf) }, ...inner.innerCommands);
    takesCode(use, ...(inner.handling.code ?? []));
    if (inner.discards) use.discard(inner.discards, inner.risk === "destroys");
    else use.risk ??= inner.risk;
    use.namesRisk ||= inner.risk === "publishes";
    use.reveals ??= inner.reveals;
    use.needs = greaterNeed(use.needs, inner.needs);
    use.interpreter ||= Boolean(inner.interpreter);
    use.action = use.action && inner.action && [...use.action, spelled, ...inner.action.slice(1)];
  } finally {
    depth--;
  }

  if (use.unknownOptions === 0) return;
  // The first word may be the value of an unknown option, and any of the next few the command.
  use.action = undefined;
  for (let at = 0; at < Math.min(args.length, DEEPEST); at++) use.looseCommands.push(args.slice(at).map(piecesOf));
}
