import type { BashParser } from "@gatehouse/bash-ast";
import { PathNormalizer } from "@gatehouse/path-normalizer";
import { evaluate, type Policy } from "@gatehouse/rule-engine";
import type { ApprovalPaths } from "@gatehouse/session-store";
import { judgeCall, judgeValue, shellCallOf } from "./judge-call.ts";
import type { Draft, Paths, Rules, Scene } from "./ports.ts";
import { type Approvals, approvalFor, settle } from "./settle.ts";
import type { Gatekeeper, GatekeeperOptions, JudgeContext, ToolCall, Verdict } from "./types.ts";
import { createWithholder } from "./withholder.ts";

/** Variables that say where and who the user is, which paths show anyway. */
const PUBLIC_VARIABLES = new Set(["HOME", "PWD", "OLDPWD", "TMPDIR", "USER", "LOGNAME", "PATH", "CDPATH", "SHELL"]);

function rulesOf(policy: Policy, paths: Paths): Rules {
  const resolve = (path: string): string => paths.resolve(path).resolved;
  return {
    decide: (query) => evaluate(policy, query),
    decidePath: ({ surface, forms, folder, editor, fromBash }) =>
      evaluate(policy, { kind: "path", resolve, surface, forms, folder, editor, fromBash }),
    hasSpecificRules: (surface) => policy.hasSpecificRules(surface),
    namesPath: (values) => policy.namesPath(values, resolve),
    isInfrastructure: (path) => policy.isInfrastructure(path, resolve),
  };
}

/** Wires the leaves into the gates for one project. Each call takes a fresh look at the disk. */
export function createGatekeeper(options: GatekeeperOptions): Gatekeeper {
  const { cwd, home, agentDir, tempDir, infrastructureDirs = [] } = options;
  const flavor = options.flavor ?? (process.platform === "win32" ? "win32" : "posix");
  const freshPaths = (): Paths => new PathNormalizer({ cwd, home, flavor });
  let parser: BashParser | undefined;

  async function prepare(): Promise<void> {
    parser ??= await (await import("@gatehouse/bash-ast")).loadBashParser();
  }

  function sceneFor({ policy, skills = [], sessionFile }: JudgeContext): Scene {
    const paths = freshPaths();
    return {
      paths,
      filesJudged: 0,
      rules: rulesOf(policy, paths),
      places: { home, agentDir, tempDir, infrastructureDirs, skills, sessionFile },
    };
  }

  function approvalPaths(paths: () => Paths): ApprovalPaths {
    return { cwd, home, flavor, resolve: (path) => paths().resolve(path).resolved };
  }

  function approvalsFor({ approvals = [] }: JudgeContext, { paths }: Scene): Approvals {
    return { granted: approvals, paths: approvalPaths(() => paths) };
  }

  function verdictOf(tool: string, drafts: Iterable<Draft>, context: JudgeContext, scene: Scene): Verdict {
    const findings = settle(drafts, approvalsFor(context, scene), scene.paths);
    const [strictest] = findings;
    if (!strictest) throw new Error(`no gate judged the ${tool} call`);
    return { action: strictest.action, tool, findings, usesEnvironment: false };
  }

  function judgeNow(call: ToolCall, context: JudgeContext): Verdict {
    const scene = sceneFor(context);
    let usesEnvironment = false;
    const env = (name: string): string | undefined => {
      const found = options.env[name];
      // A name such as `constructor` finds an inherited function.
      const value = typeof found === "string" ? found : undefined;
      if (value && !PUBLIC_VARIABLES.has(name)) usesEnvironment = true;
      return name === "HOME" ? scene.paths.toShell(value ?? home) : value;
    };
    const prefix = call.tool === "bash" ? context.commandPrefix : undefined;
    const interpreter = parser && {
      parser,
      env,
      flavor,
      prefix,
      commandEffects: context.policy.settings.commandEffects,
    };
    const verdict = verdictOf(call.tool, judgeCall(call, context, interpreter, scene), context, scene);
    const shell = shellCallOf(call, context);
    return shell ? Object.assign(verdict, { command: shell.text, usesEnvironment }) : verdict;
  }

  return {
    prepare,
    async judge(call, context) {
      if (!parser && call.tool !== "powershell" && shellCallOf(call, context)) await prepare();
      return judgeNow(call, context);
    },
    check(surface, value, context) {
      if (surface === "bash" && value) return judgeNow({ tool: "bash", input: { command: value } }, context);
      const scene = sceneFor(context);
      return verdictOf(surface, judgeValue(surface, value, context, scene), context, scene);
    },
    withholder(call, context) {
      const scene = sceneFor(context);
      const approvals = approvalsFor(context, scene);
      return createWithholder(call, scene, ({ finding, subject }) => !!approvalFor(finding, subject(), approvals));
    },
    toolPath: (spelled) => freshPaths().toolPath(spelled),
    paths: approvalPaths(freshPaths),
  };
}
