// What the gates would say of a file, as what a wall lets a command do with it.
import type { Access } from "@gatehouse/bash-ast";
import type { ResolvedPath } from "@gatehouse/path-normalizer";
import type { PlanPath } from "@gatehouse/sandbox";
import { fileIn } from "../findings/concerns.ts";
import { isPublishedSample } from "../findings/tree.ts";
import { externalDirectoryGate } from "../gates/external-directory.ts";
import { pathGate } from "../gates/path.ts";
import { skillReadGate } from "../gates/skill.ts";
import type { FileAccess, GateContext, GateResult } from "../ports.ts";
import { type Approvals, approvalFor } from "../settling/settle.ts";
import type { Inside, Opening, SandboxFacts } from "./types.ts";

export type Level = Exclude<PlanPath["access"], "list">;

export const OPENNESS: Readonly<Record<Level, number>> = { hidden: 0, read: 1, write: 2 };

/** A span marks an access as a command's. */
const ANYWHERE = { start: 0, end: 0 };

/** All that one call's walls are worked out from. */
export interface Grounds {
  inside: Inside;
  sandbox: SandboxFacts;
  approvals: Approvals;
  context: GateContext;
}

export interface Levels {
  /** A folder is judged by a file in it that no rule names. */
  of(path: ResolvedPath, isFolder: boolean): Level;
  /** The same, going only by the rules that single the file out. */
  singledOut(path: ResolvedPath, isFolder: boolean): Level;
  /** The same for a file that a search has found, of which a package's own samples are no secrets. */
  found(path: ResolvedPath, isFolder: boolean): Level;
}

export function createLevels({ inside, sandbox, approvals, context }: Grounds): Levels {
  const { paths, rules } = context;
  const openings = new Map<string, Opening[]>();
  for (const opening of inside.opened) openings.set(opening.path, [...(openings.get(opening.path) ?? []), opening]);
  const folders = inside.opened.filter(({ folder }) => folder);

  function isOpened(path: string, access: Access, { finding: { rule } }: GateResult): boolean {
    const near = [...(openings.get(path) ?? []), ...folders.filter((folder) => paths.contains(folder.path, path))];
    return near.some(
      (each) => each.access === access && each.rule.surface === rule.surface && each.rule.pattern === rule.pattern,
    );
  }

  function objections(file: FileAccess, counts: (result: GateResult) => boolean): GateResult[] {
    const skill = skillReadGate(file, context);
    const results = [
      externalDirectoryGate(file, context),
      pathGate(file, context),
      skill?.finding.action === "deny" ? skill : undefined,
    ];
    return results.filter((result): result is GateResult => {
      if (!result || result.finding.action === "allow" || !counts(result)) return false;
      if (result.finding.action === "deny") return true;
      return (
        !isOpened(file.path.resolved, file.access, result) && !approvalFor(result.finding, result.subject(), approvals)
      );
    });
  }

  function level(given: ResolvedPath, isFolder: boolean, counts: (result: GateResult) => boolean): Level {
    const path = isFolder ? fileIn(given, rules.nameSieve().plainName, context) : given;
    const toRead = objections({ access: "read", path, folder: false }, counts);
    // A preset that asks about edits asks about those that it can see. One that denies them denies them all.
    const isEditAsk = ({ finding: { action, rule, gate } }: GateResult): boolean =>
      gate === "path" && action === "ask" && rule.origin === "preset" && rule.pattern === "*";
    const toWrite = objections(
      { access: "write", path, folder: false, editor: "write", span: ANYWHERE },
      (result) => counts(result) && !isEditAsk(result),
    );
    // What can be written can be read. That is fine for an outside file, and for a call that is known not to read it.
    const isNamedWrite =
      inside.seen !== "some" && openings.get(path.resolved)?.some(({ access }) => access === "write");
    const mayBeRead = toRead.every(({ finding }) => finding.gate === "external-directory" && finding.action === "ask");
    if (toWrite.length === 0 && (mayBeRead || isNamedWrite)) return "write";
    return toRead.length === 0 ? "read" : "hidden";
  }

  return {
    of: (path, isFolder) => level(path, isFolder, () => true),
    singledOut: (path, isFolder) => level(path, isFolder, ({ finding }) => finding.rule.pattern !== "*"),
    // A command can move a folder of the project in among the packages.
    found: (path, isFolder) =>
      level(
        path,
        isFolder,
        ({ finding }) => !isPublishedSample(finding, path, context) || sandbox.hasHidden(path.resolved),
      ),
  };
}
