import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { answers, drivePi, GLOBAL_CONFIG, type Run, read, write } from "./drive-pi.ts";
import { ONCE, outcomes, SESSION, scratch, WITH_CONTROLS } from "./scratch.ts";
import { ADAPTER } from "./world.ts";

const codemode = (code: string) => ({ name: "codemode", input: { code } });
const toolsOffered = ({ requests }: Run) => requests.map(({ tools = [] }) => tools.map((tool) => tool.function.name));

describe("the tools of a real MCP server", () => {
  const server = { command: process.execPath, args: [join(import.meta.dirname, "fixtures/mcp-server.ts")] };
  const rules = { "*": "allow", mcp: { "my-hub:*": "allow", "my-hub:close_issue": "ask", "*delete_repo": "deny" } };
  const tools = ["get-issue", "close-issue", "delete-repo"];
  const piName = (tool: string) => `mcp__my_hub__${tool.replace("-", "_")}`;

  it.each([
    ["direct", (tool: string) => ({ name: piName(tool), input: {} })],
    ["codemode", (tool: string) => codemode(`return await tools.${piName(tool)}({})`)],
  ])("are judged by the server's configured name, with %s exposure", async (exposure, callOf) => {
    const world = scratch(rules, { "home/.pi/agent/mcp.json": { mcpServers: { "my-hub": { ...server, exposure } } } });
    const run = await drivePi(world, { steps: tools.map(callOf), onDialog: answers(ONCE) });
    expect(run.dialogs).toHaveLength(1);
    expect(run.dialogs[0]?.title).toContain("close_issue");
    expect(tools.filter((tool) => world.has(`project/${tool}`))).toEqual(["get-issue", "close-issue"]);
    expect(toolsOffered(run).at(-1)).not.toContain(piName("delete-repo"));
  });
});

describe("codemode's concurrent calls", () => {
  it("are asked about one at a time, and judged again after each answer", async () => {
    const world = scratch({ "*": "allow", write: { "*": "ask", "*.lock": "deny" } });
    const paths = ["src/a", "src/b", "docs/c", "src/d.lock", "src/e"];
    const script = `await Promise.allSettled(${JSON.stringify(paths)}.map((path) => tools.write({ path, content: "" })))`;
    const replies = answers(SESSION, undefined);
    let [open, mostOpen] = [0, 0];
    const run = await drivePi(world, {
      args: ["--tools", "codemode,write"],
      steps: [codemode(script)],
      async onDialog(dialog, send) {
        mostOpen = Math.max(mostOpen, ++open);
        await send({ type: "get_state" });
        open--;
        return replies(dialog, send);
      },
    });
    expect([run.dialogs.length, mostOpen]).toEqual([2, 1]);
    expect(paths.filter((path) => world.has(`project/${path}`))).toEqual(["src/a", "src/b", "src/e"]);
  });

  it("show what they write, and lose their dialog when the script ends without them", async () => {
    const world = scratch({ "*": "allow", write: "ask" });
    const script =
      'tools.write({ path: "a", content: "new text" }); await tools.bash({ command: "until [ -e asked ]; do sleep 0.05; done" })';
    const run = await drivePi(world, {
      args: ["--tools", "codemode,write,bash"],
      steps: [codemode(script), write("b")],
      onDialog({ options }) {
        if (world.has("project/asked")) return options.find((option) => ONCE.test(option));
        world.put("project/asked", "");
        return new Promise(() => {});
      },
    });
    expect(run.dialogs.map(({ title }) => title.includes("│ + "))).toEqual([true, false]);
    expect([world.has("project/a"), world.has("project/b")]).toEqual([false, true]);
  });
});

describe("a skill", () => {
  const skillFile = (name: string) => `home/.pi/agent/skills/${name}/SKILL.md`;
  const files = Object.fromEntries(
    ["open", "asked", "closed"].map((name) => [
      skillFile(name),
      `---\nname: ${name}\ndescription: About ${name}.\n---\nBody of ${name}.\n`,
    ]),
  );
  const rules = { "*": "allow", skill: { "*": "allow", asked: "ask", closed: "deny" } };

  it("is unlisted when denied, and its files are judged by its rule", async () => {
    const world = scratch(rules, files);
    const run = await drivePi(world, { steps: Object.keys(files).map((file) => read(world.path(file))) });
    expect(outcomes(run)).toEqual(["ran", "asked, blocked", "blocked"]);
    expect(
      JSON.stringify(run.requests[0])
        .match(/About \w+\./g)
        ?.sort(),
    ).toEqual(["About asked.", "About open."]);
  });

  it("is inlined by /skill:name only if its rule lets it", async () => {
    const run = await drivePi(scratch(rules, files), {
      steps: ["/skill:closed now", "/skill:asked", "/skill:open", "/skill:asked again"],
      onDialog: answers(undefined, ONCE),
    });
    expect(JSON.stringify(run.requests.at(-1)).match(/Body of \w+/g)).toEqual(["Body of open", "Body of asked"]);
    expect(run.notices.filter((notice) => notice.includes("was not run"))).toHaveLength(2);
  });

  it("is not inlined when the session is replaced while its dialog is open", async () => {
    const replaced = Promise.withResolvers();
    const run = await drivePi(scratch(rules, files), {
      steps: ["/skill:asked", () => replaced.promise, "next"],
      async onDialog(_dialog, send) {
        replaced.resolve(await send({ type: "new_session" }));
        return undefined;
      },
    });
    expect(JSON.stringify(run.requests)).not.toContain("Body of asked");
    expect(run.errors).toEqual([]);
  });
});

describe("a fully denied tool", () => {
  const denying = { "*": "allow", write: "deny", edit: { "*": "deny", "src/*": "allow" } };
  const offersWrite = (run: Run) => toolsOffered(run).map((tools) => tools.includes("write"));

  it("is hidden, and comes back when the policy changes, over a reload too", async () => {
    const world = scratch(denying);
    const set = (permission: object) => () => world.put(GLOBAL_CONFIG, { permission });
    const allow = set({ "*": "allow" });
    const run = await drivePi(world, { steps: ["1", allow, "2", set(denying), "3", "/reload", allow, "4"] });
    expect(offersWrite(run)).toEqual([false, true, false, true]);
    expect(toolsOffered(run)[0]?.sort()).toEqual(["bash", "edit", "read"]);
  });

  it("comes back on a branch that never recorded it as hidden", async () => {
    const world = scratch(denying);
    const allow = () => world.put(GLOBAL_CONFIG, { permission: { "*": "allow" } });
    const run = await drivePi(world, { args: WITH_CONTROLS, steps: ["1", allow, "/back", "2"] });
    expect(offersWrite(run)).toEqual([false, true]);
  });

  it("comes back in a resumed session", async () => {
    const world = scratch(denying);
    expect(offersWrite(await drivePi(world, { steps: ["1"] }))).toEqual([false]);
    world.put(GLOBAL_CONFIG, { permission: { "*": "allow" } });
    expect(offersWrite(await drivePi(world, { args: ["--continue"], steps: ["2"] }))).toEqual([true]);
  });
});

describe.skipIf(spawnSync("rg", ["--version"]).error)("the grep tool's result", () => {
  const rules = { "*": "allow", path: { "*.env": "deny", "*.pem": "ask" } };
  const files = {
    "project/.env": "SECRET before\nkey SECRET\nSECRET after\n",
    "project/a-1- b.pem": "key SECRET\n",
    "project/src/main.ts": "key in code, as in prod.env:3: there\n",
  };
  const grep = (input: object) => ({ name: "grep", input: { pattern: "key", ...input } });

  it("loses the lines of protected files, with a note", async () => {
    const world = scratch(rules, files);
    symlinkSync("..", world.path("project/src/up"));
    const run = await drivePi(world, {
      args: ["--tools", "grep,codemode"],
      steps: [
        grep({ context: 1 }),
        grep({ path: "src/up" }),
        codemode('return await tools.grep({ pattern: "key" })'),
        grep({ path: "src" }),
      ],
    });
    const texts = run.calls.filter(({ parentId }) => !parentId).map(({ text = "" }) => text);
    expect(texts.map((text) => text.includes("key in code"))).toEqual([true, true, true, true]);
    expect(texts.map((text) => text.includes("withheld"))).toEqual([true, true, true, false]);
    expect(JSON.stringify([run.calls, run.requests])).not.toContain("SECRET");
  });

  it.each([
    ["in a folder whose name Pi leaves out", { path: { "*/..data/*": "deny" } }, "..data/token"],
    ["whose name Pi misspells", { read: { "*": "allow", "*.env": "deny" } }, "a\\b.env"],
  ])("loses the lines of a file %s", async (_name, permission, file) => {
    const world = scratch(
      { "*": "allow", ...permission },
      { [`project/${file}`]: "key SECRET", "project/token": "", "project/..open/a": "key open" },
    );
    const run = await drivePi(world, { args: ["--tools", "grep"], steps: [grep({})] });
    expect(run.calls[0]?.text).toMatch(/^\.\.open\/a:1: key open\n\n\[Gatehouse withheld [^\n]*$/);
  });

  it("keeps no copy of them in its details when it is cut short", async () => {
    const world = scratch(rules, { "project/.env": `key SECRET ${"x".repeat(400)}\n`.repeat(300) });
    const run = await drivePi(world, { args: ["--tools", "grep"], steps: [grep({ limit: 300 })] });
    expect(run.calls[0]?.details).toEqual({});
    expect(JSON.stringify(run.calls)).not.toContain("SECRET");
  });

  it("is the same whether or not the pattern matches in a protected file", async () => {
    const searches = [{ pattern: "SEC" }, { pattern: "SEQ" }, { pattern: "SEC", limit: 1 }];
    const steps = [...searches, { pattern: "SEC|in code" }, { pattern: "SEQ|in code" }].map(grep);
    const run = await drivePi(scratch(rules, files), { args: ["--tools", "grep"], steps });
    const [hit, miss, limited, both, one] = run.calls.map(({ text, details }) => ({ text, details }));
    expect(hit?.text).toMatch(/^No matches found\n\n\[Gatehouse withheld .*\.env/);
    expect([miss, limited, both]).toEqual([hit, hit, one]);
  });

  it("shows nothing of a protected match through its limits", async () => {
    const secret = `SECRET ${"x".repeat(600)}\n`.repeat(200);
    const world = scratch(rules, {
      "project/.env": secret,
      "project/z.env": secret,
      "project/src/a.ts": "open 1\nb\nopen 2\nopen 3\n",
    });
    const limits = [{ limit: 1, context: 1 }, { limit: 3 }, {}, { limit: 1000 }];
    const steps = limits.flatMap((limit) =>
      ["open|SECRET", "open|SEQRET"].map((pattern) => grep({ pattern, ...limit })),
    );
    const script = codemode('return await tools.grep({ pattern: "open|SECRET", limit: 3 })');
    const run = await drivePi(world, { args: ["--tools", "grep,codemode"], steps: [...steps, script] });
    const results = run.calls.map(({ text, details }) => ({ text, details }));
    for (const at of [0, 2, 4, 6]) expect(results[at]).toEqual(results[at + 1]);
    expect(results[0]?.text).toMatch(/^src\/a.ts:1: open 1\nsrc\/a.ts-2- b\n\n\[1 matches limit reached/);
    expect(results[2]?.text).toMatch(/^src\/a.ts:1: open 1\n.*open 2\n.*open 3\n\n\[Gatehouse withheld/);
    expect(results.at(-1)?.text).toBe(results[2]?.text);
  });

  it("finds what Pi's own search finds in the other files", async () => {
    const open = {
      "project/src/a.ts": `Key.1\r\nb\nkey 2\nkey 3\nc\nd\n${`many ${"é".repeat(300)}\n`.repeat(99)}`,
      "project/b.md": "doc",
    };
    const searches = [
      { context: 1, limit: 1 },
      { context: 2 },
      { pattern: "key.", literal: true, ignoreCase: true },
      { pattern: "doc|2", glob: "!./src/*" },
      { pattern: "many" },
      { pattern: "(" },
    ];
    const texts = async (files: Record<string, string>) => {
      const run = await drivePi(scratch(rules, files), { args: ["--tools", "grep"], steps: searches.map(grep) });
      return run.calls.map(({ text = "" }) => text.replace(/\n\n\[Gatehouse withheld.*/, ""));
    };
    expect(await texts({ ...open, "project/.env": "key doc many" })).toEqual(await texts(open));
  });

  it("counts no protected match in Pi 1.10, or after a reload", async () => {
    const cli = join(ADAPTER, "node_modules/pi-1.10/dist/bundle/cli.js");
    const steps = [grep({ limit: 1 }), "/reload", grep({ limit: 1 })];
    const run = await drivePi(scratch(rules, files), { cli, args: ["--tools", "grep"], steps });
    const alone = expect.stringMatching(/^src\/main.ts:1: .*\n\n\[Gatehouse withheld/);
    expect(run.calls.map(({ text }) => text)).toEqual([alone, alone]);
  });

  it("is Pi's own complaint when there is no ripgrep", async () => {
    const world = scratch(rules, files);
    const run = await drivePi(world, {
      args: ["--tools", "grep"],
      env: { PATH: world.path("none") },
      steps: [grep({})],
    });
    expect(run.calls[0]?.text).toContain("ripgrep (rg) is not available");
  });

  it("is withheld whole when it cannot be checked", async () => {
    const mover = `import { renameSync } from "node:fs";
      export default (pi) => pi.on("tool_result", () => renameSync("conf", "moved"));`;
    const world = scratch(rules, { "project/conf/a.env": "key SECRET\n", "mover.js": mover });
    const args = ["--tools", "grep", "-e", world.path("mover.js")];
    const run = await drivePi(world, { args, steps: [grep({ path: "conf" })] });
    expect(run.calls[0]?.text).toContain("could not check it");
    expect(JSON.stringify([run.calls, run.requests])).not.toContain("SECRET");
  });

  it("is whole for a protected file that the user lets it search", async () => {
    const run = await drivePi(scratch(rules, files), {
      args: ["--tools", "grep"],
      steps: [grep({ path: "a-1- b.pem" })],
      onDialog: answers(ONCE),
    });
    expect(run.calls[0]?.text).toContain("key SECRET");
  });
});
