// A model that makes the calls of a script, one a turn, in the dialect of either agent's provider.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** Text as the input is for a free-form tool, such as Codex's `apply_patch`. */
export interface Call {
  name: string;
  input: object | string;
  namespace?: string;
}

type Part = Record<string, unknown>;
type Event = Part & { type: string };

interface Request {
  model: string;
  stream?: boolean;
  tools?: unknown[];
  text?: { format?: unknown };
  messages?: { content: string | Part[] }[];
  input?: Part[];
}

interface Dialect {
  /** An agent also asks its model for titles and summaries. */
  isTurn(request: Request): boolean;
  resultOf(request: Request, id: string): unknown;
  reply(request: Request, id: string, call: Call | undefined): Event[];
}

const anthropic: Dialect = {
  isTurn: ({ tools = [] }) => tools.length > 0,
  resultOf: ({ messages = [] }, id) =>
    messages.flatMap(({ content }) => (Array.isArray(content) ? content : [])).find((part) => part.tool_use_id === id)
      ?.content,
  reply({ model }, id, call) {
    const usage = { input_tokens: 10, output_tokens: 10 };
    const block = call ? { type: "tool_use", id, name: call.name, input: {} } : { type: "text", text: "" };
    const delta = call
      ? { type: "input_json_delta", partial_json: JSON.stringify(call.input) }
      : { type: "text_delta", text: "That was all." };
    return [
      {
        type: "message_start",
        message: { type: "message", id: `msg_${id}`, role: "assistant", content: [], model, usage },
      },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", usage, delta: { stop_reason: call ? "tool_use" : "end_turn" } },
      { type: "message_stop" },
    ];
  },
};

function responseItem(id: string, call: Call | undefined): Part {
  if (!call) return { type: "message", role: "assistant", content: [{ type: "output_text", text: "That was all." }] };
  const { input, ...named } = call;
  return typeof input === "string"
    ? { type: "custom_tool_call", call_id: id, ...named, input }
    : { type: "function_call", call_id: id, ...named, arguments: JSON.stringify(input) };
}

const openAi: Dialect = {
  isTurn: ({ text }) => text?.format === undefined,
  resultOf: ({ input = [] }, id) => input.find((item) => item.call_id === id && "output" in item)?.output,
  reply: (_request, id, call) => [
    { type: "response.created", response: { id: `resp_${id}` } },
    { type: "response.output_item.done", item: responseItem(id, call) },
    { type: "response.completed", response: { id: `resp_${id}` } },
  ],
};

const DIALECTS = new Map([
  ["/v1/messages", anthropic],
  ["/v1/responses", openAi],
]);

export interface Model {
  url: string;
  /** What it was told of each call, as far as the agent got. */
  told: string[];
  /** The last turn's request, as JSON. */
  heard(): string;
  stop(): void;
}

const asText = (result: unknown): string =>
  Array.isArray(result) ? result.map((part) => part.text ?? JSON.stringify(part)).join("\n") : String(result);

/** A function in the script is given what the model was told so far, and may take its time. */
export async function startModel(
  script: readonly (Call | ((told: string[]) => Call | Promise<Call>))[],
): Promise<Model> {
  const run = crypto.randomUUID().slice(0, 8);
  const told: string[] = [];
  let turn = 0;
  let last: Request | undefined;

  async function eventsFor(dialect: Dialect, request: Request): Promise<Event[]> {
    if (!dialect.isTurn(request)) return dialect.reply(request, crypto.randomUUID(), undefined);
    last = request;
    const result = dialect.resultOf(request, `call_${run}_${turn - 1}`);
    if (result !== undefined) told.push(asText(result));
    const step = script[turn];
    return dialect.reply(request, `call_${run}_${turn++}`, typeof step === "function" ? await step(told) : step);
  }

  const server = createServer(async (incoming, response) => {
    const dialect = incoming.method === "POST" && DIALECTS.get(incoming.url?.split("?")[0] ?? "");
    if (!dialect) return void response.writeHead(404).end();
    const events = await eventsFor(dialect, (await json(incoming)) as Request);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" && address?.port}`,
    told,
    heard: () => JSON.stringify(last),
    stop: () => void server.close().closeAllConnections(),
  };
}
