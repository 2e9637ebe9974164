import { visibleText } from "@gatehouse/gates";
import { type Approval, type ApprovalPaths, type Grant, grantPattern, type Lifetime } from "@gatehouse/session-store";
import type { HeldApproval } from "../project/approvals.ts";
import { isSandboxChoice } from "../project/sandbox-choice.ts";
import { guardedNames, isForVariable, shownPattern } from "./grant-label.ts";
import { groupBy } from "./group-by.ts";
import { shorten } from "./text.ts";

const LIFETIMES: Readonly<Record<Lifetime, string>> = {
  session: "For this session",
  project: "Always in this project",
  everywhere: "Always, everywhere",
};

const KINDS = ["Mode", "Run", "Run exactly", "Read", "List", "Write", "Connect to", "Use", "Pass on"] as const;
type Kind = (typeof KINDS)[number];
const ACCESS_KINDS = { read: "Read", list: "List", write: "Write" } as const;

/** Fits a terminal of 80 columns, with the margin that Pi adds. */
const WIDTH = 76;
const KIND_WIDTH = 15;
const ITEM_LIMIT = WIDTH - KIND_WIDTH - "100. ".length;
const LABEL_LIMIT = 400;

/** What the user granted with one answer: a grant that settles several rules is listed, and revoked, as one. */
export interface Granted {
  /** By itself: `3. Write src/*, for this session`. */
  label: string;
  pattern: string;
  /** What the list shows, which is `./*` for the pattern of the project's folder. */
  text: string;
  held: readonly HeldApproval[];
}

interface Item extends Omit<Granted, "label"> {
  lifetime: Lifetime;
  kind: Kind;
  /** How it is narrower or wider than its text says. */
  note: string;
}

function kindOf(approval: Approval): Kind {
  const { grant, rule } = approval;
  if (isSandboxChoice(approval)) return "Mode";
  if ("access" in grant) return ACCESS_KINDS[grant.access];
  if (grant.kind === "name")
    return isForVariable(rule) ? "Pass on" : rule.surface === "sandbox_outside" ? "Run" : "Use";
  return grant.kind === "host" ? "Connect to" : grant.kind === "exact" ? "Run exactly" : "Run";
}

function noteOf(grant: Grant, rules: readonly Approval["rule"][]): string {
  const has = (surface: string): boolean => rules.some((rule) => rule.surface === surface);
  const guarded = guardedNames(grant, rules);
  const notes = [
    guarded && `${guarded.only ? "only" : "also"} ${guarded.names}`,
    "passedBy" in grant && grant.passedBy !== undefined && `by ${grant.passedBy}`,
    grant.kind === "prefix" && grant.readOnly && "to read",
    has("sandbox_outside") ? "outside the sandbox" : has("sandbox_network") && "with the network",
    has("self-protection") && "agent's controls",
    has("undo") && "no undo",
    has("skill") && "skill",
    rules.some(({ pattern }) => pattern.includes("<broken config")) && "while the config is broken",
  ].filter(Boolean);
  return notes.length > 0 ? ` (${notes.join(", ")})` : "";
}

function itemsOf(approvals: readonly HeldApproval[], paths: ApprovalPaths): Item[] {
  const items = groupBy(approvals, ({ approval, lifetime }) => [approval.grant, lifetime]).map((held): Item => {
    const [{ approval, lifetime }] = held;
    const { grant } = approval;
    const pattern = grantPattern(grant, paths);
    const text = isSandboxChoice(approval) ? "work in a sandbox" : shownPattern(grant, paths);
    const rules = held.map((each) => each.approval.rule);
    return { pattern, held, lifetime, kind: kindOf(approval), text, note: noteOf(grant, rules) };
  });
  const rank = ({ lifetime, kind }: Item): number =>
    Object.keys(LIFETIMES).indexOf(lifetime) * KINDS.length + KINDS.indexOf(kind);
  return items.sort((a, b) => rank(a) - rank(b));
}

/** In the order, and with the numbers, of `approvalLines`. */
export function listGranted(approvals: readonly HeldApproval[], paths: ApprovalPaths): Granted[] {
  return itemsOf(approvals, paths).map(({ pattern, held, lifetime, kind, text, note }, index) => ({
    label: visibleText(
      `${index + 1}. ${kind} ${shorten(text, LABEL_LIMIT)}${note}, ${LIFETIMES[lifetime].toLowerCase()}`,
    ),
    pattern,
    text,
    held,
  }));
}

/** A path loses its middle, since its end says most. Anything else loses its end. */
function fitted({ kind, text, note }: Item): string {
  const whole = visibleText(text);
  const room = Math.max(24, ITEM_LIMIT - note.length);
  if (whole.length <= room || !/^(?:Read|List|Write)$/.test(kind)) return shorten(whole, room) + visibleText(note);
  return shorten(whole, 12) + whole.slice(12 - room).replace(/^[\udc00-\udfff]/, "") + visibleText(note);
}

function flowed(kind: Kind, entries: readonly string[]): string[] {
  const rows: string[] = [];
  for (const entry of entries) {
    const longer = rows.length > 0 && `${rows.at(-1)}   ${entry}`;
    if (longer && longer.length <= WIDTH) rows[rows.length - 1] = longer;
    else rows.push((rows.length === 0 ? `  ${kind}` : "").padEnd(KIND_WIDTH) + entry);
  }
  return rows;
}

/** The approvals by how long they last and what they allow, several to a line. */
export function approvalLines(approvals: readonly HeldApproval[], paths: ApprovalPaths): string[] {
  const numbered = itemsOf(approvals, paths).map((item, index) => ({
    ...item,
    entry: `${index + 1}. ${fitted(item)}`,
  }));
  return groupBy(numbered, ({ lifetime }) => lifetime).flatMap((lasting) => [
    LIFETIMES[lasting[0].lifetime],
    ...groupBy(lasting, ({ kind }) => kind).flatMap((alike) =>
      flowed(
        alike[0].kind,
        alike.map(({ entry }) => entry),
      ),
    ),
  ]);
}

export function approvalsReport(approvals: readonly HeldApproval[], paths: ApprovalPaths): string {
  if (approvals.length === 0) return "No approvals.";
  return ["Approvals (take one back with /permissions revoke NUMBER)", ...approvalLines(approvals, paths)].join("\n");
}
