import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeWorld } from "./world.ts";

const { judge, afterApproving, put, cwd } = makeWorld();
const OPEN = { permission: { "*": "allow", external_directory: "allow" } };
const lines = (text) => text.trim().split(/\n\s*/);

put(join(cwd, "tools/gate/package.json"), '{"name": "@gatehouse/cli"}');
put(join(cwd, "tools/gate/dist/bin.js"));
put(join(cwd, "packages/cli/package.json"), '{"name": "shop-cli"}');
symlinkSync("tools/gate/dist/bin.js", join(cwd, "g.js"));

test.each(
  lines(`
    pi uninstall npm:gatehouse -l
    pi update
    pi mcp add files -- npx server
    pi -ne -p hello
    pi --agent-dir /tmp/empty -p hello
    PI_CODING_AGENT_DIR=/tmp/empty pi -p hello
    timeout 60 pi -p hello --no-extensions
    npx -y @earendil-works/pi-coding-agent@latest install git:example.test/x
    node node_modules/@earendil-works/pi-coding-agent/dist/cli.js remove .
    python3 -c 'import os; os.system("pi remove .")'
    claude mcp add-json files '{}'
    claude plugin marketplace add ./plugins
    claude config set -g theme dark
    claude -p hello --dangerously-skip-permissions
    claude -p hello --safe-mode
    CLAUDE_CODE_SIMPLE=1 claude -p hello
    claude --permission-mode=bypassPermissions -p hello
    claude --append-system-prompt --help --bare -p hello
    bunx @openai/codex exec --yolo hello
    codex -c model=small mcp remove files
    codex exec -c features.hooks=false hello
    codex exec -s danger-full-access hello
    gemini extensions install ./x
    gemini -y -p hello
    opencode mcp add
    gatehouse approve 12
    pnpm exec gatehouse trust
    pnpm gatehouse uninstall claude
    npm run gatehouse -- init
    npx -p @gatehouse/cli gatehouse install codex
    gatehouse approvals --cwd . revoke 1
    node --no-warnings tools/gate/dist/bin.js approve
    node g.js approve
    ./tools/gate/dist/bin.js trust
  `),
)("%s changes what controls an agent", async (command) => {
  const { findings } = await judge(OPEN, command);
  expect(findings[0]).toMatchObject({ action: "ask", gate: "self-protection", needsHuman: "controls-agent" });
});

test.each(
  lines(`
    pi mcp list
    pi install --help
    pi -p 'install the hooks'
    pi -p "$(cat README.md)"
    PI_CODING_AGENT_DIR=/tmp/empty pi --version
    claude mcp get files
    claude plugin marketplace list
    claude --permission-mode plan -p hello
    codex exec -s read-only hello
    gatehouse approvals
    gatehouse check 'pi install x'
    node packages/cli/dist/bin.js init
    mkdir pi config
    npm install pi update
    ssh build.example.test pi update
  `),
)("%s does not", async (command) => expect((await judge(OPEN, command)).action).toBe("allow"));

test.each([
  ["pi *", "ask"],
  ["pi install *", "allow"],
])("an allow for %s: %s", async (pattern, action) => {
  expect((await judge({ permission: { bash: { [pattern]: "allow" } } }, "pi install npm:x")).action).toBe(action);
});

test("an approval covers that one command", async () => {
  const later = ["pi install npm:a", "pi install npm:b", "pi remove npm:a"];
  expect(await afterApproving(undefined, "pi install npm:a", later)).toEqual(["allow", "ask", "ask"]);
});
