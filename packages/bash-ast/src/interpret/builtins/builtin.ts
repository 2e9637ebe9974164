import type { NamedInvocation } from "../invocation.ts";
import type { Outcome } from "../state.ts";
import type { Step } from "../step.ts";
import { type Field, fieldText, known, leadingText, textOf, type Value } from "../value.ts";

export type Run = (step: Step, call: NamedInvocation) => Outcome;

export interface Builtin {
  run: Run;
  /** There is a program of this name that does the same, which a wrapper such as `xargs` would run. */
  alsoProgram?: boolean;
}

export interface Options {
  /** The letters given after `-`, in order. */
  flags: string;
  /** The letters given after `+`. */
  cleared: string;
  values: Map<string, Value>;
  operands: readonly Field[];
}

/** Reads a builtin's options. `valued` lists the letters that take a value; `plus` also accepts `+x`. */
export function readOptions(args: readonly Field[], valued = "", plus = false): Options {
  const options: Options = { flags: "", cleared: "", values: new Map(), operands: [] };
  let index = 0;
  for (let field = args[0]; field; field = args[++index]) {
    const text = leadingText(field.value);
    if (fieldText(field) === "--") {
      index++;
      break;
    }
    if (text.length < 2 || !(text.startsWith("-") || (plus && text.startsWith("+")))) break;
    const stop = [...text].findIndex((letter, at) => at > 0 && valued.includes(letter));
    if (stop < 0 && textOf(field.value) === undefined) break;
    options[text.startsWith("-") ? "flags" : "cleared"] += stop < 0 ? text.slice(1) : text.slice(1, stop + 1);
    if (stop < 0) continue;
    const attached = [...known(text.slice(stop + 1)), ...field.value.slice(1)];
    options.values.set(text.charAt(stop), attached.length > 0 ? attached : (args[++index]?.value ?? []));
  }
  options.operands = args.slice(index);
  return options;
}
