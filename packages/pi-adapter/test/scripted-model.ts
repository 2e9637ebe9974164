import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export interface ScriptedCall {
  name: string;
  input: Record<string, unknown>;
}

/** A request as Pi sends it, in OpenAI's chat format. */
export interface ModelRequest {
  messages: { role: string; content?: unknown }[];
  tools?: { function: { name: string } }[];
}

/** The sibling calls of one message, or its text. */
export type Reply = readonly ScriptedCall[] | string;

export interface ScriptedModel {
  port: number;
  requests: ModelRequest[];
  close(): void;
}

/** An OpenAI-compatible model on loopback, which answers each request with what `next` returns. */
export async function startModel(next: (request: ModelRequest) => Reply): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  let serial = 0;
  const toolCall = ({ name, input }: ScriptedCall, index: number) => ({
    index,
    id: `call${++serial}`,
    type: "function",
    function: { name, arguments: JSON.stringify(input) },
  });

  const server = createServer(async (incoming, response) => {
    const request = (await json(incoming)) as ModelRequest;
    requests.push(request);
    const reply = next(request);
    const isText = typeof reply === "string";
    const choices = [
      { delta: { role: "assistant", ...(isText ? { content: reply } : { tool_calls: reply.map(toolCall) }) } },
      { delta: {}, finish_reason: isText ? "stop" : "tool_calls" },
    ];
    response.writeHead(200, { "content-type": "text/event-stream", connection: "close" });
    for (const choice of choices) {
      response.write(`data: ${JSON.stringify({ id: "scripted", choices: [{ index: 0, ...choice }] })}\n\n`);
    }
    response.end("data: [DONE]\n\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The scripted model has no port");
  return { port: address.port, requests, close: () => server.close() };
}
