import type { ConnectEffect, Effect } from "../effects.ts";
import type { Command, List, Parse, WordPart } from "../syntax/tree.ts";
import type { Fields } from "./expand/fields.ts";
import type { Expansion } from "./expand/strings.ts";
import type { Invocation } from "./invocation.ts";
import type { Outcome, States } from "./state.ts";
import type { Frame, Step } from "./step.ts";
import type { Value } from "./value.ts";

/**
 * The shell's language is recursive: a word holds commands, a builtin runs one, a variable holds arithmetic. Imports
 * only point down, and a file that needs a layer above it calls this. `interpret` supplies the functions.
 */
export interface Interpreter {
  parse: Parse;
  /** Interprets a command in each of the states. */
  execute(frame: Frame, command: Command | List, states: States): Outcome;
  /** Interprets text that shares nothing with the frame's but the bounds on work. It sees no disk and no variables. */
  interpretApart(frame: Frame, text: string, cwd: string | undefined): (Effect | ConnectEffect)[];
  /** Runs words that are already expanded, as a function, a builtin or a program. */
  invoke(step: Step, invocation: Invocation): Outcome;
  /** Expands the parts of a word into `fields`. */
  expandParts(step: Step, parts: readonly WordPart[], fields: Fields, how: Expansion): void;
  /** Evaluates arithmetic. Undefined is an integer that is not known. */
  evaluate(step: Step, expression: Value): bigint | undefined;
  /** Expands text that has come to be an array's subscript. */
  expandSubscript(step: Step, text: string): Value;
}
