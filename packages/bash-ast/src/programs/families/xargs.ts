import { joinWords, pathsArgument, startOf, substitute, textArgument, textOf, unknownArgument } from "../argument.ts";
import type { Argument, Stream } from "../call.ts";
import type { Table } from "../entry.ts";
import { NO_INPUT, type Use } from "../use.ts";

/** Past this many known items, they count as unknown. */
const MOST_ITEMS = 200;

/** The items of a stream as arguments. With `many`, one argument may stand for several. */
function itemsOf(use: Use, stream: Stream, separator: RegExp | undefined, many: boolean): Argument[] {
  const { span } = use.call;
  if (stream.kind === "none") return [];
  if (stream.kind === "token") return [{ kind: "unknown", pieces: ["", ""], many: false, token: true, span }];
  if (stream.kind === "paths" && (stream.relativeTo === undefined || stream.relativeTo === use.cwd))
    return stream.paths.map((paths) => pathsArgument(paths, many, span));
  const items = stream.kind === "text" && separator ? stream.text.split(separator).filter(Boolean) : undefined;
  return items && items.length <= MOST_ITEMS
    ? items.map((item) => textArgument(item, span))
    : [unknownArgument(span, many)];
}

/** How known text is cut into items. Undefined if that is not followed here, as with quotes. */
function separatorOf(use: Use, byLine: boolean): RegExp | undefined {
  const { stdin } = use.call;
  const delimiter = use.value("-d", "--delimiter");
  if (delimiter) return ["\n", "\\n"].includes(startOf(delimiter)) ? /\n/ : undefined;
  if (use.has("-0", "--null")) return /\0/;
  if (stdin.kind === "text" && /['"\\]/.test(stdin.text)) return undefined;
  return byLine ? /(?:^|\n)[ \t]*/ : /[ \t\n]+/;
}

function xargs(use: Use): void {
  const command = use.operands.length > 0 ? use.operands : [use.word("echo")];
  const fromFile = use.has("-a", "--arg-file");
  const stream: Stream = fromFile ? { kind: "unknown" } : use.call.stdin;
  const settings = fromFile ? undefined : { stdin: NO_INPUT };
  const replace = use.last("-I", "-J", "-i", "--replace");
  const placeholder = replace?.value ? use.literal(replace.value) : "{}";

  if (stream.kind === "text" && !use.affords(command.length, MOST_ITEMS)) return;
  if (!placeholder) use.cannotTell("the text that `xargs` replaces is computed");
  else if (replace) {
    const items = itemsOf(use, stream, separatorOf(use, replace.name !== "-J"), replace.name === "-J");
    for (const item of items.length > 0 ? items : [use.word("")])
      use.run(
        command.map((word) => substitute(word, placeholder, item)),
        settings,
      );
  } else {
    const items = itemsOf(use, stream, separatorOf(use, false), true);
    const limit = use.last("-n", "--max-args", "-L", "-l", "--max-lines");
    const size = limit && /^(?:-n|--max-args)$/.test(limit.name) ? Number(textOf(limit.value)) : Number.NaN;
    if (stream.kind === "text" && size >= 1 && items.length > 0)
      for (let at = 0; at < items.length; at += size) use.run([...command, ...items.slice(at, at + size)], settings);
    else if (stream.kind === "text" && limit)
      for (const line of itemsOf(use, stream, separatorOf(use, true), true)) {
        const words =
          line.kind === "text"
            ? line.text
                .trim()
                .split(/\s+/)
                .map((word) => use.word(word))
            : [line];
        use.run([...command, ...words], settings);
      }
    else use.run([...command, ...items], settings);
  }
  if (use.nested.length === 1 && !replace) use.output = { kind: "nested" };
}

/** Its only placeholder is `{}`, and no quotes change what that stands for. */
function isPlainTemplate(script: string): boolean {
  return !/\{[^}]/.test(script) && !(script.includes("{}") && /['"]/.test(script));
}

/** GNU parallel hands its command to a shell, with each item quoted. */
function parallel(use: Use): void {
  const split = use.operands.findIndex((word) => startOf(word).startsWith(":::"));
  const command = split < 0 ? use.operands : use.operands.slice(0, split);
  const sources = split < 0 ? [] : use.operands.slice(split + 1);
  const simple =
    split < 0 || (textOf(use.operands[split]) === ":::" && !sources.some((word) => startOf(word).startsWith(":::")));
  const script = textOf(joinWords(command, use.call.span));
  if (!simple || script === undefined || sources.length > MOST_ITEMS || !isPlainTemplate(script)) {
    use.cannotTell("the commands that `parallel` builds are not known");
    if (script) use.runScript(use.word(script));
    return;
  }
  const body = use.word(script.includes("{}") ? script.replaceAll("{}", '"$1"') : `${script} "$1"`);
  const items = split < 0 ? itemsOf(use, use.call.stdin, use.has("-0", "--null") ? /\0/ : /\n/, false) : sources;
  for (const item of items)
    if (script === "") use.runScript(item);
    else
      use.runScript(body, [use.word("sh"), item.kind === "text" ? item : { ...item, many: false }], {
        stdin: NO_INPUT,
      });
}

/** Wrappers that build commands from their input. */
export const xargsFamily: Table = {
  "xargs gxargs": {
    wrapper: true,
    inOrder: true,
    flags:
      "-0oprtx --null --open-tty --interactive --no-run-if-empty --verbose --exit --show-limits --replace --eof --max-lines",
    glued: "-eil",
    values: "-dEIJLnPRsS --delimiter --max-args --max-procs --max-chars",
    reads: "-a --arg-file",
    describe: xargs,
  },
  parallel: {
    wrapper: true,
    inOrder: true,
    flags: "-0krtuv --null --keep-order --bar --eta --progress --tag --line-buffer --will-cite --no-notice --ungroup",
    values: "-jP --jobs --halt --timeout --delay --retries",
    writes: "--joblog",
    describe: parallel,
  },
};
