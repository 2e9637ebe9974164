import type { RunEffect } from "@gatehouse/bash-ast";
import type { Decision, Rule } from "@gatehouse/rule-engine";
import { digestOf, type ShellText } from "../call/shell-text.ts";
import type { GateContext, GateResult, Variables } from "../ports.ts";
import { excerpt, phrased } from "../wording/summary.ts";
import { decideHazard } from "./hazard.ts";
import { gateResult } from "./result.ts";
import { variableGate } from "./widening.ts";

/** A shorter value, such as `true`, turns up in words by chance. */
const DISTINCT_LENGTH = 8;
const READS_VARIABLE = /\b(?:env|environ|getenv|ENV(?:IRON)?)(?:\.(?:get|fetch))?(?:\.|[[({] ?['"]?)(\w+)/g;
const READS_ENVIRONMENT = new Set(["awk", "gawk", "mawk", "jq", "yq"]);
const PLAIN_PATTERN = /^[\w^$|=()\\.*-]{1,200}$/;

/** Whether the next command of the pipeline lets through none of these lines, or none of their values. */
function filtersOut(next: RunEffect | undefined, lines: readonly string[]): boolean {
  const [program = "", ...args] = next?.words.map((word) => word.join("\0")) ?? [];
  if (program === "wc" || /^cut -d ?= -f ?1$/.test([program, ...args].join(" "))) return true;
  const [pattern, ...files] = args.filter((word) => !/^-[iEFwnqc]+$/.test(word));
  if (!/^(?:e?grep|rg)$/.test(program) || pattern === undefined || files.length > 0) return false;
  if (args.some((word) => /^-\w*[qc]/.test(word))) return true;
  if (!PLAIN_PATTERN.test(pattern) || /\\\w|(?<!\.)\*/.test(pattern)) return false;
  // A line that matches holds each plain piece of some alternative, and a group only narrows that.
  const alternatives = pattern.toLowerCase().split("|");
  return alternatives.every((alternative) => {
    const pieces = alternative.replace(/.\*/g, " ").match(/[\w=-]+/g) ?? [];
    return !lines.some((line) => pieces.every((piece) => line.toLowerCase().includes(piece)));
  });
}

/** The variables whose values a command is given as words or input, or reads by name. */
function variablesShownBy(run: RunEffect, shell: ShellText, variables: Variables): string[] {
  const program = run.command?.names[0] ?? "";
  const isDeclare = run.words[1]?.[0] === "-p" && /^(?:declare|typeset)$/.test(run.words[0]?.[0] ?? "");
  if (isDeclare || program === "printenv") return run.words.flat();
  if (run.role !== "program" || program === "test" || program === "[") return [];
  const candidates = variables.expandedSecrets();
  const runsCode = run.interpreter || READS_ENVIRONMENT.has(program);
  if (candidates.length === 0 && !runsCode) return [];
  const text = [...run.words.flat(), run.input ?? ""].join("\0");
  const typed = shell.text.slice(run.span.start, run.span.end);
  const given = candidates.filter((name) => {
    const value = variables.secret(name) ?? "";
    // `${#KEY}` and `${KEY:+set}` show nothing of it, and `${KEY:0:8}` a part.
    const isCut = new RegExp(String.raw`\$\{${name}(?:: ?-?\d|[#%/^,@])`).test(typed);
    return isCut || (text.includes(value) && (value.length >= DISTINCT_LENGTH || typed.includes(name)));
  });
  return runsCode ? [...given, ...Array.from(text.matchAll(READS_VARIABLE), ([, name = ""]) => name)] : given;
}

/** An allow lifts the ask only if it spells out the whole command, as `gh auth token` does and `gh *` does not. */
function isSpelledOut({ words }: RunEffect, { action, origin, pattern, only }: Rule): boolean {
  const end = words.findIndex((word, at) => at > 3 || word.length > 1 || word[0]?.startsWith("-"));
  const named = words.slice(0, end < 0 ? undefined : end).join(" ");
  // An allow with `only` is limited as an approval is, and no approval of a prefix answers this ask.
  return action === "allow" && !only && origin !== "builtin" && origin !== "preset" && pattern.startsWith(named);
}

function printingResult(run: RunEffect, decision: Decision, what: string): GateResult {
  const { text, span, words, cwd } = run;
  const wording = phrased("runs", excerpt(text), `, which prints ${what}`);
  return gateResult(decision, { gate: "bash", effect: "run", value: text, ...wording, span, hazardous: true }, () => ({
    kind: "command",
    text,
    digest: digestOf([words, run.input, cwd]),
    words: [],
    readOnly: false,
  }));
}

interface Around {
  shell: ShellText;
  /** The rule that the command itself met. */
  rule: Rule;
  /** The command that its output is piped to. */
  next: () => RunEffect | undefined;
}

/** The `<secrets>` rule, for a command that prints credentials or is given a secret variable. */
export function secretsGate(run: RunEffect, { shell, rule, next }: Around, context: GateContext): GateResult[] {
  const { variables, rules } = context;
  const shown = variables ? variablesShownBy(run, shell, variables).filter((name) => variables.secret(name)) : [];
  if (shown.length === 0 && !run.reveals) return [];
  const decision = decideHazard("reveals", rules);
  if (!decision) return [];
  const isGuarded = (name: string): boolean => variableGate(name, rules).finding.action !== "allow";
  const results = [...new Set(shown)]
    .filter(isGuarded)
    .map((name) =>
      gateResult(
        decision,
        { gate: "bash", effect: "variable", value: name, ...phrased("uses the secret variable", name), span: run.span },
        () => ({ kind: "name", name }),
      ),
    );
  if (!run.reveals || isSpelledOut(run, rule)) return results;
  if (run.reveals === "credentials") return [...results, printingResult(run, decision, "credentials")];
  const names = variables?.secretNames().filter(isGuarded) ?? [];
  const lines = names.map((name) => `${name}=${variables?.secret(name)}`);
  if (names.length === 0 || filtersOut(next(), lines)) return results;
  return [...results, printingResult(run, decision, `secret variables such as ${names[0]}`)];
}
