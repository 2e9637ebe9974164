import { joinWords, splitQuoted, startOf, textOf } from "../argument.ts";
import type { Argument, Stream } from "../call.ts";
import { itemsOf, MOST_ITEMS } from "../items.ts";
import { fillIn, fillInBelow } from "../placeholders.ts";
import { NO_INPUT, type Use } from "../use.ts";

/** How known text is cut into items. Undefined if that is not followed here, as with quotes. */
function separatorOf(use: Use, byLine: boolean): RegExp | string | undefined {
  const { stdin } = use.call;
  const delimiter = use.value("--delimiter");
  if (delimiter) return textOf(delimiter) === "\\n" ? "\n" : textOf(delimiter)?.match(/^[^\\]$/)?.[0];
  if (use.has("--null")) return /\0/;
  if (stdin.kind === "text" && /['"\\]/.test(stdin.text)) return undefined;
  return byLine ? /(?:^|\n)[ \t]*/ : /[ \t\n]+/;
}

function itemsIn(use: Use, stream: Stream, byLine: boolean, many: boolean): Argument[] {
  const separator = separatorOf(use, byLine);
  const quoted = stream.kind === "text" && !separator && !byLine && !use.has("--delimiter");
  const words = quoted && !stream.text.includes("\\") ? splitQuoted(stream.text) : undefined;
  return words && words.length <= MOST_ITEMS
    ? words.map((word) => use.word(word))
    : itemsOf(use, stream, separator, many);
}

/** The commands that `-I` builds, one for each item. */
function replaced(use: Use, command: readonly Argument[], placeholder: string, stream: Stream): Argument[][] {
  const many = use.last("-I", "-J", "--replace")?.name === "-J";
  const items = itemsIn(use, stream, !many, many);
  const [only, other] = items;
  const relative = stream.kind === "paths" && stream.relativeTo !== undefined && only && !other && !many;
  const below = relative && command.length <= MOST_ITEMS && fillInBelow(use, command, placeholder, only);
  if (below) return below;
  return (only ? items : [use.word("")]).flatMap((item) => fillIn(use, command, placeholder, item));
}

export function xargs(use: Use): void {
  const command = use.operands.length > 0 ? use.operands : [use.word("echo")];
  const fromFile = use.has("--arg-file");
  const stream: Stream = fromFile ? { kind: "unknown" } : use.call.stdin;
  const settings = fromFile ? undefined : { stdin: NO_INPUT };
  const replace = use.last("-I", "-J", "--replace");
  use.handling.splitsInput = !replace && !use.has("--null", "--delimiter");
  const placeholder = replace?.value ? use.literal(replace.value) : "{}";

  if (
    !use.affords(
      command.length,
      stream.kind === "paths" ? stream.paths.length : stream.kind === "text" ? MOST_ITEMS : 1,
    )
  )
    return;
  if (!placeholder) use.cannotTell("the text that `xargs` replaces is computed");
  else if (replace) for (const words of replaced(use, command, placeholder, stream)) use.run(words, settings);
  else {
    // Given no items, it runs the command once without any, unless told not to.
    const skipsEmpty = use.has("--no-run-if-empty");
    const items = itemsIn(use, stream, false, true).map((item) =>
      skipsEmpty && item.kind === "paths" ? { ...item, sifted: false } : item,
    );
    const limit = use.last("--max-args", "-L", "-l", "--max-lines");
    const size = limit && /^(?:-n|--max-args)$/.test(limit.name) ? Number(textOf(limit.value)) : Number.NaN;
    if (stream.kind === "text" && size >= 1 && items.length > 0)
      for (let at = 0; at < items.length; at += size) use.run([...command, ...items.slice(at, at + size)], settings);
    else if (stream.kind === "text" && limit && use.has("--null", "--delimiter"))
      for (const words of [items, ...items.map((item) => [item])]) use.run([...command, ...words], settings);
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
export function parallel(use: Use): void {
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
  const items = split < 0 ? itemsOf(use, use.call.stdin, use.has("--null") ? /\0/ : /\n/, false) : sources;
  for (const item of items)
    if (script === "") use.runScript(item);
    else
      use.runScript(body, [use.word("sh"), item.kind === "text" ? item : { ...item, many: false }], {
        stdin: NO_INPUT,
      });
}
