import { readFileSync, symlinkSync } from "node:fs";
import { gatehouseFiles } from "@gatehouse/policy-loader";
import { describe, expect, it } from "vitest";
import { answers, bash, drivePi, GLOBAL_CONFIG, write } from "./drive-pi.ts";
import { jsonLines, ONCE, outcomes, scratch } from "./scratch.ts";

const DENY_RM = { "*": "allow", "rm *": { action: "deny", reason: "Use the trash." } };

describe("a tool call", () => {
  it("is allowed, asked about or denied, and the disk shows it", async () => {
    const world = scratch(
      { "*": "allow", write: { "*": "ask", allowed: "allow" }, bash: DENY_RM },
      { "project/kept": "" },
    );
    const run = await drivePi(world, {
      steps: [
        bash("touch allowed"),
        write("once"),
        write("dismissed"),
        write("refused"),
        write("odd"),
        bash("rm kept"),
      ],
      onDialog: answers(ONCE, undefined, /^deny/i, "an answer that was not offered"),
    });
    expect(outcomes(run)).toEqual(["ran", "asked, ran", ...Array(3).fill("asked, blocked"), "blocked"]);
    const names = ["allowed", "once", "dismissed", "refused", "odd", "kept"];
    expect(names.filter((name) => world.has(`project/${name}`))).toEqual(["allowed", "once", "kept"]);
    expect(run.calls.at(-1)?.text).toContain("Use the trash.");
    expect(run.errors).toEqual([]);

    const log = jsonLines(readFileSync(gatehouseFiles(world.agentDir, world.cwd).reviewLog, "utf8"));
    expect(log.map(({ decidedBy }) => decidedBy)).toEqual(["user", "user", "user", "user", "policy"]);
  });

  it("is refused by a client that picks by word, whatever words the command holds", async () => {
    const world = scratch({ bash: "ask" });
    const run = await drivePi(world, {
      steps: [bash("git deny"), bash("git reason"), bash("git pattern")],
      onDialog: answers(/deny/i, /reason/i, "Not now.", /pattern/i, undefined),
    });
    expect(outcomes(run)).toEqual(Array(3).fill("asked, blocked"));
    expect(run.dialogs[0]?.title).toContain("+ git deny *");
    expect(run.calls[1]?.text).toContain("Not now.");
  });

  it("is blocked with the cause when there is no UI to ask in", async () => {
    const world = scratch({ "*": "allow", write: { asked: "ask" } });
    const run = await drivePi(world, { mode: "json", steps: [write("asked"), bash("touch allowed")] });
    expect(run.calls[0]?.text).toContain("without a UI");
    expect([world.has("project/asked"), world.has("project/allowed")]).toEqual([false, true]);
  });

  it("meets the config as it stands now", async () => {
    const world = scratch({ "*": "allow" });
    const edit = () => world.put(GLOBAL_CONFIG, { permission: { "*": "allow", bash: DENY_RM } });
    const run = await drivePi(world, { steps: [bash("rm -f a"), edit, bash("rm -f a")] });
    expect(outcomes(run)).toEqual(["ran", "blocked"]);
  });

  it("is denied if the policy comes to deny it while its dialog is open", async () => {
    const world = scratch({ write: "ask" });
    const run = await drivePi(world, {
      steps: [write("late")],
      onDialog({ options }) {
        world.put(GLOBAL_CONFIG, { permission: { write: "deny" } });
        return options.find((option) => ONCE.test(option));
      },
    });
    expect(outcomes(run)).toEqual(["asked, blocked"]);
    expect(world.has("project/late")).toBe(false);
  });

  it("is asked about again if it comes to mean another file while its dialog is open", async () => {
    const world = scratch({ write: "ask", external_directory: "ask" }, { "home/notes": "mine" });
    const run = await drivePi(world, {
      steps: [write("link")],
      onDialog({ options }) {
        if (world.has("project/link")) return undefined;
        symlinkSync(world.path("home/notes"), world.path("project/link"));
        return options.find((option) => ONCE.test(option));
      },
    });
    expect(run.dialogs).toHaveLength(2);
    expect(world.read("home/notes")).toBe("mine");
  });

  it("ends when it is aborted with its dialog open, and the next one is asked", async () => {
    const world = scratch({ write: "ask" });
    let isFirst = true;
    await drivePi(world, {
      steps: [write("aborted"), write("next")],
      onDialog({ options }, send) {
        if (!isFirst) return options.find((option) => ONCE.test(option));
        isFirst = false;
        void send({ type: "abort" });
        return new Promise(() => {});
      },
    });
    expect([world.has("project/aborted"), world.has("project/next")]).toEqual([false, true]);
  });

  it("is judged after Pi's shellCommandPrefix", async () => {
    const world = scratch({ "*": "allow", external_directory: "deny" }, { "home/notes": "secret" });
    const run = await drivePi(world, { steps: [bash("cat notes")], settings: { shellCommandPrefix: "cd ~" } });
    expect(outcomes(run)).toEqual(["blocked"]);
  });

  it("is judged with the variables that Pi gives to bash", async () => {
    const run = await drivePi(scratch({ "*": "allow" }), {
      steps: [bash('wc -l "$PI_SESSION_FILE"'), bash('echo {} >> "$PI_SESSION_FILE"')],
    });
    expect(outcomes(run)).toEqual(["ran", "asked, blocked"]);
    expect(run.dialogs[0]?.title).toContain(".jsonl");
  });

  it("follows the frontmatter of the agent that the prompt names", async () => {
    const agent = "---\npermission:\n  write:\n    '*.md': deny\n---\nReview.\n";
    const world = scratch({ "*": "allow" }, { "home/.pi/agent/agents/reviewer.md": agent });
    const args = ["--append-system-prompt", '<active_agent name="reviewer"/>'];
    expect(outcomes(await drivePi(world, { steps: [write("a.md"), write("a.txt")], args }))).toEqual([
      "blocked",
      "ran",
    ]);
    expect(outcomes(await drivePi(world, { steps: [write("a.md")] }))).toEqual(["ran"]);
  });
});

describe("auto-approve", () => {
  it("by flag answers asks, but neither denies nor changes to what controls the agent", async () => {
    const world = scratch({ "*": "ask", bash: { "*": "ask", "rm *": "deny" } });
    const run = await drivePi(world, {
      args: ["--auto-approve"],
      steps: [write("a"), bash("rm a"), write(".pi/settings.json")],
    });
    expect(outcomes(run)).toEqual(["ran", "blocked", "asked, blocked"]);
    expect([world.has("project/a"), world.has("project/.pi")]).toEqual([true, false]);
    expect(run.statuses.at(-1)).toContain("auto-approve");
  });

  it("says so when Pi has dropped the prompt after the flag, and commands answer without a UI", async () => {
    const run = await drivePi(scratch({}), {
      mode: "json",
      args: ["/permissions auto-approve status", "--auto-approve", "Fix it"],
      steps: [],
    });
    expect(run.stderr).toMatch(/Put the flag after your prompt[\s\S]*Auto-approve is on/);
  });

  it("leaves to a person what might be denied, and everything while the config is broken", async () => {
    const world = scratch({ "*": "ask", bash: { "*": "ask", "rm *": "deny" } });
    const damage = () => world.put(GLOBAL_CONFIG, '{ "permission": { "*": "ask", "bash": ');
    const run = await drivePi(world, {
      args: ["--auto-approve"],
      steps: [bash("touch a"), bash("$(cat a) a"), damage, bash("touch b")],
    });
    expect(outcomes(run)).toEqual(["ran", "asked, blocked", "asked, blocked"]);
  });

  it("by command lasts over a reload, until it is switched off", async () => {
    const run = await drivePi(scratch({ "*": "ask" }), {
      steps: ["/permissions auto-approve on", "/reload", write("a"), "/permissions auto-approve off", write("b")],
    });
    expect(outcomes(run)).toEqual(["ran", "asked, blocked"]);
    expect(run.statuses.at(-1)).toBe("Gatehouse: own rules, commands not confined");
  });

  it("is not switched on by yoloMode, and the user is told so once", async () => {
    const world = scratch(undefined, { [GLOBAL_CONFIG]: { yoloMode: true, permission: { "*": "ask" } } });
    const run = await drivePi(world, { steps: [write("a"), "/reload", write("b")] });
    expect(outcomes(run)).toEqual(["asked, blocked", "asked, blocked"]);
    expect(run.notices.filter((notice) => notice.includes("yoloMode"))).toHaveLength(1);
  });
});
