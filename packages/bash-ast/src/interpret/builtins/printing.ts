import { notePrinted } from "../downloads.ts";
import { concretize } from "../expand/globs.ts";
import type { NamedInvocation } from "../invocation.ts";
import { Option, type Outcome } from "../state.ts";
import type { Step } from "../step.ts";
import { print } from "../streams.ts";
import {
  concat,
  EMPTY,
  type Field,
  fieldText,
  flatten,
  known,
  NUMBER,
  namesOf,
  textOf,
  UNKNOWN,
  type Value,
} from "../value.ts";
import { assign, parseTarget } from "../variables.ts";
import { readOptions } from "./builtin.ts";

const ESCAPES: Record<string, string> = {
  n: "\n",
  t: "\t",
  r: "\r",
  "\\": "\\",
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  v: "\v",
};

/** An octal escape is `\0nnn` to `echo` and `%b`, and `\nnn` in a format. */
const ECHO_ESCAPE = /\\(?:x([0-7][\da-fA-F])|(0[01]?[0-7]{0,2})(?![0-7])|(.))/gs;
const FORMAT_ESCAPE = /\\(?:x([0-7][\da-fA-F])|([01][0-7]{2}|[0-7]{1,2}(?![0-7]))|(.))/gs;

/** Undefined for the rarer escapes. */
function decode(text: string, escapes: RegExp): string | undefined {
  let plain = true;
  const decoded = text.replace(escapes, (_, hex, octal, letter) => {
    if (hex || octal) return String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number.parseInt(octal, 8));
    plain &&= Object.hasOwn(ESCAPES, letter);
    return ESCAPES[letter] ?? "";
  });
  return plain ? decoded : undefined;
}

function decodeValue(value: Value, escapes = ECHO_ESCAPE): Value {
  const pieces = value.map((piece) => (typeof piece === "string" ? decode(piece, escapes) : piece));
  return pieces.every((piece) => piece !== undefined) ? concat([pieces]) : UNKNOWN;
}

/** A file's name that is printed along with other text is only of use when it is spelled out. */
function printable(step: Step, field: Field): Value {
  return field.many || field.value.length === 1 ? flatten(field) : concretize(step, field.value);
}

/** Printing is expected to succeed, unless the text has done something that could stop it. */
export function printed(step: Step): Outcome {
  return step.analysis.outputMayFail || step.analysis.signals.size > 0 ? step.done() : step.expect(true);
}

export function echo(step: Step, { args }: NamedInvocation): Outcome {
  if (!step.frame.stdout) return printed(step);
  const count = args.findIndex((field) => !/^-[neE]+$/.test(fieldText(field) ?? ""));
  const flags = (count < 0 ? args : args.slice(0, count)).map(fieldText).join("");
  const line = concat(
    (count < 0 ? [] : args.slice(count)).map((field) => printable(step, field)),
    [" "],
  );
  const end = flags.includes("n") ? EMPTY : ["\n"];
  const ways = /e[^E]*$/.test(flags) ? [decodeValue(line)] : [line];
  if (
    step.state.options & Option.echoEscapes &&
    line.some((piece) => typeof piece === "string" && piece.includes("\\"))
  ) {
    ways.push(decodeValue(line));
  }
  const lines = ways.map((way) => concat([way, end]));
  // `sh` may print the options, and zsh drops a lone dash.
  const { name } = step.frame.shell;
  if (name !== "bash" && (name === "zsh" ? fieldText(args[count]) === "-" : flags !== "")) lines.push(UNKNOWN);
  notePrinted(step, line);
  print(step, ...lines);
  return printed(step);
}

export function printf(step: Step, { args }: NamedInvocation): Outcome {
  const { values, operands } = readOptions(args, "v");
  const [format, ...rest] = operands;
  const name = values.get("v");
  const text = fieldText(format);
  if (/%[^a-zA-Z%]{0,9}n/.test(text?.replaceAll("%%", "") ?? ""))
    step.unresolved("`printf` assigns to a variable with `%n`");
  const plain = !name && text !== undefined && !/^-|%[^s]|%$|\\[^nt]/.test(text) && operands.length === args.length;
  const end = (): Outcome => (plain ? printed(step) : step.done());
  if (!name && !step.frame.stdout) return end();
  const output = text === undefined ? UNKNOWN : formatAll(step, text, rest);
  const target = name && parseTarget(step, textOf(name));
  if (target)
    assign(step, target, output.some((piece) => typeof piece === "string" && piece.includes("\0")) ? UNKNOWN : output);
  if (!name) notePrinted(step, output);
  if (!name) print(step, output);
  return end();
}

/** The format is used again until the arguments run out. */
function formatAll(step: Step, format: string, args: readonly Field[]): Value {
  const listing = /^%s(?:\\n|\\0|\n| )$/.test(format);
  if (args.some(({ value, many }) => many && !(listing && namesOf(value)))) return UNKNOWN;
  const chunks = format.split(/(%[^a-zA-Z%]{0,9}[a-zA-Z%]?)/);
  const output: Value[] = [];
  let next = 0;
  do {
    step.analysis.budget.spendCharacters(format.length + chunks.length * 32);
    for (const [index, chunk] of chunks.entries()) {
      if (index % 2 === 0) output.push(decodeValue(known(chunk), FORMAT_ESCAPE));
      else if (chunk === "%%") output.push(["%"]);
      else {
        const field = args[next++];
        const converted = convert(chunk, field ? printable(step, field) : EMPTY);
        if (!converted) return UNKNOWN;
        output.push(converted);
      }
    }
  } while (next > 0 && next < args.length);
  return concat(output);
}

function convert(directive: string, value: Value): Value | undefined {
  const text = textOf(value);
  if (directive === "%s") return value;
  if (directive === "%b") return decodeValue(value);
  if (directive === "%q" && /^[\w./-]+$/.test(text ?? "")) return value;
  if (directive === "%q" && text !== undefined && /^[\w./ -]+$/.test(text)) return [text.replaceAll(" ", "\\ ")];
  const width = /^%0(\d)d$/.exec(directive)?.[1];
  if (width && text !== undefined && /^(?:0|[1-9]\d{0,15})$/.test(text)) return [text.padStart(Number(width), "0")];
  if (directive === "%d" && /^-?[1-9]\d{0,15}$/.test(text ?? "")) return value;
  return /^%(?:0\d*)?[di]$/.test(directive) ? NUMBER : undefined;
}
