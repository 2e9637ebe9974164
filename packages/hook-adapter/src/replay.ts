// What it takes to judge a transcript's calls as the hook would have, with nothing asked, kept or logged.
import { isAbsolute, resolve } from "node:path";
import type { ToolCall, Verdict } from "@gatehouse/gates";
import type { Policy } from "@gatehouse/rule-engine";
import { type Machine, openProject, type Project, type ProjectOptions } from "@gatehouse/runtime";
import type { Fields, HookAgent, ToolUse } from "./agents/agent.ts";
import { HOOK_AGENTS } from "./agents/index.ts";
import { callsOf, judgeCalls } from "./hook/judge.ts";

/** A use of a tool, as one line of a transcript records it. */
export interface TranscribedUse extends Omit<ToolUse, "cwd"> {
  /** The same in a fork's copy of the line. */
  key: string | undefined;
  /** Absolute, if the transcript says. */
  cwd: string | undefined;
}

export interface Transcript {
  /** Both are known once a line has shown them. */
  agent: HookAgent | undefined;
  root: string | undefined;
  /** Give it each line in turn. Undefined for one that is not of Claude Code or Codex. */
  read(line: Fields): TranscribedUse[] | undefined;
}

export function openTranscript(file: string): Transcript {
  const requested = new Set<string>();
  const transcript: Transcript = { agent: undefined, root: undefined, read };

  function read(line: Fields): TranscribedUse[] | undefined {
    transcript.agent ??= HOOK_AGENTS.find((agent) => agent.readTranscriptLine(line, file));
    const found = transcript.agent?.readTranscriptLine(line, file);
    if (found?.root && isAbsolute(found.root)) transcript.root ??= found.root;
    return found?.uses.flatMap(({ id, isRequest, name, input, cwd = "." }) => {
      if (id && isRequest) requested.add(id);
      else if (id && requested.has(id)) return [];
      const { root } = transcript;
      const key = id && typeof line.timestamp === "string" ? `${id} ${line.timestamp}` : undefined;
      return [{ key, name, input, cwd: isAbsolute(cwd) ? cwd : root && resolve(root, cwd) }];
    });
  }
  return transcript;
}

export interface HookedProject {
  project: Project;
  /** The calls that a use is judged as. It may be none. Throws if the input is not what the tool takes. */
  callsOf(use: ToolUse, policy: Policy): readonly ToolCall[];
  judge(calls: readonly ToolCall[], policy: Policy): Promise<Verdict>;
}

type Options = Pick<ProjectOptions, "cwd" | "configFile" | "lastingApprovals" | "trustedFiles"> & { machine: Machine };

/** The project as the hook of a new session would open it. */
export function openAsHook(agent: HookAgent, options: Options): HookedProject {
  const place = { home: options.machine.home, cwd: options.cwd, env: process.env };
  const { output = [], notes = [] } = agent.sessionFolders?.({}, place) ?? {};
  const project = openProject({ ...options, gates: { host: agent.profile, infrastructureDirs: output } });
  return {
    project,
    callsOf: (use, policy) => callsOf(agent.translate(use), use.name, policy),
    judge: (calls, policy) => judgeCalls(calls, project, notes, policy),
  };
}
