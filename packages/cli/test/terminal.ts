import { spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { onTestFinished, vi } from "vitest";
import { BIN, type World } from "./run.ts";

/** The terminal comes from util-linux's `script`. */
export const HAS_TERMINAL: boolean = process.platform === "linux";

export const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

export interface Terminal {
  /** Waits until this has been printed, after whatever was last waited for. */
  sees(pattern: RegExp): Promise<void>;
  type(keys: string): void;
  text(): string;
  ended: Promise<number | null>;
}

export function openTerminal(world: World, words: readonly string[], env: Record<string, string> = {}): Terminal {
  const command = `stty cols 200 rows 50; exec ${words.map(quoted).join(" ")}`;
  const child = spawn("script", ["-qefc", command, "/dev/null"], {
    cwd: world.cwd,
    env: { ...world.env, TERM: "xterm", SHELL: "/bin/bash", ...env },
  });
  const ended = once(child, "close").then(() => child.exitCode);
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  let printed = "";
  let seen = 0;
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    printed += chunk;
  });
  const plain = (text: string): string => stripVTControlCharacters(text).replaceAll("\r", "");
  return {
    async sees(pattern) {
      await vi.waitFor(() => {
        if (!pattern.test(plain(printed.slice(seen)))) throw new Error(`no ${pattern} in:\n${plain(printed)}`);
      }, 60_000);
      seen = printed.length;
    },
    type: (keys) => void child.stdin.write(keys),
    text: () => plain(printed),
    ended,
  };
}

/** Runs `gatehouse approve` as a person would: picks the choice with this label, and types any further lines. */
export async function approveAt(world: World, id: string, label: string, ...lines: string[]): Promise<string> {
  const terminal = openTerminal(world, [process.execPath, BIN, "approve", id]);
  await terminal.sees(/Choose 1 to/);
  const [, number] = new RegExp(`^ +(\\d) +${label}`, "m").exec(terminal.text()) ?? [];
  if (!number) throw new Error(`no choice ${label} in:\n${terminal.text()}`);
  terminal.type(`${number}\r`);
  for (const line of lines) {
    await terminal.sees(/^> /m);
    terminal.type(`${line}\r`);
  }
  if ((await terminal.ended) !== 0) throw new Error(terminal.text());
  return terminal.text();
}

export function askIdIn(text: string | undefined): string {
  const [, id] = /gatehouse approve (\w+)/.exec(text ?? "") ?? [];
  if (!id) throw new Error(`no ask is named in: ${text}`);
  return id;
}
