import { defineConfig } from "tsdown";
import { base } from "../../tsdown.base.ts";
import { hookBundle } from "./hook-bundle.ts";

const command = defineConfig({
  ...base,
  entry: ["src/bin.ts"],
  dts: false,
  // Each file adds to the start of every `check`: commander's eight become part of one, as does what the verbs share.
  deps: { onlyBundle: ["commander"] },
  // commander loads child_process, and with it net and dgram, for subcommands that are programs. We have none.
  plugins: [
    {
      name: "no-child-process",
      transform: (code, id) =>
        id.includes("commander") ? code.replace("require('node:child_process')", "undefined") : undefined,
    },
  ],
  outputOptions: {
    codeSplitting: { groups: [{ name: "shared", test: /[\\/]cli[\\/]src[\\/]/, minShareCount: 2 }] },
  },
  copy: [{ from: "node_modules/commander/LICENSE", rename: "commander.LICENSE" }],
});

export default [command, hookBundle];
