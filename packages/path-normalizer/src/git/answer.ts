import { COST } from "../budget.ts";
import type { Context } from "../context.ts";
import { workingTreeOf } from "../repository.ts";
import type { GitFiles, GitQuestion } from "../types.ts";
import type { Git } from "./git.ts";
import { type Listing, listFiles } from "./list.ts";
import { emptyFolder, type GitFolder, treeOf } from "./names.ts";

export interface GitAnswer {
  /** The top of the working tree. Undefined where there is no repository, and so no file. */
  root: string | undefined;
  names: GitFolder;
  /** Otherwise these are all the files that the command may reach. */
  isExact: boolean;
}

const FROM_HISTORY: readonly GitFiles[] = ["diff", "log", "stash", "tree", "blob"];
const NO_REPOSITORY: GitAnswer = { root: undefined, names: emptyFolder(), isExact: true };
const answers = new WeakMap<Git, Map<string, GitAnswer | undefined>>();

/** The files of a question, or undefined if git does not say. */
export function answerOf(question: GitQuestion, context: Context): GitAnswer | undefined {
  const known = answers.get(context.git) ?? new Map<string, GitAnswer | undefined>();
  answers.set(context.git, known);
  const key = JSON.stringify(question);
  if (!known.has(key)) known.set(key, ask(question, context));
  return known.get(key);
}

function ask(asked: GitQuestion, context: Context): GitAnswer | undefined {
  const { resolver, syntax, budget, git } = context;
  const place = resolver.resolve(asked.folder).resolved;
  const project = workingTreeOf(resolver.resolve(".").resolved, context);
  // A folder that an earlier git command is to make may be a worktree or a clone of the project's repository.
  if (project !== undefined && resolver.kind(place) === undefined && asked.after?.includes("moving")) {
    const isPrinted = asked.files.some((files) => files === "tracked" || FROM_HISTORY.includes(files));
    const stored = isPrinted ? answerOf({ folder: project, files: ["any"] }, context) : NO_REPOSITORY;
    return stored && { ...stored, root: place };
  }
  const isBare = (): boolean => ["HEAD", "objects"].every((name) => resolver.kind(syntax.normalize(name, place)));
  const root = workingTreeOf(place, context) ?? (isBare() ? place : undefined);
  if (root === undefined || resolver.kind(place) !== "folder") return NO_REPOSITORY;

  const question = { ...asked, folder: place };
  const parts = question.files.map((files) => widened(files, question, git));
  if (parts.some(({ listings }) => listings.includes(undefined))) return undefined;
  const listings = parts.flatMap((part) => part.listings).filter((listing) => Array.isArray(listing));
  const paths = listings.length === 1 ? (listings[0] ?? []) : [...new Set(listings.flat())];
  if (!budget.spend(paths.length * COST.sifted * COST.again)) return undefined;
  return { root, names: treeOf(paths), isExact: !asked.partial && parts.every(({ isExact }) => isExact) };
}

/** One kind of file, with all that it may come to by the time that the command runs. */
function widened(files: GitFiles, question: GitQuestion, git: Git): { listings: Listing[]; isExact: boolean } {
  const { after = [] } = question;
  const list = (kind: GitFiles, args = question.args): Listing => listFiles(kind, { ...question, args }, git);
  if (files === "untracked" && after.includes("ignoring"))
    return { listings: [list(files, ["--ignored"])], isExact: false };
  if (!FROM_HISTORY.includes(files)) return { listings: [list(files)], isExact: files !== "any" };

  const now = after.includes("moving") ? undefined : list(files);
  const isStaging = after.includes("staging");
  if (now === undefined || (now === "no-such-revision" && isStaging))
    return { listings: [list("any")], isExact: false };
  return isStaging
    ? { listings: [now, list("changed", []), list("staged")], isExact: false }
    : { listings: [now], isExact: true };
}
