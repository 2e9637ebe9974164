import type { CallDescription } from "./call.ts";

/** Commands whose output, and the files that they write, come from another machine. */
const CLIENTS = /^(?:curl|wget|nc|ncat|netcat)$/;
/** The same, unless they stay on this machine. */
const COPIERS = /^(?:scp|rsync|git clone|gh (?:\w+ )?(?:clone|download|api)|aws s3|gsutil|rclone)\b/;

/** Tools that run what a file in the working folder tells them to. */
const PROJECT_FILES: readonly [tools: RegExp, files: readonly string[]][] = [
  [/^make$/, ["Makefile", "makefile", "GNUmakefile"]],
  [/^(?:npm|pnpm|yarn|bun)(?: (?:run|install|ci)\b|$)/, ["package.json"]],
  [/^cargo (?:build|run|test|check|install)\b/, ["Cargo.toml"]],
  [/^go (?:run|test|generate)\b/, ["go.mod"]],
  [/^(?:pytest|tox)$/, ["conftest.py", "tox.ini"]],
  [/^just$/, ["justfile"]],
];

/** Tools that run a file which they are given. */
const RUNS_OPERAND = /^(?:make|just|java|bun|go run|uv run|pip install|npm install|dpkg|rpm)\b/;
const CODE_FILE = /(?:\.(?:[cm]?[jt]s|py|go|jar|java|mk|whl|tgz|deb|rpm)|[Mm]akefile|justfile)$/;

const nameOf = ({ command }: CallDescription): string => command.names.join(" ");

export function downloads(description: CallDescription): boolean {
  const name = nameOf(description);
  return CLIENTS.test(name) || (description.needs !== undefined && COPIERS.test(name));
}

/** The files, as spelled, whose code a build tool or runner may run. */
export function codeFiles(description: CallDescription): string[] {
  const name = nameOf(description);
  if (description.readOnly) return [];
  const { operands, options } = description.command;
  const words = [...operands.map(({ text }) => text), ...options.map(({ value }) => value)].map(
    (word) => word?.join("") ?? "",
  );
  return [
    ...PROJECT_FILES.flatMap(([tools, files]) => (tools.test(name) ? files : [])),
    ...(RUNS_OPERAND.test(name) ? words.filter((word) => CODE_FILE.test(word)) : []),
  ];
}
