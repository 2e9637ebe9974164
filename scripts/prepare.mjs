// `pi install git:…` runs only `npm install --omit=dev` at the root, so under npm this script has to build.
// It is plain JavaScript because it runs before the toolchain is there.
import { execSync } from "node:child_process";

if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  // npm passes its own flags down, and the build needs the tools that those leave out.
  const inherited = /^(npm_config_(omit|user_agent|legacy_peer_deps|local_prefix)|NODE_ENV)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  for (const command of ["install --frozen-lockfile", "build"])
    execSync(`npx -y pnpm@12.30.1 ${command}`, { env: { ...env, TURBO_TELEMETRY_DISABLED: "1" }, stdio: "inherit" });
}
