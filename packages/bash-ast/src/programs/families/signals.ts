import type { CommandOption } from "../../effects.ts";
import { piecesOf, startOf, textOf } from "../argument.ts";
import type { Use } from "../use.ts";

/** The signals that have the same number on Linux and macOS. */
const NUMBERS: Readonly<Record<string, string>> = { HUP: "1", INT: "2", QUIT: "3", ABRT: "6", KILL: "9", TERM: "15" };
/** `pkill -s` names a session, and its `-n` the newest process. */
const TAKES_SIGNAL: Readonly<Record<string, readonly string[]>> = {
  kill: ["-s", "-n", "--signal"],
  killall: ["-s", "--signal"],
  pkill: ["--signal"],
};

function spellings(signal: string): string[] {
  const bare = signal.toUpperCase().replace(/^SIG/, "");
  const name = Object.keys(NUMBERS).find((each) => NUMBERS[each] === bare) ?? bare;
  const number = Object.hasOwn(NUMBERS, name) ? (NUMBERS[name] ?? []) : [];
  return [...new Set([signal, name, `SIG${name}`, name.toLowerCase()].concat(number))];
}

/** Gives the signal all its spellings, so that a rule for `kill -9` meets `kill -KILL` and `kill -s KILL`. */
export function readSignal(use: Use): void {
  const names = TAKES_SIGNAL[use.program] ?? [];
  const options: CommandOption[] = [];
  const rest = [...use.call.args];
  for (let word = rest[0]; word; word = rest[0]) {
    const text = textOf(word) ?? "";
    // After its signal, `kill` takes a negative number for a process group.
    if (!/^-./.test(text) || (use.program === "kill" && options.length > 0)) break;
    rest.shift();
    if (text === "--") break;
    const next = names.includes(text) ? rest.shift() : undefined;
    const signal =
      textOf(next) ?? /^(?:--signal=(.+)|-(\d+|[A-Z]{3,}\d?|kill|sig\w+))$/.exec(text)?.slice(1).find(Boolean);
    if (signal !== undefined) {
      const all = spellings(signal);
      options.push({ names: all.map((each) => `-${each}`) }, ...all.map((each) => ({ names, value: [each] })));
    } else if (next) options.push({ names, value: piecesOf(next) });
    else
      for (const name of /^-\w+$/.test(text) ? text.slice(1) : [text.slice(1)]) options.push({ names: [`-${name}`] });
  }
  use.command.restate(options, rest);
  use.command.uncertain ||= rest.some((word) => word.kind === "unknown" && startOf(word).startsWith("-"));
}
