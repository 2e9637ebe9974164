import type { Shell } from "../../effects.ts";
import type { Parameter, Redirect, SyntaxNode, Word } from "../../syntax/tree.ts";
import type { Budget } from "../limits.ts";
import { ANY_BASH, BASH_AND_ZSH, type Support, supports } from "./dialect.ts";

type Construct = readonly [what: string, support: Support];

export const readsAllSyntax = (shell: Shell): boolean => supports(shell, { bash: 501 });

/** What the node is called, if the shell would read it otherwise than the interpreter does. `text` is its source. */
export function syntaxDifference(shell: Shell, node: SyntaxNode, text: string, budget: Budget): string | undefined {
  if (readsAllSyntax(shell)) return undefined;
  const typed = text.slice(node.span.start, node.span.end);
  if (node.kind === "word") budget.spendCharacters(typed.length);
  if (shell.name === "unknown") return isPlain(node, typed) ? undefined : "this";
  if (node.kind === "command-substitution" && !supports(shell, { bash: 400, zsh: true }) && typed.startsWith("$(")) {
    const end = countedEnd(text, node.span.start + 2, budget);
    if (end !== undefined && end !== node.span.end) return "a lone `)` or quote inside `$(…)`";
  }
  const lacking = constructsOf(node, typed).find(([, support]) => !supports(shell, support));
  if (lacking) return lacking[0];
  return shell.name === "zsh" ? zshDifference(node, text) : shell.name === "sh" ? shDifference(node) : undefined;
}

function constructsOf(node: SyntaxNode, typed: string): Construct[] {
  const when = (holds: unknown, what: string, support: Support): Construct[] => (holds ? [[what, support]] : []);
  switch (node.kind) {
    case "conditional":
      return [
        ["`[[ … ]]`", BASH_AND_ZSH],
        ...when(
          node.words.some((word) => bare(word) === "-v"),
          "`-v`",
          { bash: 402, zsh: true },
        ),
        ...when(
          node.words.some((word) => /.\(|\(./.test(bare(word))),
          "a group in a pattern",
          { bash: 401 },
        ),
      ];
    case "arithmetic-command":
    case "arithmetic-for":
      return [["`(( … ))`", BASH_AND_ZSH]];
    case "arithmetic":
      return when(typed.startsWith("$["), "`$[…]`", BASH_AND_ZSH);
    case "for":
      return when(node.select || typed.endsWith("}"), "this loop", BASH_AND_ZSH);
    case "function":
      return when(/^function\s/.test(typed), "`function`", BASH_AND_ZSH);
    case "background":
      return when(/^coproc\s/.test(typed), "`coproc`", { bash: 400 });
    case "pipeline":
      return when(node.timed && node.stages[0]?.kind !== "simple", "`time`", BASH_AND_ZSH);
    case "case":
      return node.items.flatMap(({ terminator }) =>
        when(terminator !== ";;", `\`${terminator}\``, terminator === ";&" ? { bash: 400, zsh: true } : { bash: 400 }),
      );
    case "array":
      return [
        ["an array", BASH_AND_ZSH],
        ...when(
          node.elements.some(({ index }) => index),
          "a subscript",
          ANY_BASH,
        ),
      ];
    case "assignment":
      return [...when(node.append, "`+=`", BASH_AND_ZSH), ...subscriptOf(node.index)];
    case "process-substitution":
      return [["`<(…)`", BASH_AND_ZSH]];
    case "redirect":
      return redirectConstructs(node, typed);
    case "parameter":
      return parameterConstructs(node);
    case "word":
      return wordConstructs(node, typed);
    default:
      return [];
  }
}

/** The unquoted text of a word, with a NUL for each other part. */
function bare({ parts }: Word): string {
  return parts.map((part) => (part.kind === "literal" && !part.quoted ? part.text : "\0")).join("");
}

function subscriptOf(index: Word | undefined): Construct[] {
  if (!index) return [];
  if (/^[@*]$/.test(bare(index))) return [["an array", BASH_AND_ZSH]];
  return [/^\s*-/.test(bare(index)) ? ["a negative subscript", { bash: 403 }] : ["a subscript", ANY_BASH]];
}

function redirectConstructs({ operator, descriptor = "", target }: Redirect, typed: string): Construct[] {
  if (typed === "|&" || operator === "&>>")
    return [[`\`${typed === "|&" ? typed : operator}\``, { bash: 400, zsh: true }]];
  if (descriptor.startsWith("{")) return [["a named descriptor", { bash: 401, zsh: true }]];
  if (descriptor.length > 1) return [["a descriptor above 9", ANY_BASH]];
  const toFile = operator === ">&" && !/^[\d-]$/.test(bare(target));
  return operator === "&>" || operator === "<<<" || toFile ? [[`\`${operator}\``, BASH_AND_ZSH]] : [];
}

function parameterConstructs({ prefix, index, operator = "", operands, quoted }: Parameter): Construct[] {
  const [first, second] = operands;
  const found = subscriptOf(index);
  if (prefix === "!") found.push(["`${!…}`", ANY_BASH]);
  if (/^[\^,~]/.test(operator)) found.push([`\`\${…${operator}}\``, { bash: 400 }]);
  if (operator === "@" && first) found.push(["`${…@…}`", { bash: /[UuLKk]/.test(bare(first)) ? 501 : 404 }]);
  if (operator === ":" || operator.startsWith("/")) found.push([`\`\${…${operator}…}\``, BASH_AND_ZSH]);
  const [length] = operator === ":" ? (second?.parts ?? []) : [];
  if (length?.kind === "literal" && /^[\s(]*-/.test(length.text))
    found.push(["a negative length", { bash: 402, zsh: true }]);
  if (operator.startsWith("/") && quoted && second?.parts.some((part) => "quoted" in part && part.quoted))
    found.push(["quotes in a replacement", { bash: 403 }]);
  return found;
}

function wordConstructs(word: Word, typed: string): Construct[] {
  const found: Construct[] = [];
  const text = bare(word);
  // Only quotes outside other quotes count: `"a$"` and `'a$'` hold none.
  const quotes = /\$['"]/.test(typed)
    ? (typed.match(/\$'(?:[^'\\]|\\.)*|\$"|\\.|'[^']*'|"(?:[^"\\]|\\.)*"/gs) ?? [])
    : [];
  for (const quote of quotes) {
    if (quote === '$"') found.push(['`$"…"`', ANY_BASH]);
    else if (/^\$'.*\\[uU]/s.test(quote)) found.push(["`$'\\u…'`", { bash: 402, zsh: true }]);
    else if (quote.startsWith("$'")) found.push(["`$'…'`", /\\(?:c|x\{)/.test(quote) ? ANY_BASH : BASH_AND_ZSH]);
  }
  if (/\{(?:-?0\d+\.\.|-?\d+\.\.-?0\d|-?\w+\.\.-?\w+\.\.)/.test(text)) found.push(["this `{…..…}`", { bash: 400 }]);
  if (/^~[-+\d]/.test(text)) found.push(["this `~`", ANY_BASH]);
  if (text.includes("[^")) found.push(["`[^…]`", BASH_AND_ZSH]);
  return found;
}

function shDifference(node: SyntaxNode): string | undefined {
  // Only bash expands braces there.
  const braced = node.kind === "redirect" && !node.operator.startsWith("<<") && bare(node.target).includes("{");
  return braced ? "braces in a redirect" : undefined;
}

/** What bash takes for plain text, and zsh for syntax. */
function zshDifference(node: SyntaxNode, text: string): string | undefined {
  if (node.kind === "parameter") {
    const [offset] = node.operator === ":" ? (node.operands[0]?.parts ?? []) : [];
    if (offset?.kind === "literal" && /^[A-Za-z&]/.test(offset.text)) return "a modifier such as `:h`";
    if (text[node.span.start + 1] === "{") return undefined;
    const next = text.slice(node.span.end, node.span.end + 3);
    if (/^:(?:[gfFwW]+[aAcehlPqQrstu&]|[gfFwW]{2}|[aAcehlPqQrstu&])/.test(next)) return "a modifier such as `:h`";
    const goesOn =
      next.startsWith("[") || (node.name === "#" && /^[\w@*]/.test(next)) || /^\d\d/.test(node.name + next);
    return goesOn ? "the text right after this variable" : undefined;
  }
  if (node.kind === "literal")
    return /(?<!\\)\$[=~^+]+[\w@*]/.test(literalSource(node, text)) ? "`$=`, `$~`, `$^` or `$+`" : undefined;
  if (node.kind === "redirect") {
    const odd = node.operator === "<" ? /^\d*-\d*$/ : /^!/;
    return !node.operator.startsWith("<<") && odd.test(bare(node.target)) ? "this redirect" : undefined;
  }
  if (node.kind === "function")
    return /^(?:chpwd|zshexit|TRAP\w+|command_not_found_handler|zsh_directory_name)$/.test(node.name)
      ? "this function's name"
      : undefined;
  if (node.kind === "simple") {
    const words = node.words.map(bare);
    if (words[0]?.startsWith("{") || words.includes("}")) return "a brace";
    return words.length + node.assignments.length === 0 && node.redirects.length > 1
      ? "redirects with no command"
      : undefined;
  }
  if (node.kind !== "word") return undefined;
  const word = bare(node);
  if (/^=[\w./\0]/.test(word)) return "a word that starts with `=`";
  if (word.includes("***/")) return "`***/`";
  return /\{(?!-?\d+\.\.-?\d+\})(?![a-z]\.\.[a-z]\})[^{},]{1,40}\.\.[^{},]{1,40}\}/.test(word)
    ? "this `{…..…}`"
    : undefined;
}

/** The source of a literal, unless it stands in single quotes or a heredoc that expands nothing. */
function literalSource({ span, quoted }: Extract<SyntaxNode, { kind: "literal" }>, text: string): string {
  const typed = text.slice(span.start, span.end);
  return quoted && text[span.start - 1] === "'" && !typed.includes("'") ? "" : typed;
}

/**
 * Where bash 3.2 ends a `$(…)`: it counts quotes and parentheses, also in heredocs and `case`. Undefined if it finds
 * no end, which is a syntax error, so that nothing more runs.
 */
function countedEnd(text: string, start: number, budget: Budget): number | undefined {
  const closers = [")"];
  let position = start;
  for (; position < text.length && closers.length > 0; position++) {
    const [char, closer] = [text.charAt(position), closers.at(-1)];
    if (char === closer) closers.pop();
    else if (closer === "'") continue;
    else if (char === "\\") position++;
    else if (closer === "`") continue;
    else if (char === "`" || (closer === ")" && /['"]/.test(char))) closers.push(char);
    else if (char === "(" && (closer === ")" || text[position - 1] === "$")) closers.push(")");
  }
  budget.spendCharacters(position - start);
  return closers.length === 0 ? position : undefined;
}

/** What fish, csh, ksh and their like all read alike: words, simple quotes, pipes and `&&`. */
function isPlain(node: SyntaxNode, typed: string): boolean {
  switch (node.kind) {
    case "list":
    case "and-or":
    case "simple":
    case "literal":
    case "unparsed":
      return true;
    case "pipeline":
      return !node.negated && !node.timed;
    case "redirect":
      return /^(?:2?>>?|<|2>&1$)(?![<>&|])/.test(typed);
    case "word":
      return /^(?:'[^'\\!\n]*'|"[^"\\!\n$`]*"|(?:~\/|(?!=))(?:[\w./:=+-]|(?<=.)[~@]|\*(?!\*))+)$/.test(typed);
    default:
      return false;
  }
}
