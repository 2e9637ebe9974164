import { expect, test, vi } from "vitest";
import gatehouse from "../gatehouse.ts";

vi.mock("@earendil-works/pi-coding-agent", () => ({
  VERSION: "0.74.2",
  getPackageDir: () => "",
  hasTrustRequiringProjectResources: undefined,
}));

test("in a Pi without project trust, every call is blocked and the user is told to update", async () => {
  const handlers = new Map();
  await gatehouse({ on: (event, handler) => handlers.set(event, handler) });
  expect(handlers.get("tool_call")()).toEqual({
    block: true,
    reason: expect.stringMatching(/0\.74\.2 is too old.*1\.10/),
  });
});
