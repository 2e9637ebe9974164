import type { Access } from "@gatehouse/bash-ast";
import { isNamedByRule } from "./draft.ts";
import { judgeTouch } from "./files/judge-touch.ts";
import { mcpGate, mcpResourceTarget, mcpTarget } from "./gate/mcp-gate.ts";
import { fileToolGate, toolGate } from "./gate/tool-gate.ts";
import type { Draft, Paths, Scene, Touch } from "./ports.ts";
import type { JudgeContext, ToolCall } from "./types.ts";

/** Pi's file tools, and what each does to its path. Its own rules are asked about the first access. */
export const FILE_TOOLS: ReadonlyMap<string, readonly Access[]> = new Map([
  ["read", ["read"]],
  ["write", ["write"]],
  ["edit", ["write", "read"]],
  ["grep", ["read"]],
  ["find", ["list"]],
  ["ls", ["list"]],
]);

const PATH_KEYS = ["path", "paths", "file_path", "filePath", "notebook_path"];

export function toolTouch(access: Access, spelled: string, paths: Paths, reading = false): Touch {
  const path = paths.toolPath(spelled, { reading });
  return { access, path: paths.resolve(path), folder: paths.kind(path) === "folder" };
}

function judgeFileTool({ tool, input }: ToolCall, accesses: readonly Access[], scene: Scene): Draft[] {
  if (typeof (input.path ?? "") !== "string") throw new TypeError(`the \`path\` of the ${tool} tool must be text`);
  // An extension may replace one of these tools with one that takes several files.
  const named = pathsIn(input);
  const deep = tool === "grep" || tool === "find";
  const usesProject = !input.path && (named.length === 0 || deep || tool === "ls");
  return (usesProject ? [".", ...named] : named).flatMap((spelled) =>
    accesses.flatMap((access, index) => {
      const touch = { ...toolTouch(access, spelled, scene.paths, tool === "read"), editor: tool, deep };
      return judgeTouch(touch, scene, index === 0 ? fileToolGate(tool, touch, scene) : undefined);
    }),
  );
}

/** The paths of an input, and of the items of its lists, as in `{edits: [{path}]}`. */
function pathsIn(input: unknown): string[] {
  if (typeof input !== "object" || input === null) return [];
  const items = Object.values(input).filter(Array.isArray).flat();
  return [...new Set([input, ...items].flatMap(ownPaths))];
}

function ownPaths(input: unknown): string[] {
  if (typeof input !== "object" || input === null) return [];
  const values = PATH_KEYS.flatMap((key): unknown => Reflect.get(input, key));
  return values.filter((value) => typeof value === "string").filter((value) => value !== "");
}

/** The `mcp` proxy takes a tool's arguments as an object or as JSON text. */
function proxiedArguments(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    // The proxy cannot read them either, so the call reaches no file.
    return undefined;
  }
}

/** Nothing says what another extension's tool does with a path, so it needs leave to read and to write. */
export function judgeNamedPaths(spelledPaths: readonly string[], scene: Scene): Draft[] {
  return spelledPaths.flatMap((spelled) =>
    (["read", "write"] as const).flatMap((access) => judgeTouch(toolTouch(access, spelled, scene.paths), scene)),
  );
}

/** Any call that is not shell text. */
export function judgeTool(call: ToolCall, { mcpServers = [] }: JudgeContext, scene: Scene): Draft[] {
  const { tool, input } = call;
  const accesses = FILE_TOOLS.get(tool);
  if (accesses) return judgeFileTool(call, accesses, scene);

  const inputs = tool === "mcp" ? [input, proxiedArguments(input.arguments), proxiedArguments(input.args)] : [input];
  const named = inputs.flatMap(pathsIn);
  const files = judgeNamedPaths(named, scene);
  const target = mcpTarget(call, mcpServers);
  if (target) return [mcpGate(target, scene.rules), ...files];

  const touches = named.length > 0 ? named.map((spelled) => toolTouch("read", spelled, scene.paths)) : [undefined];
  const resources = mcpResourceTarget(call);
  const server = resources ? [mcpGate(resources, scene.rules)].filter(({ finding }) => isNamedByRule(finding)) : [];
  return [...touches.map((touch) => toolGate(tool, touch, scene)), ...server, ...files];
}
