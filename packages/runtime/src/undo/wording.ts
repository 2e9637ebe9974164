import { visibleText } from "@gatehouse/gates";
import type { Change, Omission, Outcome, Plan, PlannedChange, Step, Undone } from "@gatehouse/undo";

const LOGGED_CHANGES = 20;
const TOLD_CHANGES = 50;
const TITLE_LENGTH = 70;

const LEFT_BECAUSE: Readonly<Record<Undone["left"][number]["why"], string>> = {
  conflict: "changed again since",
  omitted: "undo does not hold its content",
  blocked: "other files are in the way",
  failed: "failed",
};

const NOT_KEPT_BECAUSE: Readonly<Record<Omission, string>> = {
  guarded: "not kept: the path rules guard it",
  large: "not kept: it is too large",
  unreadable: "not kept: it cannot be read",
  special: "not kept: it is no plain file",
  unseen: "not kept: it came from an ignored or guarded place",
};

/** What needs the user's eye comes first, so that a cut list still shows it. */
const ORDER: readonly Outcome[] = ["conflict", "omitted", "blocked", "restore", "remove"];

function countOf(count: number): string {
  return count === 1 ? "1 file" : `${count} files`;
}

function kindOf({ before, after }: Change): "added" | "removed" | "modified" {
  return before ? (after ? "modified" : "removed") : "added";
}

function isFolder({ before, after }: Change): boolean {
  return [before, after].every((entry) => !entry || entry.kind === "folder");
}

/** A folder that comes or goes with its files needs no line of its own. */
function worthNaming<Some extends Change>(changes: readonly Some[]): Some[] {
  const parents = new Set(changes.map(({ name }) => name.slice(0, Math.max(name.lastIndexOf("/"), 0))));
  return changes.filter((change) => !isFolder(change) || kindOf(change) === "modified" || !parents.has(change.name));
}

function shown(change: Change): string {
  return visibleText(change.path) + (isFolder(change) ? "/" : "");
}

function atMost(lines: readonly string[], most: number): string[] {
  return lines.length <= most ? [...lines] : [...lines.slice(0, most - 1), `  … and ${lines.length - most + 1} more`];
}

function titleOf({ calls, undoes }: Step): string {
  if (undoes !== undefined) return `undo of step ${undoes}`;
  const characters = [...calls.join("; ").replace(/\s+/g, " ")];
  return visibleText(characters.slice(0, TITLE_LENGTH).join("") + (characters.length > TITLE_LENGTH ? "…" : ""));
}

function ageOf({ time }: Step): string {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 120) return `${minutes} min ago`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h ago` : `${Math.floor(minutes / 1440)} days ago`;
}

/** Each file that a step changed, and how. The paths are not yet safe to print. */
export function filesOf(step: Step): { path: string; change: ReturnType<typeof kindOf> }[] {
  return worthNaming(step.changes).map((change) => ({ path: change.path, change: kindOf(change) }));
}

export function changesForLog(step: Step): Record<string, unknown> {
  // What was overwritten or removed matters most, so a cut list keeps it.
  const files = filesOf(step).sort((one, other) => Number(one.change === "added") - Number(other.change === "added"));
  const changesOmitted = files.length > LOGGED_CHANGES ? files.length - LOGGED_CHANGES : undefined;
  return { command: step.calls.join("; "), changes: files.slice(0, LOGGED_CHANGES), changesOmitted, undoId: step.id };
}

/** One step on one line, starting with its number. */
export function stepLine(step: Step): string {
  const changes = worthNaming(step.changes);
  const [only] = changes;
  const files = only && changes.length === 1 ? shown(only) : countOf(changes.length);
  return `${step.id}  ${ageOf(step)}  ${titleOf(step)}  (${files}${step.unfinished ? ", unfinished" : ""})`;
}

function planLine(change: PlannedChange): string {
  const { outcome, before, now } = change;
  if (outcome === "restore") return `  put back  ${shown(change)}`;
  if (outcome === "remove" || outcome === "same") return `  remove    ${shown(change)}`;
  const omitted = [before, now].find((entry) => entry?.kind === "omitted");
  const cause = outcome === "omitted" && omitted ? NOT_KEPT_BECAUSE[omitted.why] : LEFT_BECAUSE[outcome];
  return `  leave     ${shown(change)} (${cause})`;
}

/** What undoing a step would do, and whether there is anything to do without and with overwriting. */
export function describePlan(plan: Plan, mostFiles: number): { lines: string[]; plain: number; conflicts: number } {
  const { step } = plan;
  const changes = worthNaming(plan.changes.filter(({ outcome }) => outcome !== "same"));
  const having = (outcome: Outcome): PlannedChange[] => changes.filter((change) => change.outcome === outcome);
  const files = atMost(ORDER.flatMap(having).map(planLine), mostFiles);
  const doubt = step.unfinished ? ["Its end was not seen, so some of these changes may be your own."] : [];
  return {
    lines: [
      `Step ${step.id}, ${ageOf(step)}: ${titleOf(step)}`,
      ...doubt,
      ...(files.length > 0 ? files : ["  Its files are as they were before it."]),
    ],
    plain: having("restore").length + having("remove").length,
    conflicts: having("conflict").length,
  };
}

/** `command` is how the user undoes a step by its number. */
export function undoneLines({ step, left }: Undone, command: string, mostFiles: number): string[] {
  const done = step
    ? `Undid the changes to ${countOf(worthNaming(step.changes).length)}. \`${command} ${step.id}\` takes this back.`
    : "Nothing was changed.";
  const stays = left.map(({ path, why, error }) => visibleText(`  left ${path} (${error ?? LEFT_BECAUSE[why]})`));
  return [done, ...atMost(stays, mostFiles)];
}

/** For the model. */
export function newsOf(undone: Step, undo: Step): string {
  const what = undone.undoes === undefined ? "undid the file changes of" : "took back an undo of";
  const files = worthNaming(undo.changes).map((one) => `  ${one.after ? "restored" : "removed"} ${shown(one)}`);
  return [
    `The user ${what} this call: ${visibleText(undone.calls.join("; "))}`,
    ...atMost(files, TOLD_CHANGES),
    "Read these files again before you rely on them, and do not redo the change unless the user asks.",
  ].join("\n");
}
