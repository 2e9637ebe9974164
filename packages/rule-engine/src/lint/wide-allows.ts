import { show } from "../config/wording.ts";
import { isCatchAll } from "../match/glob.ts";
import { PATH_SURFACES } from "../surfaces.ts";
import type { Problem, Rule } from "../types.ts";
import { warning } from "./warning.ts";

const INTERPRETER =
  /^(?:(?:python|pypy|ruby|perl|php|lua)[\d.]*|node|nodejs|deno|bun|tsx|ts-node|Rscript|osascript|pwsh|powershell|(?:ba|z|da|k|fi)?sh|source|\.)$/;
const CODE_OPTION = /^(?:-[cemprE]|--eval|run|eval)$/;
const RUNNER =
  /^(?:npx|bunx|uvx|pnpx|(?:npm|pnpm|yarn|bundle) exec|(?:pnpm|yarn) dlx|(?:uv|poetry|pipx|pipenv|conda) run|docker (?:run|exec))$/;

function commandWarning(pattern: string): [why: string, fix: string] | undefined {
  if (/^[*?]/.test(pattern))
    return ["any program that is given such arguments", "Start the pattern with the program's name"];
  const head = /^([^*?]*?) ?\*+$/.exec(pattern)?.[1];
  if (head === undefined) return undefined;
  const [path = "", option, ...rest] = head.split(" ");
  const program = path.slice(path.lastIndexOf("/") + 1);
  const runsCode = INTERPRETER.test(program) && !rest.length && (option === undefined || CODE_OPTION.test(option));
  if (runsCode || RUNNER.test(head))
    return ["any code at all", `Name what it may run, as in ${show(`${head} NAME *`)}`];
  if (option === undefined && /\w\*+$/.test(pattern))
    return [`every program whose name starts with ${show(head)}`, `Use ${show(`${head} *`)}`];
  return undefined;
}

function pathWarning(pattern: string): [why: string, fix: string] | undefined {
  const folder = /^((?:~|\$HOME|\/)[^*?]*\w)\*+$/.exec(pattern)?.[1];
  return folder
    ? [`every path that starts with ${show(folder)}, in other folders too`, `Use ${show(`${folder}/*`)}`]
    : undefined;
}

export function widerThanItLooks(rule: Rule): Problem[] {
  const { surface, pattern, action } = rule;
  if (action !== "allow" || isCatchAll(pattern)) return [];
  const found = surface === "bash" ? commandWarning(pattern) : PATH_SURFACES.includes(surface) && pathWarning(pattern);
  return found ? [warning(rule, "wide-allow", `${show(pattern)} allows ${found[0]}`, found[1])] : [];
}
