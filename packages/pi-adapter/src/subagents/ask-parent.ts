import { connect } from "node:net";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Answer, withDeadline } from "@gatehouse/runtime";
import { isExposed, isRunning, lookUpAddress, processOf } from "./address.ts";
import type { Parent } from "./find-parent.ts";
import { type ChildRequest, encode, isAnswer, MAX_MESSAGE_BYTES, receive } from "./messages.ts";

// A parent that reloads is away for a moment, so a child tries for three seconds before it gives up.
const ATTEMPTS = 20;
const PAUSE_MS = 150;

const unanswered = (cause: string): Answer => ({ kind: "unanswered", cause });

async function exchange(address: string, message: Buffer, signal: AbortSignal): Promise<Answer | undefined> {
  const socket = connect({ path: address });
  const hangUp = (): void => void socket.destroy();
  signal.addEventListener("abort", hangUp);
  const reply = receive(socket, isAnswer);
  socket.write(message);
  const received = await reply;
  signal.removeEventListener("abort", hangUp);
  hangUp();
  if (!received) return undefined;
  return "body" in received ? received.body : unanswered(`the parent session's answer ${received.problem}`);
}

async function forward(parent: Parent, request: ChildRequest, signal: AbortSignal): Promise<Answer> {
  const message = encode(request);
  if (message.length > MAX_MESSAGE_BYTES) return unanswered("the call is too large to send to the parent session");
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const address = parent.address ?? lookUpAddress(parent.agentDir, parent.sessionId);
    if (address) {
      if (isExposed(address)) {
        return unanswered(`the parent session cannot be asked, as ${dirname(address)} is not private to this user`);
      }
      const answer = await exchange(address, message, signal);
      if (answer) return answer;
      if (!isRunning(processOf(address))) return unanswered("the parent session is gone: its process has ended");
    }
    await sleep(PAUSE_MS, undefined, { signal });
  }
  return unanswered("the parent session is gone, or is not taking questions");
}

/** Never rejects: whatever goes wrong is `unanswered`, with the cause. */
export function askParent(
  parent: Parent,
  request: ChildRequest,
  limits: { timeoutMs?: number | undefined; signal?: AbortSignal | undefined },
): Promise<Answer> {
  return withDeadline({ ...limits, who: "the parent session" }, (signal) => forward(parent, request, signal));
}
