import { stagesOf } from "../commands/pattern.ts";
import { show, suggest } from "../config/wording.ts";
import { readPathPattern } from "../match/path-pattern.ts";
import { NETWORK, PATH_SURFACES, PSEUDO_PATTERNS } from "../surfaces.ts";
import type { Action, PolicyPaths, Problem, Rule } from "../types.ts";
import { hostFault } from "./hosts.ts";
import { warning } from "./warning.ts";

type Fault = [why: string, fix: string];

const TOOLS_WITHOUT_VALUE = ["codemode", "tool_search"];

function commandFault(pattern: string, action: Action): Fault | undefined {
  const stages = action === "allow" ? [] : stagesOf(pattern);
  if (stages.length > 1) return stages.map((stage) => commandFault(stage, action)).find(Boolean);
  if (PSEUDO_PATTERNS.includes(pattern)) return undefined;
  if (/^<[\w -]+>$/.test(pattern)) return ["it is not a pseudo-pattern", suggest(pattern, PSEUDO_PATTERNS)];
  const unquoted = pattern.replace(/"[^"]*"|'[^']*'|\\.|\$\([^)]*\)/g, "x");
  if (/&&|\||;\s+\S|\s&(?:\s|$)/.test(unquoted))
    return ["each command of a chain or pipe is judged by itself", "Write one rule for each command"];
  if (/(?:^|[\s*])(?:\d?>|&>|<\s)/.test(unquoted))
    return ["a command is matched without its redirects", 'Guard the file with a "path_write" or "path_read" rule'];
  const tidy = unquoted === pattern ? pattern.trim().replace(/\s{2,}/g, " ") : pattern.trim();
  if (tidy !== pattern) return ["a command's words are joined by single spaces", `Use ${show(tidy)}`];
  const prefix = /^([\w-]+(?: [\w-]+)?):\*$/.exec(pattern)?.[1];
  if (prefix && !/ (?:run|exec)$|^(?:rake|rails|yarn|pnpm|bun|task|make|just|nx|composer|mise) /.test(prefix))
    return ['":*" matches a colon, not further arguments', `Use ${show(`${prefix} *`)}`];
  return undefined;
}

function pathFault(rule: Rule, paths: PolicyPaths, isFolder?: (path: string) => boolean): Fault | undefined {
  const { pattern, surface } = rule;
  const { encoded, anchor } = readPathPattern(pattern, paths, rule.root);
  if (encoded.startsWith("../") || encoded === "..")
    return ["a path outside the project has no relative spelling", 'Write it from "/" or "~/"'];
  if (encoded.endsWith("/") && encoded !== "/")
    return ["a file's path has no final slash", `Use ${show(`${pattern}*`)}`];
  if (/^\$\{?(?!HOME\b)[A-Z_]+\}?\//.test(pattern)) return ["only $HOME is expanded", "Write the folder out"];
  if (/\{[^{}]*,[^{}]*\}/.test(pattern))
    return ["braces are plain text in a pattern", "Write one rule for each choice"];
  if (surface.startsWith("external_directory") && !anchor && /^[^*?~$/\\]/.test(pattern) && !/^[a-z]:/i.test(pattern))
    return ["a path outside the project is matched in its absolute spelling", 'Write it from "/" or "~/"'];
  // These tools take a folder as their path.
  if (/[*?]/.test(pattern) || ["ls", "find", "grep"].includes(surface) || !isFolder?.(encoded)) return undefined;
  return ["it names a folder, and none of the files in it", `Use ${show(`${pattern}/*`)}`];
}

/** `siblings` are the rules of the same file. */
export function neverMatches(
  rule: Rule,
  siblings: readonly Rule[],
  paths: PolicyPaths,
  isFolder?: (path: string) => boolean,
): Problem[] {
  const { surface, pattern } = rule;
  const onlyFolder = (path: string): boolean =>
    (isFolder?.(path) ?? false) &&
    !siblings.some((other) => other.surface === surface && other.pattern.startsWith(`${pattern}/*`));
  let fault: Fault | undefined;
  if (pattern === "") fault = ["it is empty", 'Use "*" to match everything'];
  else if (surface === "bash") fault = commandFault(pattern, rule.action);
  else if (PSEUDO_PATTERNS.includes(pattern)) fault = ['it has a meaning only under "bash"', 'Move it to "bash"'];
  else if (surface === NETWORK) fault = hostFault(rule);
  else if (PATH_SURFACES.includes(surface)) fault = pathFault(rule, paths, onlyFolder);
  else if (pattern !== "*" && (TOOLS_WITHOUT_VALUE.includes(surface) || surface.startsWith("mcp__")))
    fault = ["this tool's input is not matched", "Give the tool one action"];
  if (!fault) return [];
  return [
    warning(
      rule,
      "never-matches",
      `${show(pattern)} in ${show(surface)} does not match as meant: ${fault[0]}`,
      fault[1],
    ),
  ];
}
