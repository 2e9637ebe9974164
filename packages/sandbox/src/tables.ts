// What everyday tools need of the machine. An entry starts with `/`, `~` or a variable, and is skipped if that is unset.

export const SYSTEM: readonly string[] = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/etc", "/opt", "/sys"],
  ...["/var/lib/dpkg", "/var/lib/apt/lists", "/var/lib/rpm", "/var/lib/ca-certificates", "/var/cache/fontconfig"],
  ...["/nix/store", "/run/current-system", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew"],
  // macOS. Not all of /System, since /System/Volumes/Data leads to the home folders.
  ...["/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes", "/Applications/Xcode.app"],
  ...["Apple", "Developer", "Fonts", "Frameworks", "Java", "Perl", "Python", "Ruby"].map((name) => `/Library/${name}`),
  ...["/Library/Preferences/com.apple.dt.Xcode.plist", "/private/etc", "/private/var/select"],
  ...["dyld", "timezone", "xcode_select_link"].map((name) => `/private/var/db/${name}`),
  // Often a link into /run.
  "/etc/resolv.conf",
];

/** Root can read these by owning them. */
export const SYSTEM_SECRETS: readonly string[] = [
  ...["/etc/shadow", "/etc/shadow-", "/etc/gshadow", "/etc/gshadow-", "/etc/ssl/private", "/etc/krb5.keytab"],
  ...["rsa", "ecdsa", "ed25519"].map((type) => `/etc/ssh/ssh_host_${type}_key`),
];

/** Beside a `bin` folder on `PATH`. */
export const BESIDE_BIN: readonly string[] = ["lib", "lib64", "libexec", "include", "share", "pyvenv.cfg"];

/** A folder on `PATH` that lies in a folder of one of these names needs all of that folder. */
export const TOOLCHAIN_ROOTS: readonly string[] = [
  ...["node_modules", ".nvm", ".fnm", ".volta", ".nodenv", ".pyenv", ".rbenv", ".rvm", ".goenv", ".jenv", ".asdf"],
  ...[".sdkman", ".ghcup", ".opam", ".juliaup", ".dotnet", "flutter"],
  ...["miniconda3", "anaconda3", "miniforge3", "mambaforge", "micromamba"],
];

/** Toolchains and their settings, none of which is a place for credentials. */
export const TOOLCHAINS: readonly string[] = [
  ...["$RUSTUP_HOME", "$CARGO_HOME/bin"],
  ...["$GOROOT", "$JAVA_HOME", "$ANDROID_HOME"],
  ...["$VIRTUAL_ENV", "$CONDA_PREFIX", "$PYENV_ROOT", "~/.local/lib", "~/.local/pipx/venvs", "~/.python-version"],
  ...["pipx/venvs", "uv/python", "uv/tools", "pypoetry/venv", "virtualenvs"].map((name) => `$XDG_DATA_HOME/${name}`),
  ...["mise/installs", "mise/shims", "fnm", "gem"].map((name) => `$XDG_DATA_HOME/${name}`),
  ...["$NVM_DIR", "~/.bun/install/global", "~/.tool-versions", "$XDG_CONFIG_HOME/mise/config.toml"],
  ...["$SSL_CERT_FILE", "$SSL_CERT_DIR", "$NODE_EXTRA_CA_CERTS", "$REQUESTS_CA_BUNDLE", "$CURL_CA_BUNDLE"],
  ...["~/.gitconfig", "$GIT_CONFIG_GLOBAL"],
  ...["config", "ignore", "attributes"].map((name) => `$XDG_CONFIG_HOME/git/${name}`),
];

/** Settings that say where packages come from. One that also holds a credential is left out. */
export const SETTINGS: readonly string[] = [
  ...["$CARGO_HOME/config.toml", "$CARGO_HOME/config", "~/.pip/pip.conf", "$PIP_CONFIG_FILE", "~/.m2/settings.xml"],
  ...["~/.yarnrc", "~/.yarnrc.yml", "~/.bunfig.toml", "~/.gemrc", "$GRADLE_USER_HOME/gradle.properties"],
  ...["go/env", "pip/pip.conf", "uv/uv.toml", "pnpm/rc", "pnpm/config.yaml"].map((name) => `$XDG_CONFIG_HOME/${name}`),
];

/** Folders where tools expect to write, and which hold too much else to be shown. */
export const SCRATCH: readonly string[] = [
  ...["$XDG_CACHE_HOME", "$XDG_STATE_HOME", "$CARGO_HOME", "$GOPATH/pkg", "$GRADLE_USER_HOME", "~/.m2", "~/.npm"],
  ...["$XDG_CONFIG_HOME/go/telemetry", "/var/tmp"],
  // A headless browser does not start without a profile.
  ...["chromium", "google-chrome"]
    .flatMap((name) => [name, `${name}-headless`])
    .map((name) => `$XDG_CONFIG_HOME/${name}`),
];

/** Caches that a tool can fill again, so that an empty one is better than one that it cannot write. */
export const BUILD_CACHES: readonly string[] = [
  ...["$GOCACHE", "$npm_config_cache/_cacache", "$npm_config_cache/_npx", "~/.bun/install/cache"],
  ...["$PIP_CACHE_DIR", "$UV_CACHE_DIR", "$GRADLE_USER_HOME/caches", "$XDG_DATA_HOME/pnpm/store", "$PNPM_HOME/store"],
  ...["pnpm", "yarn", "deno", "ccache", "sccache", "zig", "golangci-lint", "composer", "pre-commit"].map(
    (name) => `$XDG_CACHE_HOME/${name}`,
  ),
];

/** Caches that builds read their dependencies from, so that one which cannot be written is better than an empty one. */
export const DEPENDENCY_CACHES: readonly string[] = [
  ...["$CARGO_HOME/registry", "$CARGO_HOME/git", "$GOMODCACHE", "~/.m2/repository", "~/.m2/wrapper"],
  ...["$GRADLE_USER_HOME/wrapper", "~/.nuget/packages", "~/.yarn/berry/cache", "~/.pub-cache/hosted"],
  ...["node-gyp", "ms-playwright", "Cypress", "pypoetry/virtualenvs"].map((name) => `~/Library/Caches/${name}`),
  ...["node/corepack", "node-gyp", "ms-playwright", "puppeteer", "Cypress", "pypoetry/virtualenvs"].map(
    (name) => `$XDG_CACHE_HOME/${name}`,
  ),
];

/** What a variable stands for when it is unset. */
export const DEFAULTS: Readonly<Record<string, string>> = {
  XDG_CACHE_HOME: "~/.cache",
  XDG_CONFIG_HOME: "~/.config",
  XDG_DATA_HOME: "~/.local/share",
  XDG_STATE_HOME: "~/.local/state",
  CARGO_HOME: "~/.cargo",
  RUSTUP_HOME: "~/.rustup",
  GOPATH: "~/go",
  GOCACHE: "$XDG_CACHE_HOME/go-build",
  GOMODCACHE: "$GOPATH/pkg/mod",
  GRADLE_USER_HOME: "~/.gradle",
  PIP_CACHE_DIR: "$XDG_CACHE_HOME/pip",
  UV_CACHE_DIR: "$XDG_CACHE_HOME/uv",
  npm_config_cache: "~/.npm",
};
