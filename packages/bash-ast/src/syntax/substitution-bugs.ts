import type { Token } from "./tokens.ts";

const ENDS_LIST = new Set(["\n", "then", "elif", "else", "fi", "do", "done", "esac", ";;", ";&", ";;&", ")", "}"]);

/** Bash 5.2 prints the commands of a `$(…)` and parses them again. This says why that would change them, if it would. */
export function substitutionBug(tokens: readonly Token[]): string | undefined {
  if (timesCompound(tokens)) return "bash 5.2 does not see `time` as a keyword right after `$(`";
  if (hasSemicolonAfterHeredoc(tokens)) return "bash 5.2 may drop a `;` after a heredoc in `$(…)`; use a newline";
  return undefined;
}

function timesCompound([first, second]: readonly Token[]): boolean {
  if (first?.type !== "time" || !second) return false;
  return second.type !== "command" || second.command.kind !== "simple";
}

function hasSemicolonAfterHeredoc(tokens: readonly Token[]): boolean {
  const heredoc = tokens.findIndex(hasHeredoc);
  if (heredoc < 0) return false;
  return tokens.some(
    (token, index) => index > heredoc && token.type === ";" && !ENDS_LIST.has(tokens[index + 1]?.type ?? ")"),
  );
}

function hasHeredoc(token: Token): boolean {
  const owner = token.type === "command" ? token.command : token;
  return "redirects" in owner && owner.redirects.some(({ operator }) => operator === "<<" || operator === "<<-");
}
