// Starts the real programs, in a scratch world, against a scripted model.
import { execFile } from "node:child_process";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import type { World } from "../../packages/pi-adapter/test/world.ts";
import { type Call, startModel } from "./model.ts";

if (Object.keys(networkInterfaces()).some((name) => name !== "lo"))
  throw new Error("The agents must have no network. Run these tests with `pnpm test:agents`.");

const PROGRAMS = join(import.meta.dirname, "programs/node_modules");
export const DUMMY_KEY = "dummy-key";

export interface Launch {
  words: [program: string, ...args: string[]];
  env: Record<string, string>;
}

export interface Agent {
  id: "claude" | "codex";
  /** The file in which `install` registers the hook. */
  settings: string;
  /** For its terminal interface. */
  launch(modelUrl: string): Launch;
  /** With these, it runs with no terminal, and its own rules let every call of these tests through. */
  headless: readonly string[];
  shell(command: string): Call;
  write(world: World, name: string, line: string): Call;
}

export const claude: Agent = {
  id: "claude",
  settings: "home/.claude/settings.json",
  launch: (modelUrl) => ({
    words: [join(PROGRAMS, `@anthropic-ai/claude-code-linux-${process.arch}/claude`), "Go."],
    env: {
      ANTHROPIC_API_KEY: DUMMY_KEY,
      ANTHROPIC_BASE_URL: modelUrl,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    },
  }),
  headless: ["-p", "--allowedTools", "Bash,Monitor,Read,Edit,Write"],
  shell: (command) => ({ name: "Bash", input: { command } }),
  write: ({ cwd }, name, line) => ({ name: "Write", input: { file_path: join(cwd, name), content: `${line}\n` } }),
};

export const patch = (...lines: string[]): string => ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");

export const codex: Agent = {
  id: "codex",
  settings: "home/.codex/hooks.json",
  launch: (modelUrl) => ({
    words: [
      join(PROGRAMS, ".bin/codex"),
      ...[
        "model_provider=script",
        `model_providers.script={name="script",wire_api="responses",env_key="SCRIPT_KEY",base_url="${modelUrl}/v1"}`,
        ...["check_for_update_on_startup", "analytics.enabled", "feedback.enabled"].map((key) => `${key}=false`),
        ...["apps", "plugins", "daemon_auto_start", "daemon_updates"].map((key) => `features.${key}=false`),
        "otel.metrics_exporter=none",
      ].flatMap((setting) => ["-c", setting]),
    ],
    env: { SCRIPT_KEY: DUMMY_KEY },
  }),
  headless: ["exec", "--skip-git-repo-check", "--sandbox", "danger-full-access", "Go."],
  shell: (cmd) => ({ name: "exec_command", input: { cmd } }),
  write: (_world, name, line) => ({ name: "apply_patch", input: patch(`*** Add File: ${name}`, `+${line}`) }),
};

export interface Run {
  told: string[];
  heard: string;
  output: string;
}

/** One run with no terminal. */
export async function drive(
  agent: Agent,
  world: World,
  script: Parameters<typeof startModel>[0],
  { args = agent.headless, env = {} }: { args?: readonly string[]; env?: Record<string, string> } = {},
): Promise<Run> {
  const model = await startModel(script);
  const {
    words: [program, ...own],
    env: ownEnv,
  } = agent.launch(model.url);
  const options = { cwd: world.cwd, env: { ...world.env, SHELL: "/bin/bash", ...ownEnv, ...env }, timeout: 120_000 };
  const output = await new Promise<string>((resolve) => {
    execFile(program, [...own, ...args], options, (_error, stdout, stderr) => resolve(stdout + stderr)).stdin?.end();
  });
  model.stop();
  return { told: model.told, heard: model.heard(), output };
}
