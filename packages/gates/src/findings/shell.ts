import type { ShellText } from "../call/shell-text.ts";
import { launchesOf } from "../effects/agent-launch.ts";
import { destroysNothing } from "../effects/disposable.ts";
import { inGitOrder } from "../effects/git-order.ts";
import { bareText, effectsOf, type Interpreter } from "../effects/shell-effects.ts";
import { agentCommandGate } from "../gates/agent-command.ts";
import { bashGate, type Surroundings } from "../gates/bash.ts";
import { externalDirectoryGate } from "../gates/external-directory.ts";
import { commandHostGate } from "../gates/network.ts";
import { pathGate } from "../gates/path.ts";
import { unresolvedCommandGate } from "../gates/unresolved.ts";
import type { FileAccess, GateContext, GateResult } from "../ports.ts";
import { fileEffectFindings } from "./file-effect.ts";

/** Whether the rules keep the file's text from the model. */
function isGuarded(path: string, context: GateContext): boolean {
  const file: FileAccess = {
    access: "read",
    path: context.paths.resolve(context.paths.fromShell(path)),
    folder: false,
  };
  return [pathGate, externalDirectoryGate].some((gate) => (gate(file, context)?.finding.action ?? "allow") !== "allow");
}

export function* shellFindings(shell: ShellText, interpreter: Interpreter, context: GateContext): Iterable<GateResult> {
  let runsSomething = false;
  let latest = bareText(shell);
  let wrapper: Surroundings["wrapper"];
  const effects = inGitOrder(
    effectsOf(shell, interpreter, context.paths, (path) => isGuarded(path, context)),
    context.paths,
  );
  for (const effect of effects) {
    if (effect.kind === "run") {
      latest = effect;
      const around = { wrapper, destroysNothing: () => destroysNothing(effect, effects, context.paths) };
      const result = bashGate(effect, shell, context.rules, around);
      const { action, rule } = result.finding;
      if (effect.role === "wrapper" && action === "allow" && rule.origin !== "builtin") wrapper = { run: effect, rule };
      yield { ...result, run: effect };
      for (const launch of launchesOf(effect, { ...context, read: interpreter.files.read })) {
        const controlling = agentCommandGate(effect, launch, rule);
        if (controlling) yield controlling;
      }
      if (context.undo && !effect.readOnly) context.undo.elsewhere = true;
    } else if (effect.kind === "unresolved")
      yield {
        ...unresolvedCommandGate(effect, shell, context.rules),
        run: "any",
      };
    else if (effect.kind === "connect") {
      const result = commandHostGate(effect, latest, shell, context.rules);
      if (result) yield result;
    } else yield* fileEffectFindings(effect, shell, context);
    runsSomething ||= effect.kind === "run" || effect.kind === "unresolved";
  }
  if (!runsSomething) yield bashGate(bareText(shell), shell, context.rules);
}

/** Shell text that is not read at all, and so could be any command. */
export function unreadFinding(shell: ShellText, reason: string, { rules }: GateContext): GateResult {
  return unresolvedCommandGate({ reason, span: { start: 0, end: shell.text.length }, cause: "command" }, shell, rules);
}
