import { defineConfig } from "tsdown";
import { base } from "../../tsdown.base.ts";

export default defineConfig({
  ...base,
  // Importing zod's many modules would take more than all of Gatehouse's start, so the part in use is bundled.
  deps: { onlyBundle: ["zod"] },
  copy: [{ from: "node_modules/zod/LICENSE", rename: "zod.LICENSE" }],
});
