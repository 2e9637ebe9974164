import type {
  Access,
  ConnectEffect,
  FileEffect,
  InnerCommand,
  Need,
  PartialText,
  PathSet,
  RunEffect,
  TreeFilter,
  UnresolvedEffect,
} from "../effects.ts";
import { UNKNOWN_PATHS } from "../paths.ts";
import type { Span } from "../syntax/tree.ts";
import { startOf, textOf } from "./argument.ts";
import type { Argument, Call, CallContext, CallDescription, DiskChange, Handling, Nested, Stream } from "./call.ts";
import { GivenCall } from "./given-call.ts";
import { CommandReader } from "./parsed-command.ts";
import { isDevice, tree } from "./paths.ts";

type FileDetails = Pick<FileEffect, "folder" | "guess" | "removes" | "source">;

const MOST_COMBINATIONS = 1_000_000;

function showsEnvironment(paths: PathSet): boolean {
  const path = paths.kind === "path" ? paths.path : paths.kind === "glob" ? paths.pattern : "";
  return path.includes("/proc/") && /\/environ$|[*?\]][^/]*$/.test(path.slice(-100));
}

/** One call while it is being described: what it is known to do so far. */
export class Use extends GivenCall {
  /** Describes another call, for programs that run one under their own name. */
  readonly describeOther: (call: Call, context: CallContext) => CallDescription;

  role: RunEffect["role"] = "program";
  readOnly = false;
  /** It writes a file. */
  wrote = false;
  /** It does something that its file effects do not show. */
  acted = false;
  risk: RunEffect["risk"];
  /** The action names what publishes, as `npm publish` does and `docker build` does not. */
  namesRisk = false;
  /** What it removes for good, and whether that is whole folders. */
  discarded: { paths: PathSet[]; sweeps: boolean } | undefined;
  reveals: RunEffect["reveals"];
  needs: Need | undefined;
  action: string[] | undefined;
  plainWords: PartialText[] | undefined;
  interpreter = false;
  output: CallDescription["output"] = { kind: "unknown" };
  readonly handling: Handling = {};
  readonly files: FileEffect[] = [];
  readonly connections: ConnectEffect[] = [];
  readonly nested: Nested[] = [];
  readonly unresolved: UnresolvedEffect[] = [];
  readonly changes: DiskChange[] = [];
  readonly looseCommands: (readonly PartialText[])[] = [];
  command: CommandReader;
  /** The commands that it runs under its own name, or may run. */
  readonly innerCommands: InnerCommand[] = [];
  /** The arguments again: without global options, or with no option abbreviated. */
  readonly shortForms: (readonly Argument[])[] = [];
  /** The arguments that name a file, each with its absolute path. */
  readonly absolutes: Map<Argument, string> = new Map();
  /** The folders that options sent the program to. */
  readonly entered: { path: string; argument: Argument }[] = [];

  constructor(call: Call, context: CallContext, program: string, describeOther: Use["describeOther"]) {
    super(call, context, program);
    this.describeOther = describeOther;
    this.action = [call.name];
    this.command = new CommandReader(program);
  }

  /** Records an effect on a set of paths. */
  touch(kind: Access, target: PathSet, span: Span, details?: FileDetails): void {
    const root = target.kind === "tree" ? target.root : target;
    if (root.kind === "path" && isDevice(root.path) && !details?.removes) return;
    if (kind === "write") this.wrote = true;
    if (showsEnvironment(root)) {
      this.acted = true;
      if (kind === "read") this.reveals ??= "environment";
    }
    const effect: FileEffect = { kind, span, target, program: this.program };
    this.files.push(details ? Object.assign(effect, details) : effect);
  }

  /** Records an effect on what an argument names or, with a filter, on the tree there. `-` is a standard stream. */
  file(kind: Access, argument: Argument | undefined, filter?: TreeFilter, details?: FileDetails): void {
    if (!argument || textOf(argument) === "" || textOf(argument) === "-") return;
    const paths = this.paths(argument);
    if (paths.kind === "path" && argument.kind === "text") this.absolutes.set(argument, paths.path);
    // An unknown option may undo what the known ones leave out.
    const certain = filter && this.unknownOptions > 0 ? { links: filter.links } : filter;
    this.touch(kind, certain ? tree(paths, certain) : paths, argument.span, details);
    // Whatever files it is after, it lists each folder that a link leads to.
    if (kind === "read" && certain?.links === "follow" && (certain.include || certain.overrides))
      this.touch(
        "list",
        tree(paths, { ...certain, include: undefined, only: "folders", overrides: undefined }),
        argument.span,
      );
  }

  read(argument: Argument | undefined, filter?: TreeFilter): void {
    this.file("read", argument, filter);
  }

  write(argument: Argument | undefined, filter?: TreeFilter): void {
    this.file("write", argument, filter);
  }

  list(argument: Argument | undefined, filter?: TreeFilter): void {
    this.file("list", argument, filter);
  }

  remove(argument: Argument, filter?: TreeFilter): void {
    if (textOf(argument) === "") return;
    const named = this.paths(argument);
    if (named.kind === "path" && argument.kind === "text") this.absolutes.set(argument, named.path);
    const opensLinks = named.kind === "tree" && named.filter.links === "open";
    const paths: PathSet = opensLinks ? { ...named, filter: { ...named.filter, links: "skip" } } : named;
    this.touch("write", filter ? tree(paths, filter) : paths, argument.span, { removes: true });
    this.changes.push({ kind: "removed", paths });
  }

  makeFolder(argument: Argument): void {
    this.file("write", argument, undefined, { folder: true });
    const path = this.path(argument);
    if (path !== undefined) this.changes.push({ kind: "folder", path, parents: true });
  }

  unpackInto(folder: PathSet, span: Span): void {
    this.touch("write", folder, span);
    if (folder.kind === "path") this.changes.push({ kind: "unpacked", path: folder.path });
  }

  /** Reads files that only the contents of another file name. */
  readUnknown(span: Span = this.call.span): void {
    this.touch("read", UNKNOWN_PATHS, span);
  }

  enter(folder: Argument): void {
    if (textOf(folder) === "") return;
    this.list(folder);
    this.cwd = this.path(folder);
    if (this.cwd !== undefined) this.entered.push({ path: this.cwd, argument: folder });
  }

  /** Runs a command. File names that the shell matched are looked up where the command runs. */
  run(words: readonly Argument[], settings?: Omit<Nested, "kind">): void {
    if (words.length === 0) return;
    if (this.cwd === this.context.cwd) {
      this.nested.push({ kind: "command", words, ...settings });
      return;
    }
    const moved = words.map((word) => (word.kind === "paths" ? { ...word, paths: this.paths(word) } : word));
    this.nested.push({ kind: "command", words: moved, cwd: { path: this.cwd }, ...settings });
  }

  runScript(script: Argument, args: readonly Argument[] = [], settings?: Omit<Nested, "kind">): void {
    const where = this.cwd === this.context.cwd ? undefined : { cwd: { path: this.cwd } };
    this.nested.push({ kind: "script", script, args, ...where, ...settings });
  }

  /** Runs a helper such as a pager or a filter, which an approval of the program's other uses does not cover. */
  runHelper(script: Argument): void {
    this.acted = true;
    this.action = undefined;
    this.runScript(script, [], { stdin: { kind: "unknown" } });
  }

  cannotTell(reason: string, span: Span = this.call.span, cause: UnresolvedEffect["cause"] = "command"): void {
    this.acted = true;
    this.action = undefined;
    this.unresolved.push({ kind: "unresolved", span, cause, reason });
  }

  /** Whether work that grows as one count times another is within bounds. If not, the call is unresolved. */
  affords(count: number, times: number): boolean {
    const affordable = count * times <= MOST_COMBINATIONS;
    const reason = `the arguments of \`${this.program}\` combine in more than ${MOST_COMBINATIONS} ways`;
    if (!affordable) this.cannotTell(reason, this.call.span, "limit");
    return affordable;
  }

  /** Adds words to what an approval covers. With one that is not known, it covers this very command only. */
  extendAction(...words: (string | undefined)[]): void {
    if (words.every((word) => word !== undefined)) this.action?.push(...words);
    else this.action = undefined;
  }

  destroy(): void {
    this.acted = true;
    this.risk = "destroys";
    this.action = undefined;
  }

  /** Removes files that are kept nowhere else, unless the disk shows otherwise. */
  discard(paths: readonly PathSet[], sweeps: boolean): void {
    this.acted = true;
    this.action = undefined;
    this.discarded ??= { paths: [], sweeps };
    this.discarded.sweeps ||= sweeps;
    for (const each of paths) this.discarded.paths.push(each);
  }

  /** Prints the names of these files. */
  printPaths(paths: readonly PathSet[], spelled: readonly Argument[], whole = false): void {
    const relative = spelled.some((argument) => !this.isAbsolute(startOf(argument)));
    if (paths.some((each) => each.kind === "unknown") || (relative && this.cwd === undefined)) return;
    this.output = { kind: "paths", paths, relativeTo: relative ? this.cwd : undefined, whole };
  }

  /** Prints some of the lines of standard input: at least one, if it `keepsOne`. */
  passLines(keepsOne = false): void {
    const { stdin } = this.call;
    if (stdin.kind === "token") this.output = stdin;
    else if (stdin.kind === "paths") this.output = keepsOne ? stdin : { ...stdin, whole: false };
  }

  printLines(lines: readonly (string | undefined)[]): void {
    if (!lines.includes(undefined)) this.output = { kind: "text", text: lines.map((line) => `${line}\n`).join("") };
  }
}

export const NO_INPUT: Stream = { kind: "none" };
