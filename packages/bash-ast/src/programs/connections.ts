// The hosts that a call names. What it needs of a sandbox is worked out from the same reading, in `needs.ts`.
import { type Endpoint, endpointsOf, mayChangeHost, scpAuthority } from "../addresses.ts";
import type { ConnectEffect } from "../effects.ts";
import { dropStart, piecesOf, splitAssignment, startOf, textOf } from "./argument.ts";
import type { Argument } from "./call.ts";
import type { Entry } from "./entry.ts";
import { isUrl } from "./paths.ts";
import type { Use } from "./use.ts";

type Details = Pick<ConnectEffect, "port" | "guess">;

const isAnyText = (word: Argument): boolean => word.kind === "unknown" && !word.token;
/** Unquoted, it may be several words, and any of them an address. */
const maySplit = (word: Argument): boolean => word.kind === "unknown" && word.many && !word.token;

function record(
  use: Use,
  { span }: Pick<Argument, "span">,
  endpoints: readonly Endpoint[],
  guess?: Details["guess"],
): void {
  for (const endpoint of endpoints)
    if (!guess || endpoint.host !== undefined)
      use.connections.push({ kind: "connect", span, ...endpoint, program: use.program, ...(guess && { guess }) });
}

/** The word is a URL or a host. `port` is the one that is used if it names none. */
export function connect(use: Use, word: Argument, { port, guess }: Details = {}): void {
  if (textOf(word) === "") return;
  const pieces = piecesOf(word);
  const strays = isAnyText(word) && mayChangeHost(pieces);
  record(use, word, [...endpointsOf(pieces, port), ...(strays ? [{}] : [])], guess);
}

/** The call takes its hosts from somewhere that is not read. */
export function connectAnywhere(use: Use, from: Argument): void {
  record(use, from, [{}]);
}

/** The word is a URL, a `user@host:path` or something local, as a remote of git or an operand of scp is. */
export function connectToRemote(use: Use, word: Argument, port = 22): void {
  const start = startOf(word);
  if (use.isAbsolute(start)) return;
  const authority = scpAuthority(start);
  if (isUrl(start)) connect(use, word);
  else if (authority !== undefined) record(use, word, endpointsOf([authority], port));
  else if (isAnyText(word) && !start.includes("/")) connectAnywhere(use, word);
}

/** A word of a program whose addresses are not described counts if it is plainly one. */
export function guessAddress(use: Use, word: Argument, guess: Details["guess"] = "operand"): void {
  const start = startOf(word);
  const authority = guess === "operand" && start.startsWith("git@") ? scpAuthority(start) : undefined;
  if (authority !== undefined) record(use, word, endpointsOf([authority], 22), guess);
  else if (isUrl(start)) connect(use, word, { guess });
}

/** `a.example,b.example`, as `ssh -J` takes it. */
export function connectToEach(use: Use, list: Argument): void {
  const items = textOf(list)?.split(",");
  if (!items) connect(use, list);
  for (const item of items ?? []) if (item !== "none") connect(use, { ...use.word(item), span: list.span });
}

/** The hosts in the `-o` settings of ssh and its kin. */
export function connectBySettings(use: Use): void {
  for (const setting of use.values("-o")) {
    const name = /^\s*(?:hostname|proxyjump)[=\s]+/i.exec(startOf(setting));
    if (name) connectToEach(use, dropStart(setting, name[0].length));
  }
}

export function portOf(use: Use, { option, usual }: NonNullable<Entry["port"]> = {}): number | undefined {
  const given = option === "operand" ? use.operands[1] : option && use.value(option);
  if (!given) return usual;
  return /^\d{1,5}$/.test(textOf(given) ?? "") ? Number(textOf(given)) : undefined;
}

/** The bare words and numbers that follow an option and may be its value, if the call has one that is not known. */
function doubtfulOperands({ unknownOptions, operands, call: { args } }: Use): Set<Argument> {
  if (unknownOptions === 0) return new Set();
  const afterOptions = new Set(args.filter((_, at) => textOf(args[at - 1])?.startsWith("-")));
  const isBare = (word: Argument): boolean => /^(?:[a-z][\w-]*|\d{1,6}(?:\.\d+)?)$/i.test(textOf(word) ?? "");
  const doubtful = operands.filter((word) => afterOptions.has(word) && isBare(word));
  return new Set(doubtful.length < operands.length ? doubtful : []);
}

/** Records the operands that `addressOperands` passes over as likelier the values of options. */
export function guessDoubtful(use: Use): void {
  for (const word of doubtfulOperands(use)) connect(use, word, { guess: "value" });
}

/** The operands that an entry calls addresses. */
export function addressOperands(use: Use, hosts: Entry["hosts"]): readonly Argument[] {
  if (hosts === "dotted") return use.operands.filter((word) => /^[^+.]*\.|^@/.test(textOf(word) ?? "."));
  const doubtful = doubtfulOperands(use);
  const words = use.operands.filter((word) => !doubtful.has(word));
  if (hosts === "image")
    return words.slice(0, 1).filter((word) => /^(?:localhost|[^/]*[.:][^/]*)\//.test(startOf(word)));
  return hosts === "first" ? words.slice(0, 1) : hosts ? words : [];
}

/** The values of an entry's `hostOptions`. Where options are not declared, they are found by their spelling. */
export function optionHosts(use: Use, hostOptions: Entry["hostOptions"]): Argument[] {
  if (!hostOptions) return [];
  const names = hostOptions.split(" ");
  if (use.has(...names)) return use.values(...names);
  return use.call.args.flatMap((word, index, args) => {
    if (use.unknownOptions === 0) return [];
    if (names.includes(textOf(word) ?? "")) return args[index + 1] ?? [];
    const glued = names
      .map((name) => (name.length > 2 ? `${name}=` : name))
      .find((name) => startOf(word).startsWith(name));
    return glued === undefined ? [] : dropStart(word, glued.length);
  });
}

/** What the entry of the program, or of one subcommand, says of where the call connects to. */
export function applyHosts(use: Use, { hosts, hostOptions, port }: Entry): void {
  if (hosts) for (const word of addressOperands(use, hosts)) connect(use, word, { port: portOf(use, port) });
  if (hosts === "all") connectIfSplit(use);
  if (hosts === "all" || hosts === "first") guessDoubtful(use);
  for (const value of optionHosts(use, hostOptions)) if (!use.isAbsolute(startOf(value))) connectToEach(use, value);
}

/** For a program that takes any number of addresses. */
export function connectIfSplit(use: Use): void {
  const word = use.call.args.find(maySplit);
  if (word) connectAnywhere(use, word);
}

/** A package manager takes a URL in many places: `--registry=URL`, `name@URL`, `name @ URL`. */
function guessSources(use: Use): void {
  for (const word of use.call.args) {
    const named = /^(?:@?[\w./[\],-]{1,200} ?@ ?|-[a-z])(?=[\w+]+:\/\/)/i.exec(startOf(word))?.[0];
    const value = startOf(word).startsWith("-") ? splitAssignment(word)?.value : undefined;
    guessAddress(use, named ? dropStart(word, named.length) : (value ?? word));
  }
}

/** Each host and port of a described call, once. */
export function connectionsOf(use: Use): readonly ConnectEffect[] {
  if (use.needs === "network" && !use.connections.some(({ guess }) => !guess)) guessSources(use);
  if (use.connections.length < 2) return use.connections;
  const distinct = new Map<string, ConnectEffect>();
  for (const effect of use.connections) {
    const key = `${effect.host} ${effect.port}`;
    const earlier = distinct.get(key);
    if (!earlier || (earlier.guess && !effect.guess)) distinct.set(key, effect);
  }
  return [...distinct.values()];
}
