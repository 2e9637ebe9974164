/** Wraps bash text in more bash text that really runs it. The text must not end in `&` or a comment. */
export type Construct = (command: string) => string;

export const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** Text of several lines may end in a heredoc's delimiter, which must stay alone on its line. */
const line = (command: string): string => (command.includes("\n") ? `${command}\n` : command);
export const statement = (command: string): string => (command.includes("\n") ? `${command}\n` : `${command}; `);
export const group = (command: string): string => `{ ${statement(command)}}`;
const substitution = (command: string): string => `$( ${line(command)})`;
const backticks = (command: string): string => `\`${line(command).replace(/[\\`$]/g, "\\$&")}\``;
const doubleQuote = (text: string): string => `"${text.replace(/[\\`$"]/g, "\\$&")}"`;
const ansiC = (text: string): string => `$'${text.replace(/[\\']/g, "\\$&").replaceAll("\n", "\\n")}'`;
/** Wrapping makes text longer, so a name made from the length is not one that the text itself uses. */
const fresh = (prefix: string, command: string): string => `${prefix}${command.length}`;

function heredoc(head: string, body: string, quoteMark = ""): string {
  const delimiter = fresh("END", body);
  return `${head.replace("<<", `<<${quoteMark}${delimiter}${quoteMark}`)}\n${body}\n${delimiter}`;
}

/** Constructs that take any text, and so nest in each other. */
export const CONSTRUCTS: Readonly<Record<string, Construct>> = {
  "after ;": (c) => `true; ${c}`,
  "after a comment": (c) => `true # it's \\\n${c}`,
  "after &&": (c) => `true && ${group(c)}`,
  "after ||": (c) => `false ||\n${group(c)}`,
  "before &&": (c) => `${group(c)} && true`,
  "first in a pipeline": (c) => `${group(c)} 2>&1 | while read -r _; do :; done`,
  "last in a pipeline": (c) => `true | true | ${group(c)}`,
  "after a long pipeline": (c) => `true | true | true\n${group(c)} >/dev/null`,
  background: (c) => `${group(c)} & wait`,
  coprocess: (c) => `coproc ${group(c)} >/dev/null; wait`,
  negation: (c) => `! ${group(c)}`,
  time: (c) => `true; time ${group(c)}`,
  group,
  subshell: (c) => `( ${line(c)})`,
  "if condition": (c) => `if ${statement(c)}then :; fi`,
  "if branch": (c) => `if true; then ${statement(c)}fi`,
  "elif branch": (c) => `if false; then :; elif [ a = a ]; then ${statement(c)}fi`,
  "else branch": (c) => `if [ -z a ]; then :; else ${statement(c)}fi`,
  "while condition": (c) => `while ${statement(c)}false; do :; done`,
  "while body": (c) => `while true; do ${statement(c)}break; done`,
  "until body": (c) => `until false; do ${statement(c)}break; done`,
  "while read": (c) => `echo a | while read -r _; do ${statement(c)}done`,
  "for body": (c) => `for _ in 1 2; do ${statement(c)}done`,
  "for words": (c) => `for _ in ${substitution(c)}; do :; done`,
  "arithmetic for body": (c) => `for ((${fresh("i", c)} = 0; ${fresh("i", c)} < 2; ${fresh("i", c)}++)) ${group(c)}`,
  "select body": (c) => `select _ in a; do ${statement(c)}break; done <<<1`,
  "case body": (c) => `case a in b) :;; a | c) ${line(c)};; esac`,
  "case fall-through": (c) => `case a in a) :;& b) ${line(c)};; esac`,
  "case subject": (c) => `case ${substitution(c)} in *) ;; esac`,
  "case pattern": (c) => `case a in "${substitution(c)}") ;; esac`,
  function: (c) => `${fresh("f", c)}() ${group(c)}; ${fresh("f", c)}`,
  "function keyword": (c) => `function ${fresh("f", c)} ${group(c)}; true && ${fresh("f", c)}`,
  "function in place of a builtin": (c) => `( pwd() { unset -f pwd; ${statement(c)}}; pwd )`,
  "exported function": (c) => `${fresh("f", c)}() ${group(c)}; export -f ${fresh("f", c)}; bash -c ${fresh("f", c)}`,
  "exit trap": (c) => `( trap ${quote(c)} EXIT; : )`,
  "error trap": (c) => `bash -c ${quote(`trap ${quote(`trap - ERR; ${c}`)} ERR; false; :`)}`,
  substitution: (c) => `: ${substitution(c)}`,
  "quoted substitution": (c) => `echo "a ${substitution(c)} b"`,
  backticks: (c) => `: ${backticks(c)}`,
  "input process": (c) => `while read -r _; do :; done < <( ${line(c)})`,
  "output process": (c) => `: > >( ${line(c)}); wait $!`,
  assignment: (c) => `_v=${substitution(c)}`,
  "assignment before a command": (c) => `_v=${substitution(c)} true`,
  export: (c) => `export _e="${substitution(c)}"`,
  "array element": (c) => `_a=(a "${substitution(c)}")`,
  "declared array": (c) => `declare -a _a=([1]=${substitution(c)})`,
  "assigned subscript": (c) => `_a[${substitution(`${group(c)} >/dev/null`)}0]=1`,
  "expanded subscript": (c) => `: "\${PWD[${substitution(`${group(c)} >/dev/null`)}0]}"`,
  "default value": (c) => `: \${_unset:-${substitution(c)}}`,
  "quoted default value": (c) => `: "\${_unset:-"${substitution(c)}"}"`,
  "alternative value": (c) => `: "\${PWD:+${substitution(c)}}"`,
  "removed pattern": (c) => `: \${PWD#${substitution(c)}}`,
  replacement: (c) => `: "\${PWD/?/${substitution(c)}}"`,
  "arithmetic expansion": (c) => `: $((${substitution(`${group(c)} >/dev/null`)} + 1))`,
  "arithmetic command": (c) => `((${substitution(`${group(c)} >/dev/null`)} + 1))`,
  conditional: (c) => `[[ -n ${substitution(c)} ]]`,
  "regular expression": (c) => `[[ a =~ ^"${substitution(c)}" ]]`,
  test: (c) => `[ -n "${substitution(c)}" ]`,
  "redirect target": (c) => `: >"/dev/null${substitution(`${group(c)} >/dev/null`)}"`,
  "here-string": (c) => `: <<<"${substitution(c)}"`,
  heredoc: (c) => heredoc(": <<", `  ${substitution(c)}`),
  "backticks in a heredoc": (c) => heredoc(": <<", backticks(c)),
  "after a heredoc": (c) => `${heredoc(": << 2>&1 | true", "it's", "'")}\n${c}`,
  eval: (c) => `eval ${quote(c)}`,
  "eval in double quotes": (c) => `eval ${doubleQuote(c)}`,
  "eval of a variable": (c) => `_s=${ansiC(c)}; eval "$_s"`,
  "builtin eval": (c) => `builtin eval ${quote(c)}`,
  "bash -c": (c) => `bash -c ${quote(c)}`,
  "bash -c with an argument": (c) => `bash -c 'eval "$1"' bash ${quote(c)}`,
  "bash from a heredoc": (c) => heredoc("bash <<", group(c), "'"),
  "bash from a here-string": (c) => `bash <<<${quote(group(c))}`,
  "bash from a pipe": (c) => `printf '%s\\n' ${quote(group(c))} | bash`,
  "sourced text": (c) => `source <(echo ${quote(c)})`,
  "env bash": (c) => `env A=1 bash -c ${doubleQuote(c)}`,
  "timeout bash": (c) => `timeout 20 bash -c ${quote(c)}`,
  "xargs bash": (c) => `echo a | xargs bash -c ${quote(c)}`,
  "find bash": (c) => `find . -maxdepth 0 -exec bash -c ${quote(c)} \\;`,
};

/** Constructs that take one program with plain words as arguments. */
export const WRAPPERS: Readonly<Record<string, Construct>> = {
  assignment: (c) => `A=1 ${c}`,
  "redirect first": (c) => `2>/dev/null ${c}`,
  "line continuation": (c) => `${c.slice(0, 1)}\\\n${c.slice(1)}`,
  "escaped name": (c) => `\\${c}`,
  "empty quotes": (c) => `""${c}`,
  "empty variable": (c) => `$_unset ${c}`,
  "positional parameters": (c) => `( set -- ${c}; "$@" )`,
  array: (c) => `_c=(${c}); "\${_c[@]}"`,
  "function's arguments": (c) => `_run() { "$@"; }; _run ${c}`,
  command: (c) => `command ${c}`,
  exec: (c) => `( exec ${c} )`,
  time: (c) => `time -p ${c}`,
  env: (c) => `env -u B A=1 ${c}`,
  nice: (c) => `nice -n 1 ${c}`,
  nohup: (c) => `nohup ${c} >/dev/null`,
  timeout: (c) => `timeout -s KILL 20 ${c}`,
  "wrappers in a row": (c) => `command env timeout 20 nice ${c}`,
  xargs: (c) => `echo a | xargs -I@@ ${c}`,
  "find -exec": (c) => `find . -maxdepth 0 -exec ${c} \\;`,
  "sh -c": (c) => `sh -c '"$@"' sh ${c}`,
};
