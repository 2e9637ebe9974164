import type { ConnectEffect, RunEffect } from "@gatehouse/bash-ast";
import { canonicalHost, type Decision } from "@gatehouse/rule-engine";
import { digestOf, type ShellText } from "../call/shell-text.ts";
import { type Endpoint, endpointOf } from "../call/tool-hosts.ts";
import type { GateResult, Rules } from "../ports.ts";
import type { Finding } from "../types.ts";
import { excerpt, phrased } from "../wording/summary.ts";
import { gateResult } from "./result.ts";

type Judge = Pick<Rules, "decide">;

/** The command or the tool call that names a host. */
interface Client {
  verb: string;
  object: string;
  span?: Finding["span"];
  /** What an approval covers if the host is not known. */
  exact: () => { text: string; digest: string };
}

function hostResult(
  decision: Decision,
  { host: spelled, port }: Endpoint,
  client: Client,
  isGuess: boolean,
): GateResult {
  const host = spelled && canonicalHost(spelled);
  const place = host && (port !== undefined && /:\d+$/.test(decision.rule.pattern) ? `${host}:${port}` : host);
  const remark = `, and ${isGuess ? "may connect" : "connects"} to ${place ?? "a host that is only known when it runs"}`;
  const { verb, object, span, exact } = client;
  const result = gateResult(
    decision,
    {
      gate: "network",
      effect: "connect",
      value: host ?? object,
      ...phrased(verb, object, remark),
      ...(span && { span }),
    },
    () => (host ? { kind: "host", host } : { kind: "command", ...exact(), words: [], readOnly: false }),
  );
  if (host) return result;
  result.finding.advice = "Spell the host out, and quote the variables around it.";
  return { ...result, couldBeAny: true };
}

/** The `network` rules, for a host that a command names. Nothing, if none of them matches. */
export function commandHostGate(
  { host, port, guess }: ConnectEffect,
  run: RunEffect,
  shell: ShellText,
  rules: Judge,
): GateResult | undefined {
  let decision = rules.decide({ kind: "host", host, port });
  if (decision.rule.origin === "builtin") return undefined;
  // Code is full of URLs that it never opens, so only a rule that names the host denies so weak a guess.
  if (guess && guess !== "operand" && decision.action === "deny" && decision.rule.pattern === "*")
    decision = { action: "ask", rule: decision.rule, needsHuman: "might-be-denied" };
  const exact = () => ({ text: shell.text, digest: shell.digest() });
  const client = { verb: "runs", object: excerpt(run.text), span: run.span, exact };
  return hostResult(decision, { host, port }, client, guess !== undefined);
}

/** The same for a URL in a tool's input. */
export function toolHostGate(endpoint: Endpoint, url: string, tool: string, rules: Judge): GateResult | undefined {
  const decision = rules.decide({ kind: "host", ...endpoint });
  if (decision.rule.origin === "builtin") return undefined;
  const exact = () => ({ text: url, digest: digestOf([tool, url]) });
  return hostResult(decision, endpoint, { verb: "calls", object: `the tool ${tool}`, exact }, false);
}

/** What the rules say of one host or URL, also when none of them matches. */
export function hostValueGate(value: string | undefined, rules: Judge): GateResult {
  const text = value ?? "*";
  const endpoint = (value && endpointOf(value)) || {};
  const client = { verb: "opens", object: excerpt(text), exact: () => ({ text, digest: digestOf([text]) }) };
  return hostResult(rules.decide({ kind: "host", ...endpoint }), endpoint, client, false);
}
