import type {
  ConnectEffect,
  Effect,
  EffectContext,
  FileEffect,
  PathSet,
  RunEffect,
  UnresolvedEffect,
} from "../effects.ts";
import type { List, Span } from "../syntax/tree.ts";
import { noteUnknownWrite, type WrittenFile } from "./contents.ts";
import { Disk } from "./disk.ts";
import type { Interpreter } from "./interpreter.ts";
import { Budget, LIMITS, LimitReached } from "./limits.ts";
import { notePermissions } from "./permissions.ts";
import { type Alternatives, lookUp, NEVER_SET, store, type Table } from "./slots.ts";

/** What one interpretation of a text shares across all of its processes and branches. */
export class Analysis {
  readonly interpreter: Interpreter;
  /** The outermost source. */
  readonly text: string;
  readonly context: Omit<EffectContext, "cwd">;
  readonly startFolder: string | undefined;
  readonly usesLastArgument: boolean;
  readonly budget: Budget;
  readonly disk: Disk;
  readonly effects: (Effect | ConnectEffect)[] = [];
  /** Numbers the names used in any table. */
  readonly slots: Map<string, number> = new Map();
  /** The variables assigned anywhere so far that can change what a program runs. */
  readonly alteringVariables: Set<string> = new Set();
  /** The variables that the text has exported, on any path. */
  readonly exportedVariables: Set<string> = new Set();
  /** The conditions that a trap was set for anywhere so far, but for `EXIT`. */
  readonly signals: Set<string> = new Set();
  /** The functions made read-only anywhere so far. */
  readonly readonlyFunctions: Set<string> = new Set();
  /** Files that a redirect opened for reading, which `/dev/fd/N` can open again. */
  readonly opened: PathSet[] = [];
  /** The files that the text writes, by their resolved paths. */
  readonly files: Map<string, WrittenFile> = new Map();
  readonly fileNames: Set<string> = new Set();
  /** Patterns for the files that the text writes under names which are partly computed, such as `run.$$`. */
  readonly filePatterns: Set<string> = new Set();
  /** The resolved folders that archives were unpacked into, and whether the text had written any file of its own. */
  readonly unpacked: Map<string, boolean> = new Map();
  /** The files whose mode or owner the text changes. */
  readonly restricted: Map<string, PathSet> = new Map();
  /** A `umask` may have taken rights from the owner of new files. */
  umaskRestricts = false;
  /** Each value that `PATH` was given, in order. Undefined for one that is not known. */
  readonly searchPaths: (string | undefined)[] = [];
  /** Effects of background jobs, which may happen after any later change to the disk. */
  readonly background: FileEffect[] = [];
  /** Some command was interpreted more than once, so effects may be repeated. */
  repeated = false;
  /** Standard output may have been closed or made to refuse writes, anywhere so far. */
  outputMayFail = false;
  /** How many inputs `read` has begun on. */
  inputsRead = 0;
  private trees: Map<string, List> | undefined;

  constructor(
    interpreter: Interpreter,
    text: string,
    context: Omit<EffectContext, "cwd">,
    startFolder: string | undefined,
    budget: Budget = new Budget(),
  ) {
    this.budget = budget;
    this.text = text;
    this.usesLastArgument = /\$\{?_(?!\w)/.test(text);
    this.interpreter = interpreter;
    this.context = context;
    this.startFolder = startFolder;
    this.disk = new Disk(context.probe, this.budget);
  }

  /** Whether any file may hold a script that is not on the disk yet. */
  get mayHoldScripts(): boolean {
    return this.files.size + this.filePatterns.size + this.unpacked.size > 0;
  }

  /** Grows when something is new that the states do not record, so that a loop goes round again. */
  get version(): number {
    this.budget.spendCharacters(this.files.size);
    let version = this.disk.version + this.files.size + this.filePatterns.size + Number(this.outputMayFail);
    version += this.restricted.size + Number(this.umaskRestricts);
    for (const { hasUnknownText } of this.files.values()) version += Number(hasUnknownText);
    for (const fromText of this.unpacked.values()) version += 1 + Number(fromText);
    return version;
  }

  get<T>(table: Table<T>, name: string): Alternatives<T> {
    const slot = table && this.slots.get(name);
    return slot === undefined ? NEVER_SET : lookUp(table, slot);
  }

  set<T>(table: Table<T>, name: string, entry: Alternatives<T>): Table<T> {
    const slot = this.slots.get(name) ?? this.slots.size;
    if (slot >= LIMITS.names) throw new LimitReached("names");
    this.slots.set(name, slot);
    this.budget.spendElements(8);
    return store(table, slot, entry);
  }

  tree(script: string): List {
    this.trees ??= new Map();
    let tree = this.trees.get(script);
    if (!tree) {
      this.budget.spendScript(script.length + 20);
      tree = this.interpreter.parse(script);
      this.trees.set(script, tree);
    }
    return tree;
  }

  /** Records the effect, and its twins on the files that links made by the text lead to. */
  touch(effect: FileEffect, textFollowed = false): void {
    this.record(effect);
    if (effect.kind === "write" && !textFollowed) noteUnknownWrite(this, effect);
    if (effect.kind === "write" && !effect.guess) this.disk.noteWrite(effect);
    notePermissions(this, effect);
    this.touchAliases(effect);
  }

  touchAliases(effect: FileEffect): void {
    for (const target of this.disk.aliasesOf(effect)) {
      this.budget.spendElements(32);
      this.record({ ...effect, target });
      if (effect.kind === "write") noteUnknownWrite(this, { ...effect, target });
    }
  }

  record(effect: FileEffect | RunEffect | ConnectEffect): void {
    this.budget.spendEffect();
    this.effects.push(effect);
  }

  unresolved(span: Span, reason: string, cause: UnresolvedEffect["cause"] = "command"): void {
    this.effects.push({ kind: "unresolved", span, cause, reason });
  }
}
