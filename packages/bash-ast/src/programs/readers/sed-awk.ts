import type { Span } from "../../syntax/tree.ts";
import { isMany, startOf, textArgument, textOf, unknownArgument } from "../argument.ts";
import type { Argument } from "../call.ts";
import { printFirstField } from "../counts.ts";
import { isDevice, pathSet } from "../paths.ts";
import { readAwkScript } from "../scripts/awk-script.ts";
import type { ScriptEffects } from "../scripts/script-effects.ts";
import { readSedScript } from "../scripts/sed-script.ts";
import type { Use } from "../use.ts";

function writtenScript(use: Use, file: Argument): Argument[] {
  const script = use.context.writtenScript?.(use.paths(file));
  if (!script) return [];
  return [script.kind === "text" ? textArgument(script.text, file.span) : unknownArgument(file.span)];
}

/** The scripts given by `-f`. One on the disk cannot be seen; one that the same text supplies may be. */
function scriptsFromFiles(use: Use, files: readonly Argument[]): Argument[] {
  return files.flatMap((file) => {
    const name = textOf(file) ?? "";
    use.acted = true;
    use.action?.push(...(name ? ["-f", name] : []));
    if (name !== "-" && !isDevice(name)) return writtenScript(use, file);
    const { stdin } = use.call;
    const onInput = stdin.kind === "text" && (name === "-" || name === "/dev/stdin");
    return [onInput ? textArgument(stdin.text, file.span) : unknownArgument(file.span)];
  });
}

function applyScripts(use: Use, scripts: readonly Argument[], read: (script: string) => ScriptEffects): void {
  const [first] = scripts;
  if (!first) return;
  const span: Span = scripts.length === 1 ? first.span : use.call.span;
  const texts = scripts.map((script) => use.scriptText(script));
  if (texts.includes(undefined)) {
    use.cannotTell(`the script given to \`${use.program}\` is computed`, span);
    return;
  }
  const { reads, writes, runs, environment, understood } = read(texts.join("\n"));
  const word = (text: string | undefined) => (text === undefined ? unknownArgument(span) : textArgument(text, span));
  for (const name of new Set(reads)) use.read(word(name));
  for (const name of new Set(writes)) use.write(word(name));
  for (const command of new Set(runs))
    if (command === undefined) use.cannotTell(`the \`${use.program}\` script runs a command that it computes`, span);
    else use.runHelper(word(command));
  // gawk opens network connections under these names.
  if (environment || reads.some((name) => name?.startsWith("/inet"))) use.acted = true;
  if (!understood) use.cannotTell(`the script given to \`${use.program}\` could not be read`, span);
}

/** BSD sed takes the backup suffix as a word of its own: `-i ''` or `-i .bak`. */
export function glueSuffix(args: readonly Argument[]): readonly Argument[] {
  const at = args.findIndex((word) => /^-[Enrsu]*i$/.test(textOf(word) ?? ""));
  const [option, suffix] = [args[at], textOf(args[at + 1])];
  // After `-e`, a word such as `.env` is a file.
  const scriptGiven = args.some((word) => /^-(?:[Enrsu]*[ef]|-[ef])/.test(startOf(word)));
  const isSuffix = suffix === "" || (suffix !== undefined && /^\.\w+$/.test(suffix) && !scriptGiven);
  if (!option || !isSuffix || at + 2 >= args.length) return args;
  return args.toSpliced(at, 2, textArgument(startOf(option) + suffix, option.span));
}

/** To BSD, any word after `-i` is the suffix, which makes the next one the script. */
function applyBsdScript(use: Use): void {
  const [suffix, script, file] = use.operands;
  if (!file || script?.kind !== "text" || textOf(suffix)?.includes("/") !== false || use.kindOf(script)) return;
  if (readSedScript(script.text).understood) applyScripts(use, [script], readSedScript);
}

export function sed(use: Use): void {
  const files = use.values("--file");
  const given = use.values("--expression");
  const scriptOperands = given.length + files.length > 0 ? 0 : 1;
  applyScripts(
    use,
    [...given, ...scriptsFromFiles(use, files), ...use.operands.slice(0, scriptOperands)],
    readSedScript,
  );

  const inPlace = use.last("-I", "--in-place");
  const suffix = inPlace?.value ? textOf(inPlace.value) : "";
  const inputs = use.operands.slice(scriptOperands);
  if (inPlace && !inPlace.value && scriptOperands === 1) applyBsdScript(use);
  for (const input of inputs) {
    use.read(input);
    if (!inPlace) continue;
    use.write(input);
    const path = use.path(input);
    if (suffix === undefined || /[*/]/.test(suffix)) use.touch("write", pathSet(undefined), input.span);
    else if (suffix && path) use.touch("write", pathSet(path + suffix), input.span);
  }
  const picksLines = use.has("-n") && /^[\d,$]+p$/.test(textOf(use.operands[0]) ?? "");
  const dropsDot = use.options.length === 0 && /^s([|#,@])\^\\\.\/\1\1$/.test(textOf(use.operands[0]) ?? "");
  if ((picksLines || dropsDot) && inputs.length === 0 && scriptOperands === 1) use.passLines(dropsDot);
}

export function awk(use: Use): void {
  const files = use.values("--file", "--exec");
  const given = use.values("--source");
  const scriptOperands = given.length + files.length > 0 ? 0 : 1;
  const libraries = use.values("--include").flatMap((file) => writtenScript(use, file));
  applyScripts(
    use,
    [...given, ...libraries, ...scriptsFromFiles(use, files), ...use.operands.slice(0, scriptOperands)],
    readAwkScript,
  );
  const onlyScript = use.options.length === 0 && use.operands.length === 1;
  if (onlyScript && /^\{ ?print \$1;? ?\}$/.test(textOf(use.operands[0]) ?? "")) printFirstField(use);

  const inPlace = use.values("--include").some((library) => startOf(library).startsWith("inplace"));
  for (const input of use.operands.slice(scriptOperands)) {
    if (/^[A-Za-z_]\w*=/.test(startOf(input)) && !isMany(input)) continue;
    if (startOf(input).startsWith("/inet")) use.acted = true;
    use.read(input);
    if (inPlace) use.write(input);
  }
}
