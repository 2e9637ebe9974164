import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { loadParse } from "./parse.ts";

vi.mock("node:fs", { spy: true });

test("a missing grammar is named, and the next load tries again", async () => {
  vi.mocked(readFileSync).mockImplementationOnce(() => {
    throw new Error("ENOENT");
  });
  await expect(loadParse()).rejects.toThrow(/^Cannot read the bash grammar at .*tree-sitter-bash\.wasm\. Reinstall/);
  expect((await loadParse())("(a)").commands).toMatchObject([{ kind: "subshell" }]);
});

test.each([[[]], [["--no-wasm-tier-up"]], [["--no-wasm-dynamic-tiering"]], [["--liftoff-only"]]])(
  "V8's flags stay as they were, and memory stays low, with %j",
  (flags) => {
    const script = `
      import { cachedDataVersionTag } from "node:v8";
      import { loadParse } from ${JSON.stringify(new URL("parse.ts", import.meta.url))};
      const flags = cachedDataVersionTag();
      const parse = await loadParse();
      for (let i = 0; i < 3000; i++) parse("for a in b; do if (c); then { d; }; fi; done");
      process.on("exit", () => console.log(flags === cachedDataVersionTag(), process.resourceUsage().maxRSS < 300_000));
    `;
    const output = execFileSync(process.execPath, [...flags, "--input-type=module", "-e", script], {
      encoding: "utf8",
    });
    expect(output).toBe("true true\n");
  },
);
