import type { Rule } from "@gatehouse/rule-engine";
import type { FileAccess, Paths } from "../ports.ts";
import type { Finding, Gate, Phrase } from "../types.ts";

const VERBS: Readonly<Record<Finding["effect"], string>> = {
  run: "runs",
  read: "reads",
  write: "writes",
  list: "lists",
  call: "calls",
  connect: "runs",
  network: "runs",
  outside: "runs",
  variable: "gets the secret variable",
  unresolved: "cannot be worked out:",
};

const SUFFIXES: Readonly<Partial<Record<Gate, string>>> = {
  "external-directory": ", outside the project",
  undo: ", which undo cannot keep",
  "self-protection": ", which controls the agent",
};

export const REMARKS: Readonly<Partial<Record<Finding["effect"], string>>> = {
  connect: ", and connects to a host",
  network: " with the network",
  outside: " outside the sandbox",
};

const EXCERPT_LENGTH = 120;

/** The start of a text on one line, for a summary. */
export function excerpt(text: string): string {
  const lineEnd = text.indexOf("\n");
  const end = Math.min(lineEnd < 0 ? text.length : lineEnd, EXCERPT_LENGTH);
  return end < text.length ? `${text.slice(0, end).replace(/[\uD800-\uDBFF]$/, "")}…` : text;
}

export function isAboutFile({ effect }: Pick<Finding, "effect">): boolean {
  return effect === "read" || effect === "write" || effect === "list";
}

export function sentenceOf({ verb, object, remark, aside, more }: Phrase): string {
  return `${verb} ${object}${remark}${more ? ` (and ${more} more)` : ""}${aside ? ` (${aside})` : ""}`;
}

/** A finding's words, whole and in their parts. */
export function phrased(
  verb: string,
  object: string,
  remark = "",
  aside?: string,
): { summary: string; phrase: Phrase } {
  const phrase = aside ? { verb, object, remark, aside } : { verb, object, remark };
  return { summary: sentenceOf(phrase), phrase };
}

/** A preset guesses at secrets by their names. Any other rule of a preset that names files gives its own reason. */
function remarkOn(gate: Gate, { origin, surface, pattern, reason }: Rule): string {
  const guardsSecret = origin === "preset" && surface === "path" && pattern !== "*" && reason === undefined;
  return guardsSecret ? ", which may hold secrets" : (SUFFIXES[gate] ?? "");
}

/** The words for a finding with `typed` in the place of whatever the command made of it. */
export function typedPhrase(finding: Finding, typed: string): Phrase {
  const { gate, effect, rule, phrase } = finding;
  const verb = phrase?.verb ?? VERBS[effect];
  return {
    verb,
    object: excerpt(typed),
    remark: isAboutFile(finding) ? remarkOn(gate, rule) : (REMARKS[effect] ?? ""),
  };
}

/** A rename, or a change of a link's own mode, is judged as a removal is. */
function removalBy(program = ""): string {
  if (/^(?:rm|rmdir|unlink|shred|find)$/.test(program)) return "removes";
  return program === "mv" ? "moves" : /^(?:ch(?:mod|own|grp)|ln)$/.test(program) ? "changes" : "removes or moves";
}

export function filePhrase(gate: Gate, rule: Rule, file: FileAccess, paths: Paths): Phrase {
  const { spelled, resolved } = file.path;
  const shown = paths.display(spelled);
  const target = spelled === resolved ? shown : paths.display(resolved);
  const name = shown === "." ? "the project's folder" : shown;
  const what = target === shown ? name : `${target} (through the link ${shown})`;
  const verb = file.guess ? `may ${file.access}` : file.removes ? removalBy(file.program) : VERBS[file.access];
  const extent = file.reach === "some" ? `files in ${what}` : file.reach ? `${what} and what is in it` : what;
  return { verb, object: extent, remark: remarkOn(gate, rule) };
}
