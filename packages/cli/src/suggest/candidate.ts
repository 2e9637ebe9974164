import { posix, resolve } from "node:path";
import type { Rule } from "@gatehouse/rule-engine";
import type { Project } from "../project.ts";

/** An allow rule that might be suggested. */
export interface Candidate {
  surface: string;
  pattern: string;
}

export const keyOf = ({ surface, pattern }: Candidate): string => `${surface}\0${pattern}`;

/** Words that suggest harm, for programs and tools of which Gatehouse knows only the name. */
const HARMFUL = new Set(
  `apply clean clear delete deploy destroy down drop dropdb erase eval exec flush flushall flushdb force kill killall
  migrate mkfs nuke overwrite pkill prod production prune publish purge push reboot release remove reset revoke rm rmi
  rollback send shutdown stop terminate truncate undo uninstall upload wipe`.split(/\s+/),
);
const SECRET = /secret|passw|token|credential|api[-_]?key|auth|\bkeys?\b|\bp?env\b|printenv|\w{24}/i;

export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z]+/);
}

export const soundsHarmful = (text: string): boolean => wordsOf(text).some((word) => HARMFUL.has(word));
export const soundsSecret = (text: string): boolean => SECRET.test(text);

/** The last matching rule wins, so an allow must share no value with a specific ask or deny rule before it. */
export function mightLiftRule({ surface, pattern }: Candidate, project: Project): boolean {
  const isPath = surface !== "bash" && surface !== "mcp" && surface !== "skill";
  const headOf = (text: string): string => {
    const literal = text.replace(/ ?[*?].*$/s, "");
    if (!isPath || literal === "") return literal;
    return resolve(
      project.cwd,
      literal.replace(/^(?:~|\$HOME|\$\{HOME\})/, () => project.home),
    );
  };
  const head = headOf(pattern);
  // Ask and deny rules match a program by its base name too.
  const heads = isPath ? [head] : [head, head.replace(/^\S+/, (program) => posix.basename(program))];
  return project.policy.rules.some((rule) => {
    if (rule.action === "allow" || /^\*+$/.test(rule.pattern) || !sharesSurface(rule, surface)) return false;
    const other = headOf(rule.pattern);
    return heads.some((own) => own.startsWith(other) || other.startsWith(own));
  });
}

function sharesSurface(rule: Rule, surface: string): boolean {
  return surface.startsWith(rule.surface.replace(/[*?].*$/s, ""));
}
