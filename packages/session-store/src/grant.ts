import { below, type Flavor, pathApi, samePath } from "./paths.ts";
import type { Access, Approval, ApprovalPaths, Grant, Subject } from "./types.ts";

/** What to offer a user who is asked about this subject. */
export function proposeGrant(subject: Subject, paths: ApprovalPaths): Grant {
  switch (subject.kind) {
    case "path": {
      const { path, access } = subject;
      const limit = limitOf(subject);
      const folder = subject.within ?? (subject.folder ? path : pathApi(paths.flavor).dirname(path));
      if (subject.alone || isTooWide(folder, paths))
        return { kind: "path", path, access, ...(subject.recursive && { recursive: true }), ...limit };
      return { kind: "folder", path: folder, access, ...limit };
    }
    case "command":
      if (subject.action?.length)
        return { kind: "prefix", words: subject.action.slice(0, subject.proposedWords), readOnly: subject.readOnly };
      return { kind: "exact", text: subject.text, digest: subject.digest };
    case "host":
      return { kind: "host", host: subject.host, below: false };
    case "name":
      return { kind: "name", name: subject.name, prefix: false };
  }
}

/** What every grant for this subject keeps, however its pattern is changed. */
export function limitOf({ passedBy }: Extract<Subject, { kind: "path" }>): { passedBy?: string } {
  return passedBy === undefined ? {} : { passedBy };
}

/** The home folder, a folder above it, or a whole drive that is not the project. */
function isTooWide(folder: string, { cwd, home, flavor, resolve }: ApprovalPaths): boolean {
  if (below(folder, resolve(home), flavor) !== undefined || below(folder, home, flavor) !== undefined) return true;
  return pathApi(flavor).dirname(folder) === folder && !samePath(folder, resolve(cwd), flavor);
}

/** Whether an approval answers the ask that `rule` raised about `subject`. It does not touch the disk. */
export function covers(approval: Approval, rule: Approval["rule"], subject: Subject, paths: ApprovalPaths): boolean {
  if (approval.rule.surface !== rule.surface || approval.rule.pattern !== rule.pattern) return false;
  return grantCovers(approval.grant, subject, paths.flavor);
}

export function grantCovers(grant: Grant, subject: Subject, flavor: Flavor): boolean {
  if ("passedBy" in grant && subject.kind === "path" && grant.passedBy !== subject.passedBy) return false;
  switch (grant.kind) {
    case "folder":
      return (
        subject.kind === "path" &&
        permits(grant.access, subject.access) &&
        below(grant.path, subject.path, flavor) !== undefined
      );
    case "path":
      if (subject.kind !== "path" || (subject.recursive && !grant.recursive)) return false;
      return permits(grant.access, subject.access) && samePath(grant.path, subject.path, flavor);
    case "prefix":
      if (subject.kind !== "command" || !subject.action?.length || (grant.readOnly && !subject.readOnly)) return false;
      if (subject.leastWords !== undefined) {
        // More words could name more to publish, so its own words count only in full.
        const isWhole = grant.words.length === subject.words.length && startsWith(subject.words, grant.words);
        return grant.words.length >= subject.leastWords && (isWhole || startsWith(subject.action, grant.words));
      }
      return [subject.action, subject.words, ...(subject.sameActions ?? [])].some((words) =>
        startsWith(words, grant.words),
      );
    case "exact":
      return subject.kind === "command" && grant.digest === subject.digest && grant.text === subject.text;
    case "host":
      return (
        subject.kind === "host" && (grant.below ? subject.host.endsWith(`.${grant.host}`) : subject.host === grant.host)
      );
    case "name":
      return (
        subject.kind === "name" && (grant.prefix ? subject.name.startsWith(grant.name) : subject.name === grant.name)
      );
  }
}

function permits(granted: Access, wanted: Access): boolean {
  return granted === wanted || (granted === "read" && wanted === "list");
}

function startsWith(words: readonly string[], prefix: readonly string[]): boolean {
  return prefix.length > 0 && prefix.every((word, index) => word === words[index]);
}
