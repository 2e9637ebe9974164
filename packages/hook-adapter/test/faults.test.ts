import { PassThrough, Readable } from "node:stream";
import { runHook } from "@gatehouse/hook-adapter";
import { describe, expect, test } from "vitest";
import { CONFIG, worldFor } from "./world.ts";

const ANYTHING = { permission: { "*": "allow" } };

describe.each(["claude", "codex"])("the hook of %s", (id) => {
  const run = (input, options = {}) => {
    const { env, cwd, machine } = worldFor(id, ANYTHING);
    return runHook(id, input, { env, cwd, machine, ...options });
  };
  const blocked = (cause) => ({ exitCode: 2, stdout: "", stderr: expect.stringContaining(cause) });

  test.each(["", "{", "[]", "null", "ls"])("blocks the input %j", async (text) => {
    expect(await run(text)).toEqual(blocked("not a JSON object"));
  });

  test.each([
    [{ tool_name: undefined }, "`tool_name`"],
    [{ tool_input: "ls" }, "`tool_input`"],
    [{ tool_input: { command: ["ls"] } }, "must be text"],
    [{ cwd: "src" }, "`cwd`"],
    [{ session_id: 7 }, "`session_id`"],
    [{ hook_event_name: "BeforeTool" }, "BeforeTool"],
    [{ hook_event_name: undefined }, "`hook_event_name`"],
  ])("blocks an event with %j", async (fields, cause) => {
    const { action, reason } = await worldFor(id, ANYTHING).shell("ls", fields);
    expect({ action, reason }).toEqual({ action: "blocked", reason: expect.stringContaining(cause) });
  });

  test("blocks when the input does not end", async () => {
    expect(await run(new PassThrough(), { deadlineMs: 50 })).toEqual(blocked("did not end"));
  });

  test("refuses input without a limit", async () => {
    const megabyte = Buffer.alloc(2 ** 20);
    expect(await run(Readable.from(Array(65).fill(megabyte)))).toEqual(blocked("over 64 MB"));
  });

  test("lets nothing through unasked while the config is broken, and says where", async () => {
    const world = worldFor(id, undefined, { [CONFIG]: '{"permission": {"*": "allow"' });
    const { action, output } = await world.shell("touch a");
    expect(action).toBe(id === "claude" ? "ask" : "deny");
    expect(output.systemMessage).toContain("config.json:1");
  });

  test("blocks an ask that it cannot store", async () => {
    const world = worldFor(id, { preset: "standard" }, { "home/.pi/agent/gatehouse-hooks": "a file" });
    expect((await world.shell("npm test")).action).toMatch(/^(deny|blocked)$/);
  });
});

test("an agent that it does not know blocks", async () => {
  expect(await runHook("claud", "{}")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("claude or codex"),
  });
});
