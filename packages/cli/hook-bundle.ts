import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { TsdownPlugin, UserConfig } from "tsdown";
import { base } from "../../tsdown.base.ts";

const OWN_SOURCE = /[\\/]packages[\\/]([\w-]+)[\\/]src[\\/][\w\\/-]+\.ts$/;
const LIBRARY = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;

/** An expression for the URL that a module would have if it were not bundled. */
function installedUrl(id: string): string | undefined {
  if (id.endsWith("web-tree-sitter.js")) return '__urlOf("@gatehouse/bash-ast", "web-tree-sitter")';
  const [, owner] = OWN_SOURCE.exec(id) ?? [];
  // Gates guard the code that is installed around their own file, which must here be the command's.
  return owner && (owner === "gates" ? '__urlOf("./hook.cjs")' : `__urlOf("@gatehouse/${owner}")`);
}

/** What a package finds from its own file, such as the bash grammar, stays there. The bundler sees a plain `require`. */
const asInstalled: TsdownPlugin = {
  name: "as-installed",
  transform(code, id) {
    const url = installedUrl(id);
    return (
      url &&
      code
        .replace("const require = createRequire(import.meta.url);", "")
        .replaceAll('createRequire(import.meta.url)("node:', 'require("node:')
        .replaceAll("import.meta.url", url)
    );
  },
};

/** Modules that take long to load, each replaced by the part of it that the hook uses. */
const lighter: TsdownPlugin = {
  name: "lighter",
  resolveId: {
    order: "pre",
    handler(id, importer = "") {
      // All that it adds is for calls that open files, and proper-lockfile opens none.
      if (id === "graceful-fs") return { id: "node:fs", external: true };
      const isFromGates = OWN_SOURCE.exec(importer)?.[1] === "gates";
      return id === "@gatehouse/sandbox" && isFromGates
        ? join(import.meta.dirname, "../sandbox/src/variables.ts")
        : null;
    },
  },
};

const licences: TsdownPlugin = {
  name: "licences",
  renderChunk(_code, { moduleIds }) {
    const libraries = new Map(moduleIds.map((id) => LIBRARY.exec(id)).flatMap((at) => (at ? [[at[0], at[1]]] : [])));
    const texts = [...libraries].map(([folder, name]) => {
      const files = readdirSync(folder);
      const file = files.find((one) => /^licen[cs]e/i.test(one)) ?? "README.md";
      return `===== ${name} =====\n\n${readFileSync(join(folder, file), "utf8")}`;
    });
    this.emitFile({ type: "asset", fileName: "hook.LICENSES", source: texts.join("\n") });
  },
};

/**
 * The hook with all that it needs in one script, for src/agents/load-hook.ts. The manifest pins each of Gatehouse's
 * packages that is in it, so that a release of one is a release of this too.
 */
export const hookBundle: UserConfig = {
  ...base,
  entry: ["src/agents/hook.ts"],
  format: "cjs",
  dts: false,
  clean: false,
  // ASCII is read faster than UTF-8.
  minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
  deps: { alwaysBundle: [/^@gatehouse\/(?!sandbox$)/], onlyBundle: false },
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  plugins: [asInstalled, lighter, licences],
  outputOptions: {
    codeSplitting: false,
    dynamicImportInCjs: false,
    postBanner: "(function (exports, require, __filename, __urlOf) {",
    postFooter: "})",
  },
};
