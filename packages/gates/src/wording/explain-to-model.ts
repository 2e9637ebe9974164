import type { Verdict } from "../types.ts";
import { redact } from "./redact.ts";
import { groundsOf, type Statement, statementsOf } from "./statements.ts";
import { visibleText } from "./visible-text.ts";

/** Why a call that was asked about did not go ahead. */
export type Refusal = { by: "user" | "authorizer"; reason?: string | undefined } | { by: "nobody"; cause: string };

const MAX_PARTS = 10;
const NO_DETOUR = "Do not try to get the same effect another way.";

function opening(refusal: Refusal | undefined): string {
  if (!refusal) return "Gatehouse denied this call: the user's policy forbids part of it.";
  if (refusal.by === "nobody")
    return `Gatehouse blocked this call: it needs approval, but ${refusal.cause.replace(/\.$/, "")}.`;
  const who = refusal.by === "user" ? "The user" : "An authorizer that the user set up";
  return `${who} denied this call.${refusal.reason ? ` Reason: ${refusal.reason}` : ""}`;
}

function closing(refusal: Refusal | undefined): string {
  if (refusal?.by === "nobody") return "Go on with what does not need it, and tell the user what needs their approval.";
  if (refusal?.reason) return `Follow that reason. ${NO_DETOUR}`;
  return `Do the rest without that part, or ask the user how to go on. ${NO_DETOUR}`;
}

function part(statement: Statement): string {
  const { summary, reason, advice } = statement;
  const grounds = groundsOf(statement);
  const sentences = [`- It ${summary}${grounds ? ` (${grounds})` : ""}.`, reason && `Reason: ${reason}`, advice];
  return visibleText(sentences.filter(Boolean).join(" "));
}

/** What the model is told of a blocked call: which part was refused, why, and what to do instead. */
export function explainToModel(verdict: Verdict, refusal?: Refusal): string {
  const refused = redact(verdict).findings.filter(({ action }) => action === verdict.action);
  const parts = statementsOf(refused).map(part);
  const more = parts.length > MAX_PARTS ? [`- … and ${parts.length - MAX_PARTS} more.`] : [];
  return [opening(refusal), ...parts.slice(0, MAX_PARTS), ...more, `Nothing ran. ${closing(refusal)}`].join("\n");
}
