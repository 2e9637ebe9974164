// README.md in this folder explains the design and its words.

import type { ConnectEffect, Effect, EffectContext } from "../effects.ts";
import type { Command, List, Parse, Span } from "../syntax/tree.ts";
import { Analysis } from "./analysis.ts";
import { invoke } from "./commands.ts";
import { CURRENT_BASH, startOptions } from "./dialects/dialect.ts";
import { execute } from "./execute.ts";
import { evaluate, expandSubscript } from "./expand/arithmetic.ts";
import { expandParts } from "./expand/words.ts";
import type { Interpreter } from "./interpreter.ts";
import { LimitReached } from "./limits.ts";
import { runProcess } from "./processes.ts";
import { runTopLevel } from "./scripts.ts";
import { type Outcome, type State, type States, UNREACHABLE } from "./state.ts";
import type { Frame } from "./step.ts";
import { UNKNOWN } from "./value.ts";

/** Everything that the text may do when bash runs it in `cwd`. */
export function interpret(
  text: string,
  tree: List,
  parse: Parse,
  context: Omit<EffectContext, "cwd">,
  cwd: string | undefined,
): (Effect | ConnectEffect)[] {
  const interpreter: Interpreter = { parse, execute, interpretApart, invoke, expandParts, evaluate, expandSubscript };
  return run(new Analysis(interpreter, text, context, cwd), tree);
}

function interpretApart({ analysis }: Frame, text: string, cwd: string | undefined): (Effect | ConnectEffect)[] {
  const { interpreter, context, budget } = analysis;
  const apart = new Analysis(interpreter, text, { commandEffects: context.commandEffects }, cwd, budget);
  return run(apart, analysis.tree(text));
}

function run(analysis: Analysis, tree: List): (Effect | ConnectEffect)[] {
  const { text, context, startFolder: cwd } = analysis;
  const { shell = CURRENT_BASH } = context;
  const frame: Frame = {
    analysis,
    shell,
    source: { text, locate: (span) => span },
    process: { exits: UNREACHABLE, aborted: [], capture: undefined },
    stdin: context.openInput ? { values: [UNKNOWN], maybeNone: true } : { values: undefined },
    stdout: undefined,
    inputs: undefined,
    loop: undefined,
    call: undefined,
    tested: false,
    networked: false,
    running: [],
  };
  const start: State = {
    cwd,
    options: startOptions(shell),
    variables: undefined,
    functions: undefined,
    scripts: undefined,
    folders: undefined,
    contents: undefined,
  };
  withinLimits(analysis, tree.span, () => {
    runProcess(frame, [start], (inner, states) => runTopLevel(inner, tree, states, runOutermost));
    if (analysis.disk.aliasCount === 0) return;
    analysis.repeated = true;
    for (const effect of analysis.background) analysis.touchAliases(effect);
  });
  return analysis.repeated ? distinct(analysis.effects) : analysis.effects;
}

/** A command that passes a limit is unresolved, and those after it are still looked at while there is work left. */
function runOutermost(frame: Frame, command: Command | List, states: States): Outcome {
  const { analysis } = frame;
  const result = withinLimits(analysis, command.span, () => execute(frame, command, states));
  return result ?? (analysis.budget.recover() ? { ok: states, fail: states } : UNREACHABLE);
}

function withinLimits<T>(analysis: Analysis, span: Span, run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    analysis.unresolved(span, error.message, "limit");
    return undefined;
  }
}

function distinct<T>(effects: readonly T[]): T[] {
  return [...new Map(effects.map((effect) => [JSON.stringify(effect), effect])).values()];
}
