// What the hook costs Claude Code and Codex at each call. Run this file alone for just these rows.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ADAPTER, makeWorld } from "../test/world.ts";
import { quantile } from "./figures.ts";

const ROUNDS = 21;
const BIN = join(ADAPTER, "../cli/dist/bin.js");
/** Bash's `time` gives the user and system time of a process and its children, in seconds. */
const TIMED = 'TIMEFORMAT="%3U %3S"; { time "$@" >/dev/null; } 2>&1';

const bash = (command: string) => ({ tool_name: "Bash", tool_input: { command } });
const EVENTS: Record<string, object> = {
  "a file read": { tool_name: "Read", tool_input: { file_path: "a.txt" } },
  "a command": bash("git status"),
  "a loop": bash('for f in *.txt; do wc -l "$f"; done'),
  "an ask": bash("cat .env"),
  "an edit, kept for undo": { tool_name: "Write", tool_input: { file_path: "a.txt", content: "b" } },
  "a script, kept for undo": bash("npm test"),
  "a call's end": { ...bash("git status"), hook_event_name: "PostToolUse" },
};

export function costOfHook(report: (name: string, figures: string) => void): void {
  const config = { "home/.config/gatehouse/config.json": { preset: "autonomous" } };
  const world = makeWorld({ ...config, "project/a.txt": "a", "project/.env": "A=1" });
  const { cwd, env } = world;
  execFileSync("git", ["init", "-q"], { cwd, env });
  function cost(args: readonly string[], input = ""): { cpu: number; wall: number } {
    const start = performance.now();
    const times = execFileSync("bash", ["-c", TIMED, "-", process.execPath, ...args], {
      cwd,
      env,
      input,
      encoding: "utf8",
    });
    return {
      wall: performance.now() - start,
      cpu: times.split(" ").reduce((sum, time) => sum + 1000 * Number(time), 0),
    };
  }
  for (const [name, fields] of Object.entries(EVENTS)) {
    const rounds = Array.from({ length: ROUNDS }, (_, round) => {
      const event = { hook_event_name: "PreToolUse", session_id: `s${round}`, tool_use_id: name, cwd, ...fields };
      const costs = { bare: cost(["-e", "0"]), hook: cost([BIN, "hook", "claude"], JSON.stringify(event)) };
      cost([BIN, "hook", "claude"], JSON.stringify({ ...event, hook_event_name: "PostToolUse" }));
      return costs;
    });
    const median = (who: "bare" | "hook", key: "cpu" | "wall") =>
      quantile(
        rounds.map((round) => round[who][key]),
        0.5,
      );
    const ratio = (key: "cpu" | "wall") => (median("hook", key) / median("bare", key)).toFixed(1);
    const figures = `${median("hook", "cpu").toFixed(0)} ms of CPU, ${ratio("cpu")}x a bare node (${ratio("wall")}x by the clock)`;
    report(`The hook, for ${name}`, figures);
  }
  world.remove();
}

if (process.argv[1] === import.meta.filename)
  costOfHook((name, figures) => console.log(`${name.padEnd(52)}${figures}`));
