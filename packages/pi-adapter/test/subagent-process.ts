// One end of the subagent channel, in a process of its own: ROLE AGENT_DIR SESSION_ID.
import { spawnSync } from "node:child_process";
import { askParent, findParent, serveChildren } from "../src/subagents/index.ts";
import { promptFor } from "./prompts.ts";

const [role, agentDir = "", sessionId = ""] = process.argv.slice(2);

if (role === "ask") {
  const parent = findParent({ env: process.env, sessionId, agentDir });
  const request = { call: { tool: "bash", input: { command: "make" } }, cwd: "/", prompt: promptFor("make") };
  console.log(JSON.stringify(parent ? await askParent(parent, request, { timeoutMs: 60_000 }) : "no parent"));
} else if (role === "spawn") {
  const env = { ...process.env, PI_SUBAGENT_PARENT_SESSION: sessionId };
  spawnSync(process.execPath, [import.meta.filename, "ask", agentDir, "grandchild"], { env, stdio: "inherit" });
} else {
  serveChildren({ agentDir, sessionId, onAsk: () => new Promise(() => console.log("asked")) });
  if (role === "hang") process.stdin.resume();
  console.log("serving");
}
