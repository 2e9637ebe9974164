import { type Finding, groundsOf, statementsOf, type Verdict, visibleText } from "@gatehouse/gates";
import {
  type Approval,
  type ApprovalPaths,
  type Grant,
  grantPattern,
  type Lifetime,
  parseGrant,
} from "@gatehouse/session-store";
import type { Answer, Prompt } from "../decide/prompt.ts";
import { asksOf } from "../decide/request.ts";
import type { Shortcut } from "../decide/shortcut.ts";
import { grantLabels, reachOf } from "./grant-label.ts";
import { groupBy } from "./group-by.ts";

export type Choice = "once" | Lifetime | "change" | "deny" | "reason" | Shortcut["kind"];

export const LABELS: Readonly<Record<Choice, string>> = {
  once: "Allow once",
  session: "Allow for this session",
  project: "Always allow in this project",
  everywhere: "Always allow everywhere",
  change: "Change the pattern",
  deny: "Deny",
  reason: "Deny with a reason",
  sandbox: "Work in a sandbox in this project",
  edits: "Accept edits in this project",
};

/** What follows a shortcut's label where there is room. */
export const SHORTCUT_EFFECTS: Readonly<Record<Shortcut["kind"], string>> = {
  sandbox: "edits and confined commands stop asking",
  edits: "they stop asking, and can be undone",
};

export const GRANTS_TITLE = "To be remembered";

type Ask = NonNullable<Finding["ask"]>;

/** One grant, and the asks that it would settle. */
export interface Offer {
  grant: Grant;
  asks: readonly Ask[];
}

export function offersOf(prompt: Prompt): Offer[] {
  const asks = asksOf(prompt.verdict).flatMap(({ ask }) => ask ?? []);
  return groupBy(asks, ({ proposal }) => proposal.grant).map((same) => ({ grant: same[0].proposal.grant, asks: same }));
}

export function choicesOf(prompt: Prompt): Choice[] {
  const asks = asksOf(prompt.verdict);
  const shortcut = prompt.shortcut ? [prompt.shortcut] : [];
  if (!asks.some(({ ask }) => ask)) return ["once", "deny", "reason", ...shortcut];
  const everywhere: Choice[] = asks.every(({ ask }) => ask?.everywhere) ? ["everywhere"] : [];
  return ["once", "session", "project", ...everywhere, "change", "deny", "reason", ...shortcut];
}

export function isShortcut(choice: Choice): choice is Shortcut["kind"] {
  return choice === "sandbox" || choice === "edits";
}

export function isLifetime(choice: Choice): choice is Lifetime {
  return choice === "session" || choice === "project" || choice === "everywhere";
}

/** A rule or an approval may have widened the walls, and then no finding in the dialog says so. */
function placeOf({ confinement }: Verdict): string {
  if (!confinement) return "";
  if (confinement.where === "outside") return " outside the sandbox";
  return confinement.network ? " with the network" : "";
}

export function titleOf({ verdict, requester }: Prompt): string {
  const from = requester ? ` from subagent ${requester.agentName ?? requester.sessionId}` : "";
  return visibleText(`Allow this ${verdict.tool} call${from}${placeOf(verdict)}?`);
}

/** One thing that needs a decision, safe to print. */
export interface Question {
  summary: string;
  /** The reason in plain words, or the user's own rule. Absent if the summary says it all. */
  grounds: string | undefined;
  /** What the rule's author wrote for whoever is asked. */
  reason: string | undefined;
  /** Where it starts in the command. */
  offset: number | undefined;
}

export function questionsOf(prompt: Prompt, home: string): Question[] {
  return statementsOf(asksOf(prompt.verdict), home).map((statement, index, all) => {
    // A plain reason that holds for several lines in a row is given on the first.
    const grounds = groundsOf(statement.why === all[index - 1]?.why ? { ...statement, why: undefined } : statement);
    return {
      summary: visibleText(statement.summary),
      grounds: grounds && visibleText(grounds),
      reason: statement.reason && visibleText(statement.reason),
      offset: statement.findings[0].span?.start,
    };
  });
}

export function describeOffers(offers: readonly Offer[], { verdict }: Prompt, paths: ApprovalPaths): string[] {
  const all = groupBy(offers, ({ grant }) => grant).map((same) => ({
    grant: same[0].grant,
    rules: same.flatMap(({ asks }) => asks.map(({ proposal }) => proposal.rule)),
  }));
  // The whole command is shown already.
  const whole = all.filter(({ grant }) => grant.kind === "exact" && grant.text === verdict.command?.trim());
  const others = all.filter((each) => !whole.includes(each));
  const labels = [...new Set(whole.map((each) => reachOf(each, paths))), ...grantLabels(others, paths)];
  return labels.map((label) => visibleText(label));
}

export function patternOf({ grant }: Offer, paths: ApprovalPaths): string {
  return visibleText(grantPattern(grant, paths));
}

/** The offer with the pattern that the user typed. An empty or unchanged text keeps it as it is. */
export function changeOffer(offer: Offer, typed: string, paths: ApprovalPaths): Offer | { error: string } {
  const text = typed.trim();
  if (text === "" || text === patternOf(offer, paths).trim()) return offer;
  let error: string | undefined;
  for (const { subject } of offer.asks) {
    const parsed = parseGrant(text, subject, paths);
    if ("grant" in parsed) return { grant: parsed.grant, asks: offer.asks };
    error ??= parsed.error;
  }
  return { error: visibleText(error ?? "") };
}

export function approve(lifetime: Lifetime, offers: readonly Offer[]): Answer {
  const all = offers.flatMap(({ grant, asks }) =>
    asks.map(({ proposal }): Approval => ({ rule: proposal.rule, grant })),
  );
  return { kind: "approve", lifetime, approvals: groupBy(all, (approval) => approval).map(([first]) => first) };
}

export function deny(reason = ""): Answer {
  return reason.trim() === "" ? { kind: "deny" } : { kind: "deny", reason: reason.trim() };
}
