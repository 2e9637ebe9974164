import { readFileSync } from "node:fs";
import { follow, shellWord } from "../paths.ts";
import type { Problem } from "../types.ts";

/** A system file's text, or "" if there is none. */
export type ReadSystemFile = (path: string) => string;

const INSTALLERS: readonly [family: RegExp, command: string][] = [
  [/debian|ubuntu/, "apt-get install"],
  [/fedora|rhel|centos/, "dnf install"],
  [/arch/, "pacman -S"],
  [/suse/, "zypper install"],
  [/alpine/, "apk add"],
];

export const readSystemFile: ReadSystemFile = (path) => {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
};

/** The command that installs a package on this system, if it is one of the usual ones. */
export function installCommand(name: string, read: ReadSystemFile = readSystemFile): string | undefined {
  if (process.platform === "darwin") return `brew install ${name}`;
  const families =
    read("/etc/os-release")
      .match(/^ID(_LIKE)?=.*/gm)
      ?.join(" ") ?? "";
  const installer = INSTALLERS.find(([family]) => family.test(families))?.[1];
  return installer && `sudo ${installer} ${name}`;
}

export function notInstalled(name: string, read: ReadSystemFile = readSystemFile): Problem {
  const mend = installCommand(name, read);
  return { code: "not-installed", message: `${name} is not installed`, ...(mend && { mend }) };
}

function appArmorMend(bwrap: string): string {
  const profile = `abi <abi/4.0>, profile gatehouse-bwrap "${follow(bwrap).real}" flags=(unconfined) { userns, }`;
  const file = "/etc/apparmor.d/gatehouse-bwrap";
  return `echo ${shellWord(profile)} | sudo tee ${file} && sudo apparmor_parser -r ${file}`;
}

/** Why bubblewrap, which printed `stderr`, did not start. */
export function diagnose(bwrap: string, stderr: string, read: ReadSystemFile = readSystemFile): Problem {
  const said = stderr.trim().split("\n")[0] || "it gave no reason";
  const setting = (name: string): string => read(`/proc/sys/${name.replaceAll(".", "/")}`).trim();
  const barred = (message: string, mend?: string): Problem => ({
    code: "not-permitted",
    message: `${message} (${said})`,
    ...(mend && { mend }),
  });
  if (!/not permitted|permission|namespace/i.test(stderr))
    return { code: "failed", message: `bubblewrap did not start: ${said}` };
  if (setting("kernel.apparmor_restrict_unprivileged_userns") === "1")
    return barred("AppArmor keeps bubblewrap from using user namespaces", appArmorMend(bwrap));
  if (setting("kernel.unprivileged_userns_clone") === "0")
    return barred("user namespaces are switched off", "sudo sysctl -w kernel.unprivileged_userns_clone=1");
  if (setting("user.max_user_namespaces") === "0")
    return barred("user namespaces are switched off", "sudo sysctl -w user.max_user_namespaces=15000");
  return barred("this system or container does not let bubblewrap make namespaces");
}
