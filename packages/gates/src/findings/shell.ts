import type { RunEffect } from "@gatehouse/bash-ast";
import type { ShellText } from "../call/shell-text.ts";
import { launchesOf } from "../effects/agent-launch.ts";
import { lossOf } from "../effects/disposable.ts";
import { inGitOrder } from "../effects/git-order.ts";
import { pushTargetOf } from "../effects/push-target.ts";
import { bareText, effectsOf, type Interpreter, type ShellEffect } from "../effects/shell-effects.ts";
import { agentCommandGate } from "../gates/agent-command.ts";
import { bashGate, type Surroundings } from "../gates/bash.ts";
import { externalDirectoryGate } from "../gates/external-directory.ts";
import { commandHostGate } from "../gates/network.ts";
import { pathGate } from "../gates/path.ts";
import { secretsGate } from "../gates/secrets.ts";
import { unresolvedCommandGate } from "../gates/unresolved.ts";
import type { FileAccess, GateContext, GateResult } from "../ports.ts";
import { fileEffectFindings } from "./file-effect.ts";

const NEARBY_EFFECTS = 50;

/** Whether the rules keep the file's text from the model. */
function isGuarded(path: string, context: GateContext): boolean {
  const file: FileAccess = {
    access: "read",
    path: context.paths.resolve(context.paths.fromShell(path)),
    folder: false,
  };
  return [pathGate, externalDirectoryGate].some((gate) => (gate(file, context)?.finding.action ?? "allow") !== "allow");
}

function describeLoss(loss: string | boolean, { paths }: GateContext): string | undefined {
  if (typeof loss === "string") return `, which can destroy work in ${paths.display(loss)}`;
  return loss ? ", which can destroy work" : undefined;
}

/** The command that gets this one's output, unless `sort` only stands between them. */
function pipedTo(run: RunEffect, effects: readonly ShellEffect[]): RunEffect | undefined {
  const start = effects.indexOf(run);
  const readers = effects
    .slice(start, start + NEARBY_EFFECTS)
    .filter((effect) => effect.kind === "run")
    .filter(({ pipedFrom }) => pipedFrom?.some(({ span }) => span.start === run.span.start));
  return readers.find(({ text }) => text !== "sort");
}

export function* shellFindings(shell: ShellText, interpreter: Interpreter, context: GateContext): Iterable<GateResult> {
  let runsSomething = false;
  let latest: RunEffect | undefined;
  let wrapper: Surroundings["wrapper"];
  const effects = inGitOrder(
    effectsOf(shell, interpreter, context.paths, (path) => isGuarded(path, context)),
    context.paths,
  );
  for (const effect of effects) {
    if (effect.kind === "run") {
      latest = effect;
      const around: Surroundings = { wrapper };
      if (effect.discards) around.loss = () => describeLoss(lossOf(effect, effects, context), context);
      if (effect.risk) around.push = pushTargetOf(effect, effects, context.paths);
      const result = bashGate(effect, shell, context, around);
      const { action, rule } = result.finding;
      if (effect.role === "wrapper" && action === "allow" && rule.origin !== "builtin") wrapper = { run: effect, rule };
      result.run = effect;
      yield result;
      for (const launch of launchesOf(effect, context)) {
        const controlling = agentCommandGate(effect, launch, rule);
        if (controlling) yield controlling;
      }
      yield* secretsGate(effect, { shell, rule, next: () => pipedTo(effect, effects) }, context);
      if (context.undo && !effect.readOnly) context.undo.elsewhere = true;
    } else if (effect.kind === "unresolved")
      yield {
        ...unresolvedCommandGate(effect, shell, context.rules),
        run: "any",
      };
    else if (effect.kind === "connect") {
      const result = commandHostGate(effect, latest ?? bareText(shell), shell, context.rules);
      if (result) yield result;
    } else yield* fileEffectFindings(effect, shell, context);
    runsSomething ||= effect.kind === "run" || effect.kind === "unresolved";
  }
  if (!runsSomething) yield bashGate(bareText(shell), shell, context);
}

/** Shell text that is not read at all, and so could be any command. */
export function unreadFinding(shell: ShellText, reason: string, { rules }: GateContext): GateResult {
  return unresolvedCommandGate({ reason, span: { start: 0, end: shell.text.length }, cause: "command" }, shell, rules);
}
