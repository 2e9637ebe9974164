import type { Socket } from "node:net";
import type { ToolCall } from "@gatehouse/gates";
import type { Answer, Prompt } from "@gatehouse/runtime";
import { isRecord } from "@gatehouse/runtime";
import { isApproval } from "@gatehouse/session-store";
import { hasShape, isAnyOf, isBoolean, isCount, isListOf, isOneOf, isOptional, isString } from "./shape.ts";

// A connection carries one line of JSON each way: a request, then its answer.
const VERSION = 1;
export const MAX_MESSAGE_BYTES: number = 16 * 1024 * 1024;

export interface ChildRequest {
  call: ToolCall;
  cwd: string;
  prompt: Prompt;
  /** When the subagent will stop waiting, in milliseconds since the epoch. */
  deadline?: number | undefined;
}

export type Received<T> = { body: T } | { problem: string };

const isAction = isOneOf("allow", "ask", "deny");

const isSubject = isAnyOf(
  hasShape({
    kind: isOneOf("path"),
    path: isString,
    access: isOneOf("read", "write", "list"),
    folder: isBoolean,
    alone: isBoolean,
    recursive: isOptional(isBoolean),
  }),
  hasShape({
    kind: isOneOf("command"),
    text: isString,
    digest: isString,
    words: isListOf(isString),
    action: isOptional(isListOf(isString)),
    readOnly: isBoolean,
  }),
  hasShape({ kind: isOneOf("host"), host: isString }),
  hasShape({ kind: isOneOf("name"), name: isString }),
);

const isFinding = hasShape({
  action: isAction,
  gate: isString,
  effect: isString,
  value: isString,
  summary: isString,
  phrase: isOptional(
    hasShape({
      verb: isString,
      object: isString,
      remark: isString,
      aside: isOptional(isString),
      more: isOptional(isCount),
    }),
  ),
  span: isOptional(hasShape({ start: isCount, end: isCount })),
  rule: hasShape({
    surface: isString,
    pattern: isString,
    action: isAction,
    reason: isOptional(isString),
    origin: isString,
    position: isOptional(hasShape({ file: isString, line: isCount, column: isCount })),
  }),
  advice: isOptional(isString),
  needsHuman: isOptional(isString),
  ask: isOptional(hasShape({ subject: isSubject, proposal: isApproval, everywhere: isBoolean })),
  approvedBy: isOptional(isApproval),
});

export const isRequest: (value: unknown) => value is ChildRequest = hasShape({
  call: hasShape({ tool: isString, input: isRecord }),
  cwd: isString,
  deadline: isOptional(isCount),
  prompt: hasShape({
    verdict: hasShape({
      action: isAction,
      tool: isString,
      command: isOptional(isString),
      findings: (value) => Array.isArray(value) && value.length > 0 && value.every(isFinding),
      usesEnvironment: isBoolean,
    }),
    preview: isOptional(isString),
    requester: isOptional(hasShape({ agentName: isOptional(isString), sessionId: isString })),
  }),
});

/** A subagent is never sent an approval: those stay with the parent. */
export const isAnswer: (value: unknown) => value is Answer = isAnyOf(
  hasShape({ kind: isOneOf("once") }),
  hasShape({ kind: isOneOf("deny"), reason: isOptional(isString) }),
  hasShape({ kind: isOneOf("refused"), resolution: isOneOf("policy_deny", "authorizer_denied"), block: isString }),
  hasShape({ kind: isOneOf("unanswered"), cause: isString }),
);

export function encode(body: ChildRequest | Answer): Buffer {
  return Buffer.from(`${JSON.stringify({ version: VERSION, body })}\n`);
}

function decode<T>(line: string, isBody: (value: unknown) => value is T): Received<T> {
  let message: unknown;
  try {
    message = JSON.parse(line);
  } catch {
    return { problem: "is not JSON" };
  }
  if (!isRecord(message) || message.version !== VERSION) return { problem: "is from another version of Gatehouse" };
  return isBody(message.body) ? { body: message.body } : { problem: "is malformed" };
}

/** The socket's one message, or undefined if it closes first. */
export function receive<T>(socket: Socket, isBody: (value: unknown) => value is T): Promise<Received<T> | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const onData = (chunk: Buffer): void => {
      const end = chunk.indexOf("\n");
      chunks.push(end < 0 ? chunk : chunk.subarray(0, end));
      size += chunk.length;
      if (end < 0 && size <= MAX_MESSAGE_BYTES) return;
      socket.off("data", onData);
      resolve(
        size > MAX_MESSAGE_BYTES ? { problem: "is too large" } : decode(Buffer.concat(chunks).toString(), isBody),
      );
    };
    socket.on("data", onData);
    socket.on("error", () => resolve(undefined));
    socket.on("close", () => resolve(undefined));
  });
}
