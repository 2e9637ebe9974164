import type { Rule } from "@gatehouse/rule-engine";

/** A rule and where it comes from, such as `bash "rm *" in ~/.pi/agent/…/config.json:4`. */
export function describeRule({ surface, pattern, origin, position }: Rule, home?: string): string {
  if (surface === "self-protection") return "the guard on what controls the agent";
  const name = surface === "*" ? 'the fallback "*"' : `${surface} "${pattern}"`;
  if (origin === "builtin") return surface === "*" ? "the default, as no rule matches" : `${name}, built in`;
  if (origin === "preset") return `${name} of the preset`;
  if (!position) return `${name} in the ${origin} config`;
  const { file, line } = position;
  const isInHome = home !== undefined && file.startsWith(home) && /[\\/]/.test(file.charAt(home.length));
  return `${name} in ${isInHome ? `~${file.slice(home.length)}` : file}:${line}`;
}
