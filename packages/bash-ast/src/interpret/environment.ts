import type { PartialText } from "../effects.ts";
import type { Analysis } from "./analysis.ts";
import { Attribute, Option, type State, type Variable } from "./state.ts";
import { partialText, textOf } from "./value.ts";

/** Variables through which a program loads other code, runs another program or finds its configuration. */
const ALTERING_VARIABLE = new RegExp(
  `^(?:${[
    "PATH|EXECIGNORE|BASH_ENV|ENV|SHELL|SHELLOPTS|BASHOPTS|ZDOTDIR|HOME|XDG_CONFIG_(?:HOME|DIRS)",
    "LD_\\w+|DYLD_\\w+|GCONV_PATH|OPENSSL_(?:CONF|ENGINES|MODULES)",
    "\\w*PAGER|\\w*EDITOR|VISUAL|\\w*BROWSER|\\w*ASKPASS|LESS(?:OPEN|CLOSE|KEY\\w*)?|MANOPT",
    "GIT_(?:SSH\\w*|EXTERNAL_DIFF|CONFIG\\w*|EXEC_PATH|PROXY_COMMAND|TEMPLATE_DIR|ALLOW_PROTOCOL|TRACE\\w*)",
    "GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY)|GH_CONFIG_DIR",
    "NODE_(?:OPTIONS|PATH)|BUN_OPTIONS|(?:npm|pnpm)_config_\\w+|(?:NPM|PNPM)_CONFIG_\\w+|YARN_(?:RC_FILENAME|YARN_PATH)",
    "PYTHON(?:PATH|HOME|STARTUP|USERBASE|INSPECT|BREAKPOINT|WARNINGS)|PYTEST_(?:ADDOPTS|PLUGINS)|PIP_CONFIG_FILE",
    "PERL5?(?:LIB|OPT|DB)|RUBY(?:LIB|OPT)|BUNDLE_GEMFILE|GEM_(?:HOME|PATH)|LUA_(?:INIT|C?PATH)|PHPRC|PHP_INI_SCAN_DIR",
    "CLASSPATH|_?JAVA_(?:TOOL_)?OPTIONS|JDK_JAVA_OPTIONS|JAVA_HOME|(?:JAVA|MAVEN|GRADLE)_OPTS|DOTNET_STARTUP_HOOKS",
    "CC|CXX|LD|MAKE|MAKEFLAGS|MAKEFILES|GOFLAGS|GOENV|GOROOT|RUSTC(?:_\\w*WRAPPER)?|RUSTFLAGS|RUSTDOC",
    "CARGO_(?:HOME|BUILD_RUSTC\\w*|ALIAS_\\w+|TARGET_\\w+_(?:RUNNER|LINKER))",
    "RIPGREP_CONFIG_PATH|GREP_OPTIONS|TAR_OPTIONS|TAPE|ZIPOPT|UNZIP|AWK(?:LIB)?PATH|RSYNC_(?:RSH|CONNECT_PROG)",
    "CURL_HOME|WGETRC|KUBECONFIG|DOCKER_(?:CONFIG|HOST)|BAT_(?:CONFIG_PATH|OPTS)",
  ].join("|")})$`,
);

export function canAlter(name: string): boolean {
  return ALTERING_VARIABLE.test(name);
}

export function isExported(analysis: Analysis, state: State, name: string, { attributes }: Variable): boolean {
  if (attributes & Attribute.exported) return true;
  if (attributes & Attribute.private || state.options & Option.cleanEnvironment) return false;
  const { env } = analysis.context;
  return !env || (state.options & Option.sourced) !== 0 || env(name) !== undefined;
}

/** The variables set by the text that change what a program started now would run. */
export function alteredBy(analysis: Analysis, state: State): string[] {
  if (analysis.alteringVariables.size === 0) return [];
  analysis.budget.spendElements(analysis.alteringVariables.size * 4);
  const alters = (name: string, variable: Variable | undefined): boolean => {
    if (!variable || variable.attributes & Attribute.untouched) return false;
    // The shell itself searches with these, and with no PATH it searches the working directory.
    if (name === "PATH" || name === "EXECIGNORE") return true;
    const [item] = variable.items;
    return item !== undefined && !isHarmless(name, textOf(item.value)) && isExported(analysis, state, name, variable);
  };
  return [...analysis.alteringVariables].filter((name) =>
    analysis.get(state.variables, name).some((one) => alters(name, one)),
  );
}

/** The variables exported by the text that a program started now would get. One with several values is unknown. */
export function exportedByText(analysis: Analysis, state: State): Record<string, PartialText> | undefined {
  if (analysis.exportedVariables.size === 0) return undefined;
  analysis.budget.spendElements(analysis.exportedVariables.size);
  const found: [string, PartialText][] = [];
  for (const name of analysis.exportedVariables) {
    const all = analysis.get(state.variables, name);
    const [item] = all.flatMap((variable) =>
      variable && variable.attributes & Attribute.exported ? variable.items : [],
    );
    if (item) found.push([name, all.length > 1 ? ["", ""] : partialText(item.value)]);
  }
  return found.length > 0 ? Object.fromEntries(found) : undefined;
}

function isHarmless(name: string, text: string | undefined): boolean {
  if (text === undefined) return false;
  if (/PAGER$|EDITOR$|ASKPASS$|BROWSER$|^VISUAL$/.test(name))
    return /^(?:(?:\/usr)?\/bin\/)?(?:cat|true|false|:|)$/.test(text);
  if (/^GIT_CONFIG_(?:GLOBAL|SYSTEM)$/.test(name)) return text === "/dev/null";
  if (name.startsWith("GIT_TRACE")) return /^(?:[012]|true|false)$/.test(text);
  if (name === "NODE_OPTIONS")
    return /^(?: ?--(?:max[-_]old[-_]space[-_]size=\d+|no-warnings|enable-source-maps))*$/.test(text);
  return name === "GIT_CONFIG_NOSYSTEM" || (text === "" && name !== "HOME");
}

/** A variable as a program started now would see it; undefined if it is unset or not known. */
export function exportedText(analysis: Analysis, state: State, name: string): string | undefined {
  const [variable, ...others] = analysis.get(state.variables, name);
  if (others.length > 0) return undefined;
  if (!variable) {
    if (name === "PWD") return state.cwd;
    return state.options & Option.cleanEnvironment ? undefined : analysis.context.env?.(name);
  }
  const [item] = variable.items;
  return item && isExported(analysis, state, name, variable) ? textOf(item.value) : undefined;
}
