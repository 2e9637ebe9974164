import type { Preset } from "../presets.ts";
import type { Decision, PathQuery, PolicyPaths, Query, Rule, Scope } from "../types.ts";
import { CommandJudge } from "./commands.ts";
import { decidedBy, stricter } from "./decision.ts";
import { EditGuard, FileJudge, toolRestrictions } from "./files.ts";
import { hostJudge } from "./hosts.ts";
import { nameJudge } from "./names.ts";
import { buildTable, deniesAll, fallbackRule, isStatedFor, type Table, unresolvedRule } from "./table.ts";

function perSurface<T>(build: (surface: string) => T): (surface: string) => T {
  const built = new Map<string, T>();
  return (surface) => {
    let value = built.get(surface);
    if (value === undefined) {
      value = build(surface);
      built.set(surface, value);
    }
    return value;
  };
}

/** Some scopes over a preset, in plain last-match order. A surface is compiled when it is first asked about. */
export class Stack {
  readonly table: (surface: string) => Table;
  readonly #names: (surface: string) => ReturnType<typeof nameJudge>;
  readonly #files: (surface: string) => FileJudge;
  readonly #hosts: ReturnType<typeof hostJudge>;
  readonly #unresolved: Rule | undefined;
  readonly #edits: EditGuard | undefined;
  readonly #commands: (surface: string) => CommandJudge;

  constructor(scopes: readonly Scope[], preset: Preset | undefined, paths: PolicyPaths) {
    this.table = perSurface((surface) => buildTable(surface, scopes, preset?.rules ?? []));
    this.#names = perSurface((surface) => nameJudge(this.table(surface)));
    this.#files = perSurface((surface) => new FileJudge(this.table(surface), paths));
    this.#commands = perSurface(
      (surface) => new CommandJudge(this.table(surface), surface === "bash" ? this.#unresolved : undefined, paths),
    );
    this.#hosts = hostJudge(scopes);
    this.#unresolved = unresolvedRule(scopes);
    if (!preset?.edits) return;
    const writeRules = scopes.flatMap(({ rules }) => rules.filter((rule) => isStatedFor(rule, "path_write")));
    const fallback = fallbackRule(scopes);
    this.#edits = new EditGuard(fallback?.action === "deny" ? fallback : preset.edits, writeRules, this.#files, paths);
  }

  decide(query: Query): Decision {
    if (query.kind === "name") return this.#names(query.surface)(query);
    if (query.kind === "host") return this.#hosts(query);
    if (query.kind === "path") return this.#decideFile(query);
    if (query.kind === "unresolved") return this.#commands("bash").unresolved(query);
    return this.#commands(query.surface ?? "bash").command(query);
  }

  deniesTool(name: string): boolean {
    if (name.startsWith("mcp__")) return this.#deniesMcpTool(name);
    if (name === "bash" && this.#unresolved && this.#unresolved.action !== "deny") return false;
    if (deniesAll(this.table(name))) return true;
    if (name === "read") return deniesAll(this.table("path_read"));
    if (name !== "edit" && name !== "write") return false;
    return deniesAll(this.table("path_write")) || (this.#edits?.deniesEveryEdit(name) ?? false);
  }

  /** The tool's real name is not known here, so one that may end in a hash stays while any rule could let it run. */
  #deniesMcpTool(name: string): boolean {
    if (/_[0-9a-f]{8}$/.test(name)) return deniesAll(this.table("mcp"));
    const [, server = "", ...rest] = name.split("__");
    const tool = rest.join("__");
    const values = [`${server}_${tool}`, `${server}:${tool}`, server, tool, name, "mcp_call"];
    return this.#names("mcp")({ values, rewritten: true }).action === "deny";
  }

  #decideFile(query: PathQuery): Decision {
    const judge = this.#files(query.surface);
    const editor = query.surface === "path_write" ? query.editor : undefined;
    const guarded = (own: Decision, texts?: readonly string[]): Decision => {
      if (editor === undefined) return own;
      const decision = this.#edits ? this.#edits.apply(own, editor, texts, query) : own;
      if (!query.fromBash) return decision;
      return toolRestrictions(this.#files, texts, query, this.#unresolved).reduce(stricter, decision);
    };
    let result: Decision | undefined;
    for (const texts of query.forms ?? []) {
      const decision = guarded(decidedBy(judge.form(texts, query)), texts);
      // On a tie the later form decides: approvals are for the resolved file, so they must be for its rule.
      result = result ? stricter(decision, result) : decision;
    }
    return result ?? guarded(judge.anyFile(query.fromBash ? this.#unresolved : undefined));
  }
}
