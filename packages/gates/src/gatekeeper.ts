/**
 * A call goes through the folders in this order, and none imports a later one:
 *
 *   call/      what the input says: shell text, paths, an MCP target
 *   effects/   what that will do: the commands that run and the files that they reach
 *   gates/     one question each, about one command, file or name
 *   findings/  which gates each effect meets
 *   settling/  approvals and folding, to one verdict
 *   walls/     with a sandbox: where a command runs, and where its walls stand
 *
 * `wording/` puts findings and verdicts into words, and `hosts/` holds what is particular to each agent.
 * Neither imports any of them.
 */

import type * as BashAst from "@gatehouse/bash-ast";
import type { BashParser, identifyShell } from "@gatehouse/bash-ast";
import { diskKeepingListings, PathNormalizer } from "@gatehouse/path-normalizer";
import { evaluate, type Policy } from "@gatehouse/rule-engine";
import type { ApprovalPaths } from "@gatehouse/session-store";
import { shellCallOf } from "./call/shell-call.ts";
import { toolPaths } from "./effects/file-access.ts";
import type { Interpreter } from "./effects/shell-effects.ts";
import { findShells, type Shells } from "./effects/shell-program.ts";
import { variablesOf } from "./effects/variables.ts";
import { callFindings } from "./findings/call.ts";
import { valueFindings } from "./findings/value.ts";
import { controlPaths } from "./gates/controls.ts";
import { isGuarded, writesOf } from "./gates/undo.ts";
import { KNOWN_AGENTS } from "./hosts/agents.ts";
import { runningCode } from "./hosts/installed-code.ts";
import { piProfile } from "./hosts/pi.ts";
import type { GateContext, GateResult, Paths, Rules } from "./ports.ts";
import { type Approvals, approvalFor, breakageOf, settle } from "./settling/settle.ts";
import { createWithholder, withheldFiles } from "./settling/withholder.ts";
import type { Gatekeeper, GatekeeperOptions, JudgeContext, ToolCall, Verdict } from "./types.ts";
import { placeCall, type Reshape, readingSystem } from "./walls/placement.ts";
import { planOf } from "./walls/plan.ts";

/** Variables that say where and who the user is, which paths show anyway. */
const PUBLIC_VARIABLES = new Set(["HOME", "PWD", "OLDPWD", "TMPDIR", "USER", "LOGNAME", "PATH", "CDPATH", "SHELL"]);

function rulesOf(policy: Policy, paths: Paths): Rules {
  const resolve = (path: string): string => paths.resolve(path).resolved;
  const foldingOf = ([absolute]: readonly string[] = []) => (absolute ? () => paths.folding(absolute) : undefined);
  return {
    decide: (query) => evaluate(policy, query),
    decidePath: ({ surface, forms, folder, editor, fromBash }) =>
      evaluate(policy, {
        kind: "path",
        resolve,
        surface,
        forms,
        folder,
        editor,
        fromBash,
        folds: foldingOf(forms?.at(-1)),
      }),
    patterns: (surface) => policy.rules.filter((rule) => rule.surface === surface).map(({ pattern }) => pattern),
    hasSpecificRules: (surface) => policy.hasSpecificRules(surface),
    namesPath: (values) => policy.namesPath(values, resolve, foldingOf(values)),
    nameSieve: () => policy.nameSieve(),
    isInfrastructure: (path) => policy.isInfrastructure(path, resolve),
  };
}

interface Bash {
  parser: BashParser;
  files: Interpreter["files"];
  identify: typeof identifyShell;
}

/** Wires the leaves into the gates for one project. Each call takes a fresh look at the disk. */
export function createGatekeeper(options: GatekeeperOptions): Gatekeeper {
  const { cwd, home, agentDir, tempDir, disk, host = piProfile(), infrastructureDirs = [] } = options;
  const agents = [host, ...KNOWN_AGENTS.filter((agent) => !("name" in agent && agent.name === host.name))];
  const ownCode = (): readonly string[] => options.ownCode ?? runningCode();
  const machine = { home, agentDir, tempDir, env: options.env, host, agents, ownCode, infrastructureDirs };
  const flavor = options.flavor ?? (process.platform === "win32" ? "win32" : "posix");
  const freshPaths = (on = disk): Paths =>
    new PathNormalizer({ cwd, home, flavor, env: options.env, ...(on && { disk: on }) });
  /** The whole project is searched for each command's walls. */
  const searchedDisk = disk ?? diskKeepingListings();
  let bash: Bash | undefined;
  let isSecret: ((name: string, value: string) => boolean) | undefined;
  const shellsFound = new Map<string | undefined, Shells>();

  function bashWith(parser: BashParser, { diskProbe, identifyShell }: typeof BashAst): Bash {
    const identify: Bash["identify"] = (path, isTrusted) => identifyShell(path, isTrusted, options.shellMemory);
    return { parser, files: disk ? { read: (path) => disk.readText(path) } : diskProbe, identify };
  }

  async function loadLibraries(): Promise<typeof BashAst> {
    const [library, sandbox] = await Promise.all([import("@gatehouse/bash-ast"), import("@gatehouse/sandbox")]);
    isSecret = sandbox.isSecretVariable;
    return library;
  }

  async function prepare(): Promise<void> {
    const library = await loadLibraries();
    bash ??= bashWith(await library.loadBashParser(), library);
  }

  async function judgeLoadingLittle(call: ToolCall, given: JudgeContext): Promise<Verdict> {
    const library = await loadLibraries();
    return library.withBashParser((parser) => {
      const loaded = bash;
      bash = bashWith(parser, library);
      try {
        return judgeNow(call, given);
      } finally {
        bash = loaded;
      }
    });
  }

  function shellsFor({ shell }: JudgeContext, identify: typeof identifyShell): Shells {
    const known = shellsFound.get(shell);
    if (known) return known;
    const searchPath = options.env.PATH ?? options.env.Path ?? "/usr/bin:/bin";
    const candidates = shell ? [shell.replace(/^~(?=[/\\])/, () => home)] : host.shells(machine);
    const found = findShells(candidates, cwd, searchPath, identify);
    shellsFound.set(shell, found);
    return found;
  }

  function gateContextOf(
    { policy, undo, skills = [], sessionFile }: JudgeContext,
    workdir = cwd,
    paths = freshPaths(),
  ): GateContext {
    return {
      paths,
      filesJudged: 0,
      undo: undo && { keeper: undo, written: new Set(), elsewhere: false },
      rules: rulesOf(policy, paths),
      places: { ...machine, flavor, workdir, skills, sessionFile },
    };
  }

  function approvalPaths(paths: () => Paths): ApprovalPaths {
    return { cwd, home, flavor, resolve: (path) => paths().resolve(path).resolved };
  }

  function approvalsFor({ approvals = [], policy }: JudgeContext, { paths }: GateContext): Approvals {
    return { granted: approvals, paths: approvalPaths(() => paths), breakage: breakageOf(policy) };
  }

  function verdictOf(tool: string, results: Iterable<GateResult>, given: JudgeContext, context: GateContext): Verdict {
    const findings = settle(results, approvalsFor(given, context), context.paths);
    const [strictest] = findings;
    if (!strictest) throw new Error(`no gate judged the ${tool} call`);
    return { action: strictest.action, tool, findings, usesEnvironment: false };
  }

  function judgeNow(call: ToolCall, given: JudgeContext): Verdict {
    const sandbox = given.policy.settings.sandbox ? given.sandbox : undefined;
    const shell = shellCallOf(call, given);
    const bare = shell ? { ...given, policy: given.policy.withoutWalls() } : given;
    if (!sandbox) return judgeAs(call, bare);
    if (!shell || call.tool !== "bash") return judgeAs(call, bare, readingSystem(sandbox));
    return placeCall(call, shell.text, sandbox, (isConfined, reshape) =>
      isConfined ? judgeAs(call, given, reshape, sandbox.tempDir) : judgeAs(call, bare, reshape),
    );
  }

  /** `ownTemp` is the `$TMPDIR` of a confined command. */
  function judgeAs(call: ToolCall, given: JudgeContext, reshape?: Reshape, ownTemp?: string): Verdict {
    const context = gateContextOf(given, call.cwd);
    const expanded = new Map<string, string | undefined>();
    let usesEnvironment = false;
    const env = (name: string): string | undefined => {
      if (!expanded.has(name)) {
        const found = (name === "TMPDIR" && ownTemp) || options.env[name];
        // A name such as `constructor` finds an inherited function.
        expanded.set(name, typeof found === "string" ? found : undefined);
      }
      const value = expanded.get(name);
      if (value && !PUBLIC_VARIABLES.has(name)) usesEnvironment = true;
      return name === "HOME" ? context.paths.toShell(value ?? home) : value;
    };
    const shell = shellCallOf(call, given);
    const prefix = call.tool === "bash" ? given.commandPrefix : undefined;
    const findingsUnder = (view: JudgeContext, gates: GateContext): Iterable<GateResult> => {
      const interpreter = shell &&
        bash && {
          ...shellsFor(view, bash.identify),
          parser: bash.parser,
          files: bash.files,
          env,
          flavor,
          prefix,
          openInput: host.typesIntoCommands,
          commandEffects: view.policy.settings.commandEffects,
        };
      if (shell && isSecret && ownTemp === undefined) gates.variables = variablesOf(options.env, expanded, isSecret);
      return callFindings(call, view, interpreter, gates);
    };
    const locked = given.policy.earlierLocks().flatMap((policy) => {
      const view = { ...given, policy, undo: undefined };
      const results = shell ? [...findingsUnder(view, gateContextOf(view, call.cwd))] : [];
      return results.filter(({ finding }) => finding.action === "deny" && finding.rule.locked);
    });
    const found = locked.length > 0 ? locked : findingsUnder(given, context);
    const results = reshape?.(found, context, (name) => expanded.has(name)) ?? found;
    const verdict = verdictOf(call.tool, results, given, context);
    const writes = writesOf(verdict, context);
    if (writes) verdict.writes = writes;
    return shell ? Object.assign(verdict, { command: shell.text, usesEnvironment }) : verdict;
  }

  function withholderOf(call: ToolCall, given: JudgeContext, context: GateContext): (file: string) => boolean {
    const approvals = approvalsFor(given, context);
    return createWithholder(call, context, ({ finding, subject }) => !!approvalFor(finding, subject(), approvals));
  }

  return {
    prepare,
    async judge(call, given) {
      if (!bash && call.tool !== "powershell" && shellCallOf(call, given)) {
        if (options.isShortLived) return judgeLoadingLittle(call, given);
        await prepare();
      }
      return judgeNow(call, given);
    },
    check(surface, value, given) {
      if (surface === "bash" && value) return judgeNow({ tool: "bash", input: { command: value } }, given);
      const context = gateContextOf(given);
      return verdictOf(surface, valueFindings(surface, value, given, context), given, context);
    },
    withholder: (call, given) => withholderOf(call, given, gateContextOf(given, call.cwd)),
    withheldFiles(call, given) {
      const context = gateContextOf(given, call.cwd);
      return withheldFiles(call, context, withholderOf(call, given, context));
    },
    guard(given) {
      const context = gateContextOf(given);
      return (file) => isGuarded(file, context);
    },
    toolPath: (spelled) =>
      toolPaths(spelled, "read", { paths: freshPaths(), places: { host, home, flavor, workdir: cwd } })[0] ?? spelled,
    walls(inside, given) {
      const context = gateContextOf(given, cwd, freshPaths(searchedDisk));
      return planOf({ inside, sandbox: given.sandbox, approvals: approvalsFor(given, context), context }, given.policy);
    },
    controlPaths: (given) => controlPaths(gateContextOf(given)),
    repository: () => freshPaths().repository(),
    paths: approvalPaths(freshPaths),
  };
}
