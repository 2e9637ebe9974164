import { defineConfig } from "tsdown";
import { base } from "../../tsdown.base.ts";

export default defineConfig({
  ...base,
  // jsonc-parser is needed at every start, and its ES modules shrink to a fraction of its UMD files.
  deps: { onlyBundle: ["jsonc-parser"] },
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  copy: [{ from: "node_modules/jsonc-parser/LICENSE.md", rename: "jsonc-parser.LICENSE" }],
});
