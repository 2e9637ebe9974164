import { expect, test } from "vitest";
import { diagnose, notInstalled } from "./diagnose.ts";

const system = (files) => (path) => files[path] ?? "";
const REFUSED = "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted\n";

test.each([
  ["kernel/apparmor_restrict_unprivileged_userns", "1\n", "sudo apparmor_parser -r"],
  ["kernel/unprivileged_userns_clone", "0\n", "kernel.unprivileged_userns_clone=1"],
  ["user/max_user_namespaces", "0\n", "user.max_user_namespaces="],
])("%s has its mend", (name, value, mend) => {
  const read = system({ [`/proc/sys/${name}`]: value });
  expect(diagnose("/usr/bin/bwrap", REFUSED, read)).toMatchObject({
    code: "not-permitted",
    mend: expect.stringContaining(mend),
  });
  expect(diagnose("/usr/bin/bwrap", "bwrap: Unknown option", read).mend).toBeUndefined();
});

test.each([
  ["ID=linuxmint\nID_LIKE=ubuntu", "sudo apt-get install bubblewrap"],
  ["ID=fedora", "sudo dnf install bubblewrap"],
  ["ID=nixos", undefined],
])("installing on %j", (release, mend) => {
  expect(notInstalled("bubblewrap", system({ "/etc/os-release": release })).mend).toBe(mend);
});
