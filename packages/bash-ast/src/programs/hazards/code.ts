import { UNKNOWN_PATHS } from "../../paths.ts";
import { pathSet } from "../paths.ts";
import type { Use } from "../use.ts";
import { sendCommand, sendScript } from "./sent.ts";
import { sqlDestroys } from "./statements.ts";

const MOST_CALLS = 100;
/** Strings and comments, in most languages. A call that stands in one is only text, as in a script that edits code. */
const TEXT =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'|`[^`]*`|^[ \t]{0,80}(?:#|\/\/).*/gm;
/** In masked code, each string is its number between these marks. */
const MASK = /«(\d+)»/g;

const RUNS =
  /\b(?:system|[pP]open|exec(?:File)?(?:Sync)?|spawn(?:Sync)?|shell_exec|subprocess\.\w{1,20}|check_output|check_call)[( ]((?:[\s[,]{0,40}f?«\d+»){1,40})/g;
/** The calls of `subprocess`, when it is imported under another name. */
const RUNS_BY_ALIAS = /(?<!subprocess\.)\b(?:run|call)\(((?:[\s[,]{0,40}f?«\d+»){1,40})/g;
const REMOVES =
  /(?:\b(rmtree|remove_tree|rm_rf?|rimraf(?:Sync)?)|\b(?:os\.(?:remove|unlink)|(?:rm|unlink|remove)Sync|(?:fs|promises)\.(?:rm|unlink)|File\.delete|FileUtils\.rm(?:_f)?)|(?<![.\w]|def |function )(?:unlink|rm))(?:\(| (?=[«$@]|glob))(?:«(\d+)»(?=[,);]|$))?/gm;
const REMOVES_PATH = /\bPath\(«(\d+)»\)\.unlink\(|\.unlink\((?:missing_ok=True)?\)/g;
const EXECUTES = /\.(?:exec(?:ute(?:script)?)?|query|run)\(\s{0,40}(?:text\()?f?«(\d+)»/g;
const HAZARDOUS = /system|popen|exec|spawn|subprocess|check_|\brm|remove|rimraf|unlink|delete|query|\.run|env/i;
const DUMPS_ENVIRONMENT =
  /\b(?:print|pprint|log|dumps|stringify|puts)\((?:dict\()?(?:os\.environ|process\.env|ENV)[,)]|\bos\.environ\.items\(|\bentries\(process\.env\)/;

function unquote(literal = ""): string {
  const marks = /^(?:"""|''')/.test(literal) ? 3 : 1;
  return literal.slice(marks, -marks).replace(/\\(["'\\])/g, "$1");
}

/** The hazards of inline code: the commands and statements that it runs, and the files that it removes. */
export function readCodeHazards(use: Use, text: string): void {
  const runsBackticks = /^(?:perl|ruby|php)/.test(use.program);
  if (use.context.glimpsed || !(runsBackticks || HAZARDOUS.test(text))) return;
  const literals: string[] = [];
  const code = text.replace(TEXT, (found) => `«${literals.push(found) - 1}»`);
  const literal = (index: string | undefined): string => unquote(literals[Number(index)]);
  const found = (pattern: RegExp): RegExpExecArray[] => [...code.matchAll(pattern)].slice(0, MOST_CALLS);

  for (const [, list = ""] of [
    ...found(RUNS),
    ...(/subprocess (?:as|import) /.test(code) ? found(RUNS_BY_ALIAS) : []),
  ]) {
    // What the language fills in is computed.
    const words = [...list.matchAll(MASK)].map(([, index]) =>
      literal(index).replace(/[$#]?\{\w[^{}]*\}/g, "$computed"),
    );
    if (words.length === 1) sendScript(use, words.join(""), "here");
    else
      sendCommand(
        use,
        words.map((word) => use.word(word)),
        "here",
      );
  }
  for (const each of runsBackticks ? literals.filter((each) => each.startsWith("`")).slice(0, MOST_CALLS) : [])
    sendScript(use, unquote(each), "here");
  // Code that makes a temporary folder is taken to remove that one.
  const makesTemporary = /mk[ds]temp|tempfile|tmpdir/i.test(code);
  const remove = (index: string | undefined, sweeps: boolean): void => {
    const path = index === undefined || /[${]/.test(literal(index)) ? undefined : use.absolute(literal(index));
    if (path !== undefined) use.discard([pathSet(path)], sweeps);
    else if (!makesTemporary) use.discard([UNKNOWN_PATHS], true);
  };
  for (const [, tree, index] of found(REMOVES)) remove(index, tree !== undefined || code.includes("recursive"));
  for (const [, index] of found(REMOVES_PATH)) remove(index, false);
  if (!text.includes(":memory:") && found(EXECUTES).some(([, index]) => sqlDestroys(literal(index)))) use.destroy();
  if (DUMPS_ENVIRONMENT.test(code)) use.reveals ??= "environment";
}
