import { piecesOf, startOf } from "../argument.ts";
import type { Table } from "../entry.ts";
import { guessArguments, guessFile } from "../guess.ts";
import { mayRun } from "../inline-code.ts";
import type { Use } from "../use.ts";

const MOST_LINES = 10_000;
const SHELL_COMMAND = /^[:\d,.$%]{0,40}(?:(?:silent|[erw]|read|write) ?)?!(.*)/;
const FILE_COMMAND = /^[:\d,.$%]{0,40}(?:[eEfrwWx]|wq|read|write|edit|saveas|so|source)!? +(?:>> ?)?([^!\s]\S*)$/;

/** Lines of inserted text are not told from commands, so what is found is only a guess. */
function edit(use: Use): void {
  const { stdin } = use.call;
  const isCommand = (text: string) => text.startsWith("+");
  const given = [
    ...use.values("-c", "--cmd").map((command) => piecesOf(command).join("\n")),
    ...use.operands.map(startOf).flatMap((text) => (isCommand(text) ? text.slice(1) : [])),
  ];
  const lines = [
    ...given.flatMap((text) => text.split(/\n|\| ?/)),
    ...(stdin.kind === "text" ? stdin.text.split("\n") : []),
  ];
  if (lines.length > MOST_LINES) use.cannotTell(`the script has more than ${MOST_LINES} lines`, undefined, "limit");
  for (const line of lines.slice(0, MOST_LINES)) {
    mayRun(use, SHELL_COMMAND.exec(line)?.[1]);
    const file = FILE_COMMAND.exec(line)?.[1];
    if (file) guessFile(use, use.word(file));
  }
  const files = use.operands.filter((operand) => !isCommand(startOf(operand)));
  for (const file of files) use.read(file);
  guessArguments(use, files, ["write"]);
  use.interpreter = true;
}

/** Editors that take a script. */
export const editors: Table = {
  // ed -s f # => reads f; may write f; runs any code; approved alone
  "ed red": { exact: true, flags: "-EGlrsv -q|--quiet|--silent", values: "-p|--prompt", describe: edit },
  // ex -c q f # => reads f; may write f; runs any code; approved alone
  "ex vi vim nvim view rvim vimdiff": {
    exact: true,
    flags: "-bCdeEnNRsZ --clean --headless --not-a-term",
    values: "-cT --cmd",
    guesses: "-iSuUwW",
    describe: edit,
  },
};
