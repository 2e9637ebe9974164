import { SessionManager } from "@earendil-works/pi-coding-agent";
import { expect, it } from "vitest";
import { trackActiveAgent } from "./active-agent.ts";
import { createBranchReader } from "./branch.ts";

it("follows the current branch as it grows and as the user moves in the tree", () => {
  const sessions = SessionManager.inMemory();
  const branch = createBranchReader(sessions);
  expect(branch("note")).toEqual([]);

  const fork = sessions.appendCustomEntry("note", 1);
  const tip = sessions.appendCustomEntry("note", 2);
  const before = branch("note");
  expect(before).toEqual([1, 2]);
  sessions.appendCustomEntry("other", 3);
  expect(branch("note")).toBe(before);

  sessions.branch(fork);
  expect(branch("note")).toEqual([1]);
  sessions.appendCustomEntry("note", 4);
  expect(branch("note")).toEqual([1, 4]);
  sessions.branch(tip);
  expect(branch("note")).toEqual([1, 2]);
  sessions.resetLeaf();
  expect(branch("note")).toEqual([]);
});

it("takes the active agent from the newest entry, else from the last prompt that named one", () => {
  const sessions = SessionManager.inMemory();
  const agent = trackActiveAgent(createBranchReader(sessions));
  expect(agent.name()).toBeUndefined();
  agent.notePrompt('Hello <active_agent name="scout"/>');
  agent.notePrompt("Hello");
  expect(agent.name()).toBe("scout");
  sessions.appendCustomEntry("active_agent", { name: "planner" });
  expect(agent.name()).toBe("planner");
  sessions.appendCustomEntry("active_agent", { name: null });
  expect(agent.name()).toBeUndefined();
});
