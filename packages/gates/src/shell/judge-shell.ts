import type { BashParser, Effect, EffectContext, Probe, RunEffect } from "@gatehouse/bash-ast";
import { destroysNothing } from "../files/disposable.ts";
import { judgeFileEffect } from "../files/judge-file-effect.ts";
import { bashGate, type Surroundings } from "../gate/bash-gate.ts";
import { unresolvedCommandGate } from "../gate/unresolved-gate.ts";
import type { Draft, Paths, Scene } from "../ports.ts";
import { rememberedEffects } from "./remembered-effects.ts";
import type { ShellText } from "./shell-text.ts";

/** What it takes to work out the effects of shell text. */
export interface Interpreter extends Pick<EffectContext, "commandEffects" | "flavor"> {
  env: (name: string) => string | undefined;
  parser: BashParser;
  /** Text that the host runs first. It is the user's own, so only the state that it leaves counts. */
  prefix: string | undefined;
}

function probeOf(paths: Paths): Probe {
  return {
    kind: (path) => paths.kind(paths.fromShell(path)),
    resolve: (path) => paths.toShell(paths.resolve(paths.fromShell(path)).resolved),
    glob: (glob) => paths.glob(glob.pattern, glob),
  };
}

function withoutPrefix(effects: readonly Effect[], offset: number, text: string): Effect[] {
  const first = effects.findIndex(({ span }) => span.end > offset);
  return (first < 0 ? [] : effects.slice(first)).map((effect) => {
    const { start, end } = effect.span;
    // A function of the prefix that the command calls has no place of its own in the command.
    const span = start < offset ? { start: 0, end: text.length } : { start: start - offset, end: end - offset };
    if (effect.kind !== "run") return { ...effect, span };
    return { ...effect, span, alteredBy: effect.alteredBy.filter((name) => text.includes(name)) };
  });
}

function effectsOf(
  { text, cwd }: ShellText,
  { parser, prefix, env, commandEffects, flavor }: Interpreter,
  paths: Paths,
): readonly Effect[] {
  const context = { env, commandEffects, flavor, cwd: paths.toShell(cwd), probe: probeOf(paths) };
  if (!prefix) return rememberedEffects(parser, text, context);
  return withoutPrefix(rememberedEffects(parser, `${prefix}\n${text}`, context), prefix.length + 1, text);
}

/** Text that runs no command, such as `x=1` or `> f`, still meets a catch-all deny. */
function bareText({ text, cwd }: ShellText): RunEffect {
  const span = { start: 0, end: text.length };
  return {
    kind: "run",
    span,
    text,
    words: [[text]],
    spellings: [],
    cwd,
    role: "plumbing",
    readOnly: true,
    alteredBy: [],
  };
}

export function* judgeShell(shell: ShellText, interpreter: Interpreter, scene: Scene): Iterable<Draft> {
  let runsSomething = false;
  let wrapper: Surroundings["wrapper"];
  const effects = effectsOf(shell, interpreter, scene.paths);
  for (const effect of effects) {
    if (effect.kind === "run") {
      const around = { wrapper, destroysNothing: () => destroysNothing(effect, effects, scene.paths) };
      const result = bashGate(effect, shell, scene.rules, around);
      const { action, rule } = result.finding;
      if (effect.role === "wrapper" && action === "allow" && rule.origin !== "builtin") wrapper = { run: effect, rule };
      yield result;
    } else if (effect.kind === "unresolved")
      yield unresolvedCommandGate({ ...effect, unparsed: effect.cause !== "command" }, shell, scene.rules);
    else yield* judgeFileEffect(effect, shell, scene);
    runsSomething ||= effect.kind === "run" || effect.kind === "unresolved";
  }
  if (!runsSomething) yield bashGate(bareText(shell), shell, scene.rules);
}

/** Shell text that is not read at all, and so could be any command. */
export function judgeUnread(shell: ShellText, reason: string, { rules }: Scene): Draft {
  return unresolvedCommandGate({ reason, span: { start: 0, end: shell.text.length }, unparsed: false }, shell, rules);
}
