import { hasOtherForms } from "../match/folding.ts";
import { isCatchAll } from "../match/glob.ts";
import { PathMatcher } from "../match/path-matcher.ts";
import type { Decision, PathQuery, PolicyPaths, Rule } from "../types.ts";
import { decidedBy, decideUncertain, overridden, STRICTNESS, stricter } from "./decision.ts";
import { deniesAll, type Table } from "./table.ts";

/** Judges files by one surface's rules. */
export class FileJudge {
  readonly table: Table;
  readonly #matcher: PathMatcher;
  readonly #anyFile: Decision;

  constructor(table: Table, paths: PolicyPaths) {
    this.table = table;
    this.#matcher = new PathMatcher(table.specific, paths);
    this.#anyFile = decideUncertain(table.base, table.specific);
  }

  form(texts: readonly string[], query: PathQuery): Rule {
    const rule = this.#matcher.last(texts, query) ?? this.table.base;
    if (!texts.some(hasOtherForms) || query.folds?.()) return rule;
    // The two forms look the same, so whoever wrote the rule cannot tell which one the file has.
    const inEitherForm = this.#matcher.last(texts, { ...query, folds: () => "form" }) ?? rule;
    return STRICTNESS[inEitherForm.action] > STRICTNESS[rule.action] ? inEitherForm : rule;
  }

  anyFile(unresolved: Rule | undefined): Decision {
    return deniesAll(this.table) ? this.#anyFile : overridden(this.#anyFile, unresolved);
  }
}

/** A preset's rule for edits, and the user's rules that lift it. */
export class EditGuard {
  readonly #rule: Rule;
  readonly #writeRules: readonly Rule[];
  readonly #writeMatcher: PathMatcher;
  readonly #tool: (name: string) => FileJudge;

  /** `writeRules` are the user's explicit `path_write` rules. */
  constructor(rule: Rule, writeRules: readonly Rule[], tool: (name: string) => FileJudge, paths: PolicyPaths) {
    this.#rule = rule;
    this.#writeRules = writeRules;
    this.#writeMatcher = new PathMatcher(writeRules, paths);
    this.#tool = tool;
  }

  /** `texts` is one form of the file, or undefined for any file. */
  apply(decision: Decision, editor: string, texts: readonly string[] | undefined, query: PathQuery): Decision {
    const allows = (tool: FileJudge): boolean =>
      texts ? isUsersAllow(tool.form(texts, query)) : [tool.table.base, ...tool.table.specific].every(isUsersAllow);
    const lifted =
      (texts ? this.#writeMatcher.last(texts, query) : this.#writeRules.some(({ pattern }) => isCatchAll(pattern))) ||
      (editor !== "remove" && allows(this.#tool(editor))) ||
      (query.fromBash && allows(this.#tool("write")));
    return lifted ? decision : stricter(decision, decidedBy(this.#rule));
  }

  deniesEveryEdit(editor: string): boolean {
    const { base, specific } = this.#tool(editor).table;
    const lifts = this.#writeRules.some(({ action }) => action !== "deny") || [base, ...specific].some(isUsersAllow);
    return this.#rule.action === "deny" && !lifts;
  }
}

/**
 * What the user's asks and denies for the `write` and `edit` tools say of a file that a command writes.
 * Their patterns hold for any write. A catch-all holds for what its tool could do: `edit` makes no new file.
 */
export function toolRestrictions(
  tool: (name: string) => FileJudge,
  texts: readonly string[] | undefined,
  query: PathQuery,
  unresolved: Rule | undefined,
): Decision[] {
  const [write, edit] = ["write", "edit"].map((name) =>
    texts ? decidedBy(tool(name).form(texts, query)) : tool(name).anyFile(unresolved),
  );
  if (!write || !edit) return [];
  const isAllowedEdit = query.editor === "edit" && isUsersAllow(edit.rule);
  const isNew = query.editor === "write" && texts !== undefined;
  return [
    ...(isAllowedEdit && isCatchAll(write.rule.pattern) ? [] : [write]),
    ...(isNew && isCatchAll(edit.rule.pattern) ? [] : [edit]),
  ].filter(({ action, rule }) => action !== "allow" && isUsers(rule));
}

function isUsers({ origin, surface }: Rule): boolean {
  return origin !== "preset" && origin !== "builtin" && surface !== "*";
}

function isUsersAllow(rule: Rule): boolean {
  return rule.action === "allow" && isUsers(rule);
}
