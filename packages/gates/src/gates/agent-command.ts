import type { PartialText, RunEffect } from "@gatehouse/bash-ast";
import type { Rule } from "@gatehouse/rule-engine";
import { digestOf } from "../call/shell-text.ts";
import type { Launch } from "../effects/agent-launch.ts";
import type { GateResult } from "../ports.ts";
import { excerpt, phrased } from "../wording/summary.ts";
import { gateResult } from "./result.ts";
import { controlsAgentRule } from "./self-protection.ts";

const LOOKING = /^(?:list|ls|get|show|status|validate|help)$/;
const ABOUT = /^(?:--help|-h|--version)$/;

const isOption = (word: PartialText | undefined): boolean => word?.[0]?.startsWith("-") === true;

/** A word after an option may be that option's value, so each such word gives one more reading. */
function subcommandReadings(args: readonly PartialText[]): PartialText[][] {
  const operands = args.flatMap((word, at) => (isOption(word) ? [] : { word, isSure: !isOption(args[at - 1]) }));
  const sure = operands.filter(({ isSure }) => isSure);
  return [operands, sure].map((reading) => reading.map(({ word }) => word));
}

function changeIn({ command: { changes, looks = [] }, args }: Launch): string | undefined {
  const fits = (part: string, word: PartialText | undefined, isAlone: boolean): boolean => {
    if (!word) return false;
    // A computed word could be any subcommand, but after an option it is likelier a prompt.
    if (word.length > 1) return isAlone && (part === "*" || part.startsWith(word[0]?.trim() ?? ""));
    return part === "*" ? !LOOKING.test(word[0] ?? "") : part === word[0];
  };
  if (looks.some((look) => look.split(" ").every((part, at) => args[at]?.join("*") === part))) return undefined;
  for (const words of subcommandReadings(args))
    for (const change of changes) {
      const parts = change.split(" ");
      if (parts.every((part, at) => fits(part, words[at], !isOption(args[0]))))
        return parts.map((part, at) => (part === "*" ? words[at]?.join("…") : part)).join(" ");
    }
  return undefined;
}

function looseningIn({ command: { loosens = [] }, args }: Launch): string | undefined {
  const words = args.map((word) => word.join("\0"));
  const options = loosens.map((each) => each.split("="));
  const found = options.find(([option, text]) =>
    words.some((word, at) => {
      const value = word === option ? (words[at + 1] ?? "") : word.startsWith(`${option}=`) ? word : undefined;
      return value !== undefined && (text === undefined || value.includes(text));
    }),
  );
  return found?.[0];
}

/** The subcommand, option or variable by which a launch changes what controls the agent. */
function causeOf(launch: Launch, { variables = {} }: RunEffect): { word: string; how: string } | undefined {
  const { args, command } = launch;
  if (args.some((word, at) => ABOUT.test(word.join("\0")) && !isOption(args[at - 1]))) return undefined;
  const change = changeIn(launch);
  if (change === "undo") return { word: change, how: "can put back earlier files" };
  if (change !== undefined) return { word: change, how: "changes what controls an agent" };
  const word = looseningIn(launch) ?? command.variables?.find((name) => Object.hasOwn(variables, name));
  return word === undefined ? undefined : { word, how: "starts an agent without its usual controls" };
}

function spellsOut({ action, origin, pattern }: Rule, word: string): boolean {
  const isUsers = action === "allow" && origin !== "builtin" && origin !== "preset";
  return isUsers && ` ${pattern.replaceAll(/[*=]/g, " ")} `.includes(` ${word} `);
}

/** An agent's own command changes files that no gate sees. It asks under any allow, unless `allowedBy` spells it out. */
export function agentCommandGate(run: RunEffect, launch: Launch, allowedBy: Rule): GateResult | undefined {
  const cause = causeOf(launch, run);
  if (!cause || spellsOut(allowedBy, cause.word)) return undefined;
  const { text, span, words, cwd, variables } = run;
  return gateResult(
    { action: "ask", rule: controlsAgentRule(`${launch.command.program} ${cause.word}`) },
    {
      gate: "self-protection",
      effect: "run",
      value: text,
      ...phrased("runs", excerpt(text), `, which ${cause.how}`),
      span,
      needsHuman: "controls-agent",
      hazardous: true,
    },
    () => ({ kind: "command", text, digest: digestOf([words, cwd, variables]), words: [], readOnly: false }),
  );
}
