import { type Budget, COST } from "../budget.ts";
import type { Environment, GitResult, GitRun } from "./run.ts";

/** A repository's config can name programs, and nothing may run, or be written, before a call is judged. */
const SETTINGS = [
  "core.fsmonitor=",
  "core.hooksPath=/dev/null",
  "diff.autoRefreshIndex=false",
  "diff.relative=false",
  "log.diffMerges=separate",
  "log.showSignature=false",
];
const VARIABLES = {
  // A partial clone would fetch what it lacks, through a program that its config names.
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "",
  GIT_OPTIONAL_LOCKS: "0",
  // It would show `git config` another file than the other commands read.
  GIT_CONFIG: undefined,
  LC_ALL: "C",
};

/** Runs git so that no project can run code through it, and once for each question. */
export class Git {
  readonly #run: GitRun | undefined;
  readonly #env: Environment;
  readonly #budget: Budget;
  readonly #results = new Map<string, GitResult | undefined>();
  #isSilent = false;

  constructor(run: GitRun | undefined, env: Environment, budget: Budget) {
    this.#run = run;
    this.#env = env;
    this.#budget = budget;
  }

  /** For a command that opens no file of the working tree. */
  ask(folder: string, args: readonly string[], settings: readonly string[] = []): GitResult | undefined {
    const all = ["--no-pager", "-C", folder, ...[...SETTINGS, ...settings].flatMap((text) => ["-c", text]), ...args];
    const key = all.join("\0");
    if (this.#results.has(key) || this.#isSilent || !this.#budget.spend(COST.git)) return this.#results.get(key);
    const result = this.#run?.(all, { ...this.#env, ...VARIABLES });
    // A git that hangs is waited for once.
    this.#isSilent = result === undefined;
    this.#results.set(key, result);
    return result;
  }

  /** For a command that compares files, which git would first put through their filters. */
  compare(folder: string, args: readonly string[]): GitResult | undefined {
    const config = this.ask(folder, ["config", "-z", "--name-only", "--get-regexp", "^filter\\."]);
    // `-c` cannot spell a name with `=` in it, and we cannot spell one that is not UTF-8.
    if (!config || config.status > 1 || /[=\uFFFD]/.test(config.stdout)) return undefined;
    const filters = new Set(config.stdout.split("\0").flatMap((key) => /^.*\./s.exec(key) ?? []));
    const off = [...filters].flatMap((filter) => [`${filter}clean=`, `${filter}process=`, `${filter}required=false`]);
    return this.ask(folder, args, off);
  }
}
