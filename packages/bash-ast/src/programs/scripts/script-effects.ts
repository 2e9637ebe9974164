/** What a sed or awk script does besides printing. `undefined` in a list is a name that the script computes. */
export interface ScriptEffects {
  reads: (string | undefined)[];
  writes: (string | undefined)[];
  /** Shell commands. */
  runs: (string | undefined)[];
  /** It looks at the environment. */
  environment: boolean;
  /** False if the reader lost its way, so that the lists may lack something. */
  understood: boolean;
}

export function noEffects(): ScriptEffects {
  return { reads: [], writes: [], runs: [], environment: false, understood: true };
}

/** The index after the bracket expression that opens at `from`, or -1 if it does not close on its line. */
function skipBracket(script: string, from: number, escapes: boolean): number {
  let at = from + 1;
  if (script[at] === "^") at++;
  if (script[at] === "]") at++;
  let inClass = "";
  for (; at < script.length && script[at] !== "\n"; at++) {
    const pair = script.slice(at, at + 2);
    if (inClass) {
      if (pair !== `${inClass}]`) continue;
      inClass = "";
      at++;
    } else if (pair === "[:" || pair === "[." || pair === "[=") inClass = script.charAt(++at);
    else if (escapes && script[at] === "\\") at++;
    else if (script[at] === "]") return at + 1;
  }
  return -1;
}

/**
 * The index after the next `delimiter` that is not escaped, or -1 if the line has none. In a regular expression,
 * brackets hide the delimiter; awk reads backslashes inside them, and sed does not.
 */
export function skipDelimited(script: string, from: number, delimiter: string, regex?: "sed" | "awk"): number {
  let at = from;
  while (at >= 0 && at < script.length && script[at] !== "\n") {
    if (script[at] === delimiter) return at + 1;
    if (script[at] === "\\") at += 2;
    else if (regex && script[at] === "[") at = skipBracket(script, at, regex === "awk");
    else at++;
  }
  return -1;
}
