/*
 * An approval answers one rule's ask, whereas an allow overrules everything before it. So an approval becomes a rule
 * only where no other ask or deny could be lifted by it, and where a pattern can say all that the approval leaves out.
 */
import { join, relative, sep } from "node:path";
import { overlaps, type Policy, type Rule, SURFACES } from "@gatehouse/rule-engine";
import { isSandboxChoice, withTilde } from "@gatehouse/runtime";
import type { Approval, Grant } from "@gatehouse/session-store";
import { contains } from "../machine.ts";

export type StatedRule = Pick<Rule, "surface" | "pattern" | "action" | "only">;

/** The rules that stand for an approval, or why there are none. */
export type Conversion = { rules: StatedRule[] } | { kept: string };

export interface Setting {
  policy: Policy;
  /** Both resolved. */
  cwd: string;
  home: string;
  /** What controls an agent. An allow that spells out such a folder lifts its guard. */
  controls: readonly string[];
}

type GrantOf<Kind> = Extract<Grant, { kind: Kind }>;

const PLAIN_WORD = /^[\p{L}\p{N}_@%+=:,./-]+$/u;
const SURFACES_BY_ACCESS = {
  read: ["read", "grep", "find", "ls", "path_read", "external_directory_read"],
  list: ["find", "ls"],
  write: ["edit", "write", "path_write", "external_directory_write"],
};
const MCP_DISCOVERY = ["status", "list", "search", "describe", "connect"].map((verb) => `mcp_${verb}`);
const NO_PATTERN = { kept: "no pattern says just this" };
const NOT_ASKED = { kept: "the rule that it answers does not ask about it here" };

const allow = (surface: string, pattern: string): StatedRule => ({ surface, pattern, action: "allow" });
const answers = ({ rule }: Approval, { surface, pattern }: Rule): boolean =>
  rule.surface === surface && rule.pattern === pattern;

function commandRules({ words, readOnly }: GrantOf<"prefix">, approval: Approval, { policy }: Setting): Conversion {
  if (!words.every((word) => PLAIN_WORD.test(word)) || words[0]?.includes("=")) return NO_PATTERN;
  const surface = approval.rule.surface === "*" ? "bash" : approval.rule.surface;
  const isFallback = approval.rule.pattern === "*";
  const asking = policy.rules.find((rule) => rule.action === "ask" && answers(approval, rule));
  const catchAll = policy.rules.findLast((rule) => rule.surface === surface && rule.pattern === "*");
  // A rule for `git push *` would also lift the catch-all that holds for a `git push` that the other rule does not name.
  const liftsCatchAll = !isFallback && catchAll?.action !== "allow" && approval.rule.pattern !== `${words.join(" ")} *`;
  if (isFallback ? catchAll?.action === "deny" : !asking) return NOT_ASKED;
  if (liftsCatchAll) return { kept: `a rule would also lift "*" in "${surface}"` };
  return { rules: [{ ...allow(surface, `${words.join(" ")} *`), only: readOnly ? "read-only" : "ordinary" }] };
}

function pathRules(
  grant: GrantOf<"folder" | "path">,
  approval: Approval,
  setting: Setting,
  inProject: boolean,
): Conversion {
  const { policy, cwd, home, controls } = setting;
  const { kind, path, access, passedBy } = grant;
  if (passedBy !== undefined) return { kept: "it holds only for files that a program passes over" };
  if (/[*?]/.test(path) || (kind === "path" && policy.paths.flavor === "posix" && contains(path, home)))
    return NO_PATTERN;
  const isHidden = path.slice(contains(cwd, path) ? cwd.length : 0).includes(`${sep}.`);
  if (access === "write" && (controls.some((control) => contains(control, path)) || (isHidden && kind === "folder")))
    return { kept: "a rule could lift the guard on what controls the agent" };

  const inside = contains(cwd, path);
  const sample = kind === "folder" ? join(path, "file") : path;
  const forms = [inside ? [sample, relative(cwd, sample)] : [sample]];
  const spelled = inside && inProject ? `./${relative(cwd, path)}`.replace(/\/$/, "") : withTilde(path, home);
  const pattern = spelled.replaceAll(sep, "/") + (kind === "folder" ? "/*" : "");
  const surfaces = SURFACES_BY_ACCESS[access].flatMap((surface) => {
    if (inside && surface.startsWith("external")) return [];
    const editor = surface === "path_write" ? { editor: "write" } : {};
    const { action, rule } = policy.decide({ kind: "path", surface, forms, resolve: (same) => same, ...editor });
    if (action !== "ask" || !answers(approval, rule)) return [];
    // A tool's rule lifts the preset's rule for edits. A `path_write` rule would lift those for secrets as well.
    return rule.origin === "preset" && rule.surface === "path_write" ? ["edit", "write"] : [surface];
  });
  if (surfaces.length === 0) return approval.rule.pattern === "*" && access !== "list" ? NOT_ASKED : NO_PATTERN;
  return { rules: surfaces.map((surface) => allow(surface, pattern)) };
}

function nameRules({ name, prefix }: GrantOf<"name">, approval: Approval, { policy }: Setting): Conversion {
  if (prefix || /[*?]/.test(name) || approval.rule.pattern !== "*") return NO_PATTERN;
  const stated = approval.rule.surface;
  // A server's bare name, or a tool's, would stand for more than this one tool.
  const isMcpTool = /^mcp__.+__.|^[^:]+:./.test(name);
  const surface = stated === "skill" ? stated : isMcpTool ? "mcp" : name;
  if (surface === name && (stated === "mcp" || name.startsWith("mcp") || SURFACES.includes(name))) return NO_PATTERN;
  const decide = (value: string) => policy.decide({ kind: "name", surface, values: [value] });
  if (decide(name).action !== "ask" || !answers(approval, decide(name).rule)) return NOT_ASKED;
  if (surface === name) return { rules: [allow(name, "*")] };
  // Any `mcp` allow would also allow these.
  const discovery = surface === "mcp" ? MCP_DISCOVERY.filter((verb) => decide(verb).rule.surface === "*") : [];
  return {
    rules: [
      allow(surface, name),
      ...discovery.map((pattern) => ({ surface, pattern, action: decide(pattern).action })),
    ],
  };
}

function hostRules({ host, below }: GrantOf<"host">, approval: Approval, { policy }: Setting): Conversion {
  const { action, rule } = policy.decide({ kind: "host", host: below ? `any.${host}` : host, port: 443 });
  if (action !== "ask" || !answers(approval, rule)) return NOT_ASKED;
  // A rule for one of this machine's names holds for the others, and one with no port for every port.
  if (/^(?:localhost$|127\.|0\.0\.0\.0$|\[::1?\])/.test(host) || /:\d+$/.test(rule.pattern)) return NO_PATTERN;
  if (below && rule.pattern !== "*" && rule.pattern !== `*.${host}`) return NO_PATTERN;
  return { rules: [allow("network", below ? `*.${host}` : host)] };
}

/** An ask or a deny that the rule would overrule, although the approval does not answer it. */
function liftedBy(stated: StatedRule, approval: Approval, { policy, cwd }: Setting): Rule | undefined {
  const rule: Rule = { ...stated, origin: "project" };
  return policy.rules.find((other) => {
    if (other.action === "allow" || other.pattern === "*" || answers(approval, other)) return false;
    if (other.surface !== rule.surface || !/^<[\w-]+>$/.test(other.pattern))
      return overlaps(other, rule, policy.paths, cwd);
    return (
      !/^<(?:destroys|secrets|unresolved)>$/.test(other.pattern) &&
      (stated.only !== "read-only" || other.pattern === "<read-only>")
    );
  });
}

/** `inProject`: the rules are for the project's config, so they name its files relatively. */
export function asRules(approval: Approval, setting: Setting, inProject: boolean): Conversion {
  if (isSandboxChoice(approval)) return { kept: 'a config says it with "preset": "sandboxed"' };
  const { grant } = approval;
  let conversion: Conversion;
  if (grant.kind === "exact") conversion = { kept: "it holds only for that command with the same input and folder" };
  else if (grant.kind === "prefix") conversion = commandRules(grant, approval, setting);
  else if (grant.kind === "host") conversion = hostRules(grant, approval, setting);
  else if (grant.kind === "name") conversion = nameRules(grant, approval, setting);
  else conversion = pathRules(grant, approval, setting, inProject);
  if ("kept" in conversion) return conversion;
  const lifted = conversion.rules.flatMap(
    (rule) => (rule.action === "allow" && liftedBy(rule, approval, setting)) || [],
  );
  const [first] = lifted;
  return first ? { kept: `a rule would also lift "${first.pattern}" in "${first.surface}"` } : conversion;
}
