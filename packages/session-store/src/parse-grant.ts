import { grantPattern } from "./describe.ts";
import { grantCovers, limitOf, proposeGrant } from "./grant.ts";
import { fromShell, isSeparator, pathApi } from "./paths.ts";
import type { ApprovalPaths, Grant, Subject } from "./types.ts";
import { splitWords } from "./words.ts";

type Parsed = { grant: Grant } | { error: string };
type SubjectOf<Kind> = Extract<Subject, { kind: Kind }>;

/** Reads a pattern that the user typed in place of the proposed one. The grant always covers the subject. */
export function parseGrant(text: string, subject: Subject, paths: ApprovalPaths): Parsed {
  const typed = text.trim();
  const proposal = proposeGrant(subject, paths);
  const proposed = grantPattern(proposal, paths);
  // The proposal may hold a `*` as data, so it is recognized before anything is read as a wildcard.
  if (typed === proposed.trim()) return { grant: proposal };
  if (typed === "") return { error: "The pattern is empty." };
  if (/^\*+$/.test(typed)) return { error: "A bare `*` is too wide for an approval. Name what it starts with." };
  switch (subject.kind) {
    case "path":
      return parsePath(typed, subject, paths);
    case "command":
      return parseCommand(typed, subject, paths);
    case "host":
      return parseHost(typed, subject, paths);
    case "name":
      return parseName(typed, subject, paths);
  }
}

function parsePath(typed: string, subject: SubjectOf<"path">, paths: ApprovalPaths): Parsed {
  const { flavor } = paths;
  const { join, resolve } = pathApi(flavor);
  const stem = typed.replace(/\*{1,2}$/, "");
  const kind = isSeparator(stem.at(-1), flavor) ? "folder" : "path";
  const spelled = fromShell(kind === "folder" ? stem : typed, flavor);
  const atHome = spelled[0] === "~" && (spelled.length === 1 || isSeparator(spelled[1], flavor));
  const path = paths.resolve(resolve(paths.cwd, atHome ? join(paths.home, spelled.slice(1)) : spelled));
  const grant: Grant = { kind, path, access: subject.access, ...limitOf(subject) };
  if (grantCovers(grant, subject, flavor)) return { grant };

  if (/[*?]/.test(spelled)) return { error: "A wildcard can only follow a folder, as in `src/*`." };
  const asked = grantPattern({ kind: "path", path: subject.path, access: subject.access }, paths);
  const asFolder = grantCovers({ kind: "folder", path, access: subject.access }, subject, flavor);
  return { error: `${misses(typed, asked)}${asFolder ? ` For all that is in the folder, type \`${typed}/*\`.` : ""}` };
}

function parseCommand(typed: string, subject: SubjectOf<"command">, { flavor }: ApprovalPaths): Parsed {
  if (typed === subject.text.trim()) return { grant: { kind: "exact", text: subject.text, digest: subject.digest } };
  if (!subject.action?.length) {
    return { error: "Only this exact command can be approved: with other arguments it would be a different matter." };
  }
  const open = /\s\*$/.test(typed);
  const split = splitWords(open ? typed.slice(0, -1) : typed);
  if ("error" in split) return split;
  if (!open) return { error: "End the pattern with ` *`, or give the exact command." };
  const grant: Grant = { kind: "prefix", words: split.words, readOnly: subject.readOnly };
  return grantCovers(grant, subject, flavor) ? { grant } : { error: `\`${typed}\` does not cover this command.` };
}

function parseHost(typed: string, subject: SubjectOf<"host">, { flavor }: ApprovalPaths): Parsed {
  const below = typed.startsWith("*.");
  const grant: Grant = { kind: "host", host: typed.slice(below ? 2 : 0).toLowerCase(), below };
  if (/[*?]/.test(grant.host) || (below && /^[\d.]+$/.test(grant.host)))
    return { error: "A wildcard can only start a host's name, as in `*.example.com`." };
  return grantCovers(grant, subject, flavor) ? { grant } : { error: misses(typed, subject.host) };
}

function parseName(typed: string, subject: SubjectOf<"name">, { flavor }: ApprovalPaths): Parsed {
  const prefix = typed.endsWith("*");
  const grant: Grant = { kind: "name", name: prefix ? typed.slice(0, -1) : typed, prefix };
  if (grantCovers(grant, subject, flavor)) return { grant };
  return {
    error: /[*?]/.test(grant.name) ? "A wildcard can only end a name, as in `github_*`." : misses(typed, subject.name),
  };
}

function misses(typed: string, asked: string): string {
  return `\`${typed}\` does not cover \`${asked}\`.`;
}
