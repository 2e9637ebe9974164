import { defineConfig } from "tsdown";
import { base } from "../../tsdown.base.ts";

export default defineConfig({
  ...base,
  // The grammar's package is 20 MB and has an install script, so only the compiled grammar ships.
  copy: [
    "node_modules/tree-sitter-bash/tree-sitter-bash.wasm",
    { from: "node_modules/tree-sitter-bash/LICENSE", rename: "tree-sitter-bash.LICENSE" },
  ],
});
