import { afterEach, expect, test, vi } from "vitest";
import { painterFor } from "./style.ts";

afterEach(() => void vi.unstubAllEnvs());

test.each([
  [true, "", "xterm", "\u001b[32mok\u001b[0m"],
  [false, "", "xterm", "ok"],
  [true, "1", "xterm", "ok"],
  [true, "", "dumb", "ok"],
])("terminal %s, NO_COLOR=%j, TERM=%s", (isTTY, noColour, term, expected) => {
  vi.stubEnv("NO_COLOR", noColour);
  vi.stubEnv("TERM", term);
  expect(painterFor({ isTTY })("allow", "ok")).toBe(expected);
});
