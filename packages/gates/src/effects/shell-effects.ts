import type { BashParser, ConnectEffect, Effect, EffectContext, Probe, RunEffect } from "@gatehouse/bash-ast";
import type { ShellText } from "../call/shell-text.ts";
import type { Paths } from "../ports.ts";

export type ShellEffect = Effect | ConnectEffect;

const WITH_HOSTS = { connections: true } as const;

/** What it takes to work out the effects of shell text. */
export interface Interpreter
  extends Pick<EffectContext, "commandEffects" | "flavor" | "shell" | "nestedBash" | "openInput"> {
  env: (name: string) => string | undefined;
  parser: BashParser;
  /** A file's text and permissions, by its native path. */
  files: Pick<Probe, "read" | "allows">;
  /** Text that the host runs first. It is the user's own, so only the state that it leaves counts. */
  prefix: string | undefined;
}

function probeOf(paths: Paths, { read, allows }: Interpreter["files"]): Probe {
  return {
    kind: (path) => paths.kind(paths.fromShell(path)),
    resolve: (path) => paths.toShell(paths.resolve(paths.fromShell(path)).resolved),
    glob: (glob) => paths.glob(glob.pattern, glob),
    read: read && ((path, maxBytes) => read(paths.fromShell(path), maxBytes)),
    allows: allows && ((path, access) => allows(paths.fromShell(path), access)),
    gitSettings: (folder) => paths.gitSettings(paths.fromShell(folder)),
    find(folder, filter, odd) {
      const found: string[] = [];
      const root = paths.resolve(paths.fromShell(folder));
      const isWhole = paths.walk(root, filter, ({ spelled }) => {
        const path = paths.toShell(spelled);
        if (odd.test(path.slice(folder.length))) found.push(path);
        return undefined;
      });
      return isWhole ? found : undefined;
    },
  };
}

function withoutPrefix(effects: readonly ShellEffect[], offset: number, text: string): ShellEffect[] {
  const first = effects.findIndex(({ span }) => span.end > offset);
  return (first < 0 ? [] : effects.slice(first)).map((effect) => {
    const { start, end } = effect.span;
    // A function of the prefix that the command calls has no place of its own in the command.
    const span = start < offset ? { start: 0, end: text.length } : { start: start - offset, end: end - offset };
    if (effect.kind !== "run") return { ...effect, span };
    return { ...effect, span, alteredBy: effect.alteredBy.filter((name) => text.includes(name)) };
  });
}

export function effectsOf(
  { text, cwd }: ShellText,
  { parser, prefix, files, ...settings }: Interpreter,
  paths: Paths,
  isSecret: (path: string) => boolean,
): readonly ShellEffect[] {
  const context = {
    ...settings,
    isSecret,
    cwd: paths.toShell(cwd),
    project: paths.toShell(paths.cwd.resolved),
    probe: probeOf(paths, files),
  };
  if (!prefix) return parser.parse(text).effects(context, WITH_HOSTS);
  return withoutPrefix(parser.parse(`${prefix}\n${text}`).effects(context, WITH_HOSTS), prefix.length + 1, text);
}

/** Text that runs no command, such as `x=1` or `> f`, still meets a catch-all deny. */
export function bareText({ text, cwd }: ShellText): RunEffect {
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
