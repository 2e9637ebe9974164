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
    if (query.folds || !texts.some(hasOtherForms)) return rule;
    // The two forms look the same, so whoever wrote the rule cannot tell which one the file has.
    const inEitherForm = this.#matcher.last(texts, { ...query, folds: "form" }) ?? rule;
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
    const tool = this.#tool(editor);
    const lifted = texts
      ? this.#writeMatcher.last(texts, query) || isUsersAllow(tool.form(texts, query))
      : this.#writeRules.some(({ pattern }) => isCatchAll(pattern)) ||
        [tool.table.base, ...tool.table.specific].every(isUsersAllow);
    return lifted ? decision : stricter(decision, decidedBy(this.#rule));
  }

  deniesEveryEdit(editor: string): boolean {
    const { base, specific } = this.#tool(editor).table;
    const lifts = this.#writeRules.some(({ action }) => action !== "deny") || [base, ...specific].some(isUsersAllow);
    return this.#rule.action === "deny" && !lifts;
  }
}

function isUsersAllow({ action, origin, surface }: Rule): boolean {
  return action === "allow" && origin !== "preset" && origin !== "builtin" && surface !== "*";
}
