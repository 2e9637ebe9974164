import type { RunEffect } from "@gatehouse/bash-ast";
import type { Decision } from "@gatehouse/rule-engine";
import type { Subject } from "@gatehouse/session-store";
import type { CommandContext, GateResult, Rules } from "../ports.ts";
import { excerpt, phrased, REMARKS } from "../wording/summary.ts";
import { commandQuery } from "./command-query.ts";
import { gateResult } from "./result.ts";

export type Widening = "network" | "outside";

const SURFACES = { network: "sandbox_network", outside: "sandbox_outside" } as const;

/** The rules for a command's place waive nothing for a wrapper or a builtin, and can name `sudo` like any program. */
function decide(widening: Widening, run: RunEffect, { rules, paths }: CommandContext): Decision {
  const plain = { role: "program", risk: run.risk === "elevates" ? undefined : run.risk } as const;
  const own = rules.decide({ ...commandQuery(run, paths), ...plain, surface: SURFACES[widening] });
  if (widening !== "network") return own;
  // The walls open for every host at once, so no allow for a host opens them. A denial of all hosts keeps them shut.
  const hosts = rules.decide({ kind: "host", unnamed: true });
  return hosts.action === "deny" ? hosts : own;
}

export const because = (reason: string | undefined): string | undefined =>
  reason && `the model says: ${excerpt(reason)}`;

/** Outside, the `bash` rules judge what a command does, so one approval serves all the ways in which a program only reads. */
function asLeaving(subject: Subject): Subject {
  if (subject.kind !== "command" || !subject.readOnly || !subject.action) return subject;
  return { ...subject, action: subject.action.slice(0, 1) };
}

/** One command gets the network, or runs outside. `subject` is what the `bash` rules would ask about. */
export function wideningGate(
  widening: Widening,
  { run, subject }: { run: RunEffect; subject: () => Subject },
  context: CommandContext,
  reason?: string,
): GateResult {
  const words = phrased("runs", excerpt(run.text), REMARKS[widening], because(reason));
  return gateResult(
    decide(widening, run, context),
    { gate: "sandbox", effect: widening, value: run.text, ...words, span: run.span, hazardous: true },
    widening === "outside" ? () => asLeaving(subject()) : subject,
  );
}

/** The model asks for no walls at all. No rule or approval allows that, though a rule can deny it. */
export function sandboxOffGate(whole: RunEffect, reason: string | undefined, context: CommandContext): GateResult {
  const decision = decide("outside", whole, context);
  const rule = { surface: SURFACES.outside, pattern: "<off>", action: "ask", origin: "builtin" } as const;
  const words = phrased("runs", "outside the sandbox", ", with all of your access", because(reason));
  const result = gateResult(
    decision.action === "deny" ? decision : { action: "ask", rule },
    { gate: "sandbox", effect: "outside", value: whole.text, ...words, hazardous: true },
    () => ({ kind: "name", name: rule.pattern }),
  );
  return { ...result, eachTime: true };
}

/** A call that runs outside finds one of its programs in the project, where a confined command may have put it. */
export function projectProgramGate(file: string, shown: string): GateResult {
  const rule = { surface: SURFACES.outside, pattern: "<project program>", action: "ask", origin: "builtin" } as const;
  const summary = `runs ${shown} outside the sandbox, a program that confined commands can change`;
  return gateResult({ action: "ask", rule }, { gate: "sandbox", effect: "outside", value: file, summary }, () => ({
    kind: "name",
    name: file,
  }));
}

/** A confined command gets a secret variable. */
export function variableGate(name: string, rules: Pick<Rules, "decide">): GateResult {
  return gateResult(
    rules.decide({ kind: "name", surface: "sandbox_env", values: [name] }),
    { gate: "sandbox", effect: "variable", value: name, summary: `gets the secret variable ${name}` },
    () => ({ kind: "name", name }),
  );
}
