import type { TreeFilter } from "../../effects.ts";
import { pathsArgument, piecesOf, substitute, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import { isPlainGlob, tree } from "../paths.ts";
import { fillIn } from "../placeholders.ts";
import { NO_INPUT, type Use } from "../use.ts";
import { ignoreFiles, plainGlobs } from "./search.ts";

const FD_EXEC = /^(?:-[xX]|--exec(?:-batch)?)$/;

/** `-x` takes the words up to a `;`, so they move behind a `--` with a `;` before each command. */
export function separateFdCommands(args: readonly Argument[]): readonly Argument[] {
  const own: Argument[] = [];
  const commands: Argument[] = [];
  let inCommand = false;
  for (const word of args) {
    const text = textOf(word) ?? "";
    const clustered = !inCommand && /^-[HIuLsigaFp0]+[xX]$/.test(text);
    if (clustered) own.push({ kind: "text", text: text.slice(0, -1), span: word.span });
    if (clustered || (!inCommand && FD_EXEC.test(text))) {
      commands.push({ kind: "text", text: ";", span: word.span });
      inCommand = true;
    } else if (inCommand && text === ";") inCommand = false;
    else (inCommand ? commands : own).push(word);
  }
  return [
    ...own,
    ...commands.slice(0, 1).map((word): Argument => ({ kind: "text", text: "--", span: word.span })),
    ...commands,
  ];
}

function fdFilter(use: Use, pattern: Argument | undefined): TreeFilter {
  const unrestricted = use.has("--unrestricted");
  const excluded = plainGlobs(use, use.values("--exclude"));
  const types = new Set(use.values("--type").map((type) => textOf(type)?.[0]));
  const only = types.size !== 1 ? undefined : types.has("f") ? "files" : types.has("d") ? "folders" : undefined;
  const filter: TreeFilter = {
    links: use.has("--follow") ? "follow" : only ? "skip" : "open",
    skipHidden: !unrestricted && !use.has("--hidden"),
    ignoreFiles: ignoreFiles(use, unrestricted || use.has("-I"), ".fdignore"),
    exclude: excluded,
    excludeFolders: excluded,
    ignoreCase: true,
    only,
  };
  const depth = textOf(use.value("--max-depth"));
  if (depth && /^\d+$/.test(depth)) filter.maxDepth = Number(depth);

  const extensions = use.values("--extension").map((extension) => textOf(extension)?.replace(/^\./, "") ?? "");
  const text = use.has("--full-path") ? "" : (use.literal(pattern) ?? "");
  const word = /^(\^?)((?:\w|-|\\\.)+)(\$?)$/.exec(text);
  if (extensions.length > 0 && extensions.every(isPlainGlob)) filter.include = extensions.map((each) => `*.${each}`);
  else if (use.has("--glob") && !use.has("--regex")) filter.include = isPlainGlob(text) ? [text] : undefined;
  else if (word && !use.has("--fixed-strings"))
    filter.include = [`${word[1] ? "" : "*"}${word[2]?.replaceAll("\\", "")}${word[3] ? "" : "*"}`];
  return filter;
}

export function fd(use: Use): void {
  if (use.has("--exec", "--exec-batch")) use.cannotTell("the command given to `fd` could not be read");
  const end = use.operands.findIndex((word, index) => textOf(word) === ";" && index >= (use.separator ?? Infinity));
  const [pattern, ...named] = end < 0 ? use.operands : use.operands.slice(0, end);
  const given = [...named, ...use.values("--search-path")];
  const roots = given.length > 0 ? given : [use.word(".")];
  const filter = fdFilter(use, pattern);
  for (const root of roots) use.list(root, filter);
  const found = roots.map((root) => tree(use.paths(root), filter));
  if (end < 0) {
    if (!use.has("--list-details", "--format"))
      use.printPaths(
        found,
        roots,
        use.options.every(({ name }) => /^(?:-[0etHI]|--(?:extension|type))$/.test(name)) && use.operands.length === 0,
      );
    return;
  }

  if (!use.affords(roots.length * 20, use.operands.length - end)) return;
  const commands: Argument[][] = [];
  for (const word of use.operands.slice(end))
    if (textOf(word) === ";") commands.push([]);
    else commands.at(-1)?.push(word);
  const inner = use.cwd === use.context.cwd ? undefined : { path: use.cwd };
  for (const command of commands)
    for (const paths of found) {
      const value = pathsArgument(paths, false, use.call.span);
      const unknown = pathsArgument({ kind: "unknown" }, false, use.call.span);
      const derive = (word: Argument) =>
        ["{/}", "{//}", "{.}", "{/.}"].reduce((at, mark) => substitute(at, mark, unknown), word);
      const placed = command.some((word) => piecesOf(word).some((piece) => /\{[/.]{0,2}\}/.test(piece)));
      for (const words of placed ? fillIn(use, command.map(derive), "{}", value) : [[...command, value]])
        use.nested.push({ kind: "command", words, stdin: NO_INPUT, cwd: inner });
    }
}
