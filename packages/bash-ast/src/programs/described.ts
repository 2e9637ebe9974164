import type { ProgramAccess, ProgramDescription } from "../effects.ts";
import { applyEntry } from "./apply-entry.ts";
import { startOf, textOf } from "./argument.ts";
import type { Argument } from "./call.ts";
import type { Entry } from "./entry.ts";
import { guessArguments } from "./guess.ts";
import { mayBeOption } from "./options.ts";
import type { Use } from "./use.ts";

function isOption(word: Argument): boolean {
  return startOf(word).startsWith("-") && textOf(word) !== "-";
}

/** Counts clusters, abbreviations and computed words too, since the program's syntax is not known. */
function mayHoldOption(word: Argument, option: string): boolean {
  if (mayBeOption(word)) return true;
  const [name = ""] = startOf(word).split("=", 1);
  if (name === option) return true;
  if (name.startsWith("--")) return name.length > 2 && option.startsWith(name);
  return name.startsWith("-") && option.length === 2 && name.includes(option.slice(1));
}

function applyWrapper(use: Use, args: readonly Argument[], wrapper: ProgramDescription["wrapper"]): void {
  const { valueOptions = [], operands = 0 } = typeof wrapper === "object" ? wrapper : {};
  const entry: Entry = {
    wrapper: true,
    style: "words",
    values: valueOptions.join(" "),
    prepare: () => args,
    operands: [...Array.from({ length: operands }, () => "text" as const), "command"],
  };
  applyEntry(use, { name: use.program, entry });
}

function inFull(given: ProgramDescription | ProgramAccess): ProgramDescription {
  return typeof given === "string" || "length" in given ? { effects: given } : given;
}

/** Describes a call by what the user's `commandEffects` say. Returns false, with nothing done, if that does not hold. */
export function applyDescription(use: Use, description: ProgramDescription, args: readonly Argument[]): boolean {
  const { effects, unlessOption, subcommands, wrapper } = description;
  if (unlessOption?.some((option) => args.some((word) => mayHoldOption(word, option)))) return false;

  const at = args.findIndex((word) => !isOption(word));
  const name = textOf(args[at]);
  const subcommand = name !== undefined && subcommands && Object.hasOwn(subcommands, name) && subcommands[name];
  if (subcommand) {
    use.action?.push(name);
    return applyDescription(use, inFull(subcommand), args.toSpliced(at, 1));
  }
  // A computed word may be any subcommand.
  if (subcommands && at >= 0 && name === undefined) return false;
  if (wrapper) {
    applyWrapper(use, args, wrapper);
    return true;
  }
  if (effects === undefined) return false;

  const kinds = typeof effects === "string" ? [effects] : effects;
  const separator = args.findIndex((word) => textOf(word) === "--");
  args.forEach((word, index) => {
    if (isOption(word) && (separator < 0 || index <= separator)) guessArguments(use, [word], kinds);
    else for (const kind of kinds) use.file(kind, word);
  });
  use.readOnly = kinds.length > 0 && !kinds.includes("write");
  return true;
}
