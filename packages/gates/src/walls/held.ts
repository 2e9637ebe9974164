// Asks that the sandbox makes needless.
import type { Rule } from "@gatehouse/rule-engine";
import { fileIn } from "../findings/concerns.ts";
import { decideFile } from "../gates/file-result.ts";
import type { GateContext, GateResult } from "../ports.ts";
import type { Finding } from "../types.ts";
import type { SandboxFacts } from "./types.ts";

const SYSTEM: Rule = { surface: "external_directory", pattern: "<system>", action: "allow", origin: "builtin" };
const CONFINED: Rule = { surface: "bash", pattern: "<confined>", action: "allow", origin: "builtin" };
/** A confined command has its own of these. */
export const PRIVATE_FOLDERS: readonly string[] = ["/proc", "/dev"];

function allowed({ finding: { needsHuman: _, advice: __, ...finding }, ...rest }: GateResult, rule: Rule): GateResult {
  return { ...rest, finding: { ...finding, action: "allow", rule } };
}

/** What the policy says of an edit of a file in the project that no rule names. */
export function editOfPlainFile(context: GateContext): Finding["action"] {
  const path = fileIn(context.paths.cwd, context.rules.nameSieve().plainName, context);
  return decideFile("path_write", { access: "write", path, folder: false, editor: "write" }, context).action;
}

function isAlwaysReadable(
  result: GateResult,
  sandbox: SandboxFacts,
  isConfined: boolean,
  { paths }: GateContext,
): boolean {
  const subject = result.subject();
  if (subject.kind !== "path") return false;
  const isIn = (folder: string): boolean => paths.contains(paths.resolve(folder).resolved, subject.path);
  const isPrivate = (folder: string): boolean => isIn(folder) && !/^\/dev\/(tcp|udp)\//.test(subject.path);
  if (isConfined && [sandbox.tempDir, ...PRIVATE_FOLDERS].some(isPrivate)) return true;
  if (subject.access === "write") return false;
  // Only the session can have put it there, as npm does its logs.
  const isInScratch = isConfined && sandbox.base.some(({ path, access }) => access === "scratch" && isIn(path));
  if (isInScratch && paths.kind(subject.path) === undefined) return true;
  const hidden = sandbox.base.filter(({ access }) => access === "hidden").map(({ path }) => path);
  if (hidden.some(isIn)) return false;
  if (!isConfined && subject.recursive && hidden.some((path) => paths.contains(subject.path, path))) return false;
  return sandbox.base.some(({ path, access }) => (access === "read" || access === "cache") && isIn(path));
}

/** What every confined command can read needs no ask, from any tool, unless a rule singles it out. */
export function withSystemReadable(
  result: GateResult,
  sandbox: SandboxFacts,
  isConfined: boolean,
  context: GateContext,
): GateResult {
  const { gate, action, rule, needsHuman } = result.finding;
  const isDefaultAsk = gate === "external-directory" && action === "ask" && rule.pattern === "*" && !needsHuman;
  return isDefaultAsk && isAlwaysReadable(result, sandbox, isConfined, context) ? allowed(result, SYSTEM) : result;
}

/** What cannot be worked out is no worse than a script, unless it might be denied or the user's own rule asks. */
export function withUnresolvedConfined(result: GateResult, context: GateContext): GateResult {
  const { effect, action, gate, rule, needsHuman } = result.finding;
  if (effect !== "unresolved" || action !== "ask" || (needsHuman && needsHuman !== "controls-agent")) return result;
  const isUsers = rule.origin !== "preset" && rule.origin !== "builtin";
  if (gate === "bash" ? isUsers || rule.pattern === "*" : isUsers && rule.pattern === "<unresolved>") return result;
  // The project is writable, so where edits ask, no wall stands in for that ask.
  const isHeld = /^(reads|lists) /.test(result.finding.summary) || editOfPlainFile(context) === "allow";
  return isHeld ? allowed(result, CONFINED) : result;
}
