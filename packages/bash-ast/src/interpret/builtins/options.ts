import type { Shell } from "../../effects.ts";
import { readsDifferently } from "../dialects/dialect.ts";
import { spellOut } from "../expand/globs.ts";
import { POSITIONAL } from "../inherited.ts";
import { type NamedInvocation, recordRun } from "../invocation.ts";
import { generalizeItems, Option, type Outcome, withOptions } from "../state.ts";
import type { Step } from "../step.ts";
import { print } from "../streams.ts";
import { type Field, fieldText, leadingText, namesOf, UNKNOWN } from "../value.ts";
import { assigned, positional, put, variableOf } from "../variables.ts";
import { readOptions } from "./builtin.ts";

const LETTERS = new Map([
  ["e", "errexit"],
  ["u", "nounset"],
  ["f", "noglob"],
  ["a", "allexport"],
  ["P", "physical"],
  ["C", "noclobber"],
  ["k", "keyword"],
  ["B", "braceexpand"],
  ["H", "histexpand"],
]);

const SET_OPTIONS = new Map<string, number>([
  ["errexit", Option.errexit],
  ["nounset", Option.nounset],
  ["noglob", Option.noglob],
  ["allexport", Option.allexport],
  ["physical", Option.physical],
  ["pipefail", Option.pipefail],
  ["noclobber", Option.noclobber],
]);

const SHELL_OPTIONS = new Map<string, number>([
  ["dotglob", Option.dotglob],
  ["extglob", Option.extglob],
  ["nullglob", Option.nullglob],
  ["failglob", Option.failglob],
  ["globstar", Option.globstar],
  ["nocaseglob", Option.nocaseglob],
  ["nocasematch", Option.nocasematch],
  ["lastpipe", Option.lastpipe],
  ["execfail", Option.execfail],
  ["cdable_vars", Option.cdableVars],
  ["xpg_echo", Option.echoEscapes],
]);

const OTHER_SET_OPTIONS =
  /^(?:xtrace|verbose|errtrace|functrace|hashall|monitor|notify|posix|emacs|vi|history|ignoreeof|nolog|onecmd|noexec|privileged|interactive-comments|keyword|braceexpand|histexpand)$/;

/** Options that change how later text is read. */
const UNFOLLOWED = /^(?:-keyword|-histexpand|\+braceexpand|-extdebug|-localvar_inherit)$/;

function switchOption(step: Step, options: Map<string, number>, name: string | undefined, on: boolean): void {
  if (name === undefined) step.unresolved("the name of a shell option is computed");
  else if (UNFOLLOWED.test((on ? "-" : "+") + name))
    step.unresolved(`the shell option \`${name}\` changes how commands are read`);
  const inverted = name === "globskipdots";
  const bit = inverted ? Option.globDots : (options.get(name ?? "") ?? 0);
  step.state = on === inverted ? withOptions(step.state, 0, bit) : withOptions(step.state, bit);
}

export function set(step: Step, call: NamedInvocation): Outcome {
  const { args } = call;
  // With no arguments it prints every variable.
  recordRun(
    step,
    call,
    args.length === 0
      ? { role: "program", readOnly: false, reveals: "environment" }
      : { role: "plumbing", readOnly: true },
  );
  const before = step.state;
  let index = 0;
  let replaces = false;
  for (; index < args.length && !replaces; index++) {
    const text = fieldText(args[index]);
    const value = args[index]?.value ?? [];
    if (text === undefined && !namesOf(value) && !/^[^-+]/.test(leadingText(value)))
      switchOption(step, SET_OPTIONS, undefined, true);
    if (text === undefined || !/^[-+]/.test(text)) break;
    replaces = text === "--" || (text === "-" && index + 1 < args.length);
    for (const letter of replaces ? "" : text.slice(1)) {
      if (letter === "o" && index + 1 === args.length) print(step, UNKNOWN);
      const name =
        letter === "o" && index + 1 < args.length ? fieldText(args[++index]) : (LETTERS.get(letter) ?? "xtrace");
      const valid =
        /[abefhkmnoptuvxBCEHPT]/.test(letter) && (!name || SET_OPTIONS.has(name) || OTHER_SET_OPTIONS.test(name));
      if (!valid) return { ok: [], fail: step.state === before ? [before] : [before, step.state] };
      switchOption(step, SET_OPTIONS, name, text.startsWith("-"));
    }
  }
  if (args.length === 0) print(step, UNKNOWN);
  if (replaces || index < args.length) put(step, POSITIONAL, positional(args.slice(index)));
  return step.done(true);
}

/** Turns on what a new shell's arguments and environment ask for, as in `bash -O dotglob -c …`. */
export function applyStartupOptions(step: Step, shell: Shell, args: readonly Field[]): void {
  const turnOn = (name: string | undefined): void =>
    switchOption(step, SET_OPTIONS.has(name ?? "") ? SET_OPTIONS : SHELL_OPTIONS, name, true);
  for (let index = 0; /^[-+]./.test(fieldText(args[index]) ?? ""); index++) {
    const word = fieldText(args[index]) ?? "";
    for (const letter of word.startsWith("--") ? "" : word.slice(1)) {
      const name = /o/i.test(letter) ? fieldText(args[++index]) : (LETTERS.get(letter) ?? "");
      const isZsh = shell.name === "zsh";
      if (isZsh && !/^[cefilsuvx]$/.test(letter) && !SET_OPTIONS.has(name ?? ""))
        step.unresolved(readsDifferently(shell, "this option"));
      // zsh's `-f` only skips its startup files.
      if (word.startsWith("-") && !(isZsh && letter === "f")) turnOn(name);
    }
  }
  for (const list of ["BASHOPTS", "SHELLOPTS"]) {
    const item = assigned(step, list)?.items[0];
    if (item) for (const name of fieldText(item)?.split(":") ?? [undefined]) turnOn(name);
  }
  if (assigned(step, "BASH_ENV")?.items[0]?.value.length)
    step.unresolved("`BASH_ENV` gives the shell another script to run first");
}

export function shopt(step: Step, { args }: NamedInvocation): Outcome {
  const { flags, operands } = readOptions(args);
  const [on, off] = [flags.includes("s"), flags.includes("u")];
  for (const name of operands.map(fieldText)) {
    if (on !== off || name === undefined)
      switchOption(step, flags.includes("o") ? SET_OPTIONS : SHELL_OPTIONS, name, on);
  }
  if (on === off || operands.length === 0) print(step, UNKNOWN);
  return step.done();
}

export function shift(step: Step, { args }: NamedInvocation): Outcome {
  const text = args.length === 0 ? "1" : (fieldText(args[0]) ?? "");
  const count = /^\d+$/.test(text) ? Number(text) : undefined;
  const items = variableOf(step, POSITIONAL).items.flatMap((item) => (item.many ? spellOut(step, item) : [item]));
  if (count === undefined || items.slice(0, count).some(({ many }) => many)) {
    put(step, POSITIONAL, positional(generalizeItems(items.map(({ value }) => value))));
    return step.done();
  }
  if (count > items.length) return step.done(false);
  put(step, POSITIONAL, positional(items.slice(count)));
  return step.done(true);
}
