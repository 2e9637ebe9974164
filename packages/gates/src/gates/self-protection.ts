import type { Rule } from "@gatehouse/rule-engine";
import type { FileAccess, GateResult } from "../ports.ts";
import { type Control, controlsHolding, knownControls, type Where } from "./controls.ts";
import { fileResult, removesItself } from "./file-result.ts";

export function controlsAgentRule(name: string): Rule {
  return { surface: "self-protection", pattern: name, action: "ask", origin: "builtin" };
}

/** Where the controls of this project and this machine are below a folder, or would be. */
export function controlsBelow(folder: string, where: Where): string[] {
  return knownControls(where)
    .map(({ place }) => place.resolved)
    .filter((place) => where.paths.contains(folder, place));
}

function controlsReached(file: FileAccess, where: Where): Control[] {
  const { path } = file;
  const { paths } = where;
  const isRemoved = ({ place: { spelled, resolved } }: Control): boolean =>
    (paths.contains(path.resolved, resolved) || paths.contains(path.spelled, spelled)) &&
    paths.kind(resolved) !== undefined;
  const removesFolder = removesItself(file) && paths.kind(path.spelled) === "folder";
  return [...controlsHolding(path, where), ...(removesFolder ? knownControls(where).filter(isRemoved) : [])];
}

function namesLiterally(
  { pattern, action, origin }: Rule,
  control: Control,
  file: FileAccess,
  { paths }: Where,
): boolean {
  if (action !== "allow" || origin === "builtin" || origin === "preset") return false;
  const text = pattern.replaceAll("\\", "/").replace(/^\$(HOME|\{HOME\})(?=\/)/, "~");
  if (text.startsWith("*") && `${text}/`.includes(`/${control.name}/`)) return true;
  const literalPart = paths.resolve(paths.toolPath(text.replace(/[*?].*/s, ""))).resolved;
  // A pattern that spells out nothing stands for the project, which may itself lie in an agent's folder.
  if (literalPart === paths.cwd.resolved && !paths.isInside(file.path)) return false;
  return paths.contains(control.place.resolved, literalPart);
}

/** A proven write to what controls the agent asks under any allow, unless a rule among `others` names it. */
export function selfProtectionGate(
  file: FileAccess,
  others: readonly GateResult[],
  where: Where,
): GateResult | undefined {
  if (file.access !== "write" || file.guess) return undefined;
  const reached = controlsReached(file, where);
  const named = reached.filter((control) =>
    others.some(({ finding }) => namesLiterally(finding.rule, control, file, where)),
  );
  const control = reached.find(({ name }) => !named.some((lifted) => lifted.name === name));
  if (!control) return undefined;
  const rule = controlsAgentRule(control.name);
  const result = fileResult("self-protection", { action: "ask", rule }, file, where.paths);
  result.finding.needsHuman = "controls-agent";
  return result;
}
