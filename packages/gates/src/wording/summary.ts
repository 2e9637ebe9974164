import type { FileAccess, Paths } from "../ports.ts";
import type { Finding, Gate, Phrase } from "../types.ts";

const VERBS: Readonly<Record<Finding["effect"], string>> = {
  run: "runs",
  read: "reads",
  write: "writes",
  list: "lists",
  call: "calls",
  connect: "connects to a host in",
  network: "runs with the network:",
  outside: "runs outside the sandbox:",
  variable: "gets the secret variable",
  unresolved: "cannot be worked out:",
};

const SUFFIXES: Readonly<Partial<Record<Gate, string>>> = {
  "external-directory": ", outside the project",
  undo: ", which undo cannot keep",
  "self-protection": ", which controls the agent",
};

const EXCERPT_LENGTH = 120;

/** The start of a text on one line, for a summary. */
export function excerpt(text: string): string {
  const lineEnd = text.indexOf("\n");
  const end = Math.min(lineEnd < 0 ? text.length : lineEnd, EXCERPT_LENGTH);
  return end < text.length ? `${text.slice(0, end).replace(/[\uD800-\uDBFF]$/, "")}…` : text;
}

function sentenceOf({ verb, object, remark, more }: Phrase): string {
  return `${verb} ${object}${remark}${more ? ` (and ${more} more)` : ""}`;
}

/** A finding's words, whole and in their parts. */
export function phrased(verb: string, object: string, remark = ""): { summary: string; phrase: Phrase } {
  const phrase = { verb, object, remark };
  return { summary: sentenceOf(phrase), phrase };
}

export function summarize(gate: Gate, effect: Finding["effect"], what: string): string {
  return `${VERBS[effect]} ${what}${SUFFIXES[gate] ?? ""}`;
}

export function summarizeFile(gate: Gate, file: FileAccess, paths: Paths): string {
  const { spelled, resolved } = file.path;
  const shown = paths.display(spelled);
  const target = spelled === resolved ? shown : paths.display(resolved);
  const name = shown === "." ? "the project's folder" : shown;
  const what = target === shown ? name : `${target} (through the link ${shown})`;
  const verb = file.guess ? `may ${file.access}` : file.removes ? "removes or moves" : VERBS[file.access];
  const extent = file.reach === "some" ? `files in ${what}` : file.reach ? `${what} and what is in it` : what;
  return `${verb} ${extent}${SUFFIXES[gate] ?? ""}`;
}
