import { expect, test } from "vitest";
import { isApproval } from "./approval.ts";
import { grantCovers } from "./grant.ts";
import { parseGrant } from "./parse-grant.ts";

const paths = { cwd: "/app", home: "/home/me", flavor: "posix", resolve: (path) => path };
const host = (name) => ({ kind: "host", host: name });

test("a host's approval can be widened to a domain, and is stored", () => {
  const { grant } = parseGrant("*.Shop.test", host("api.shop.test"), paths);
  const names = ["a.b.shop.test", "shop.test", "myshop.test", "a.shop.test.other.test"];
  expect(names.filter((name) => grantCovers(grant, host(name), "posix"))).toEqual(["a.b.shop.test"]);
  expect(isApproval({ rule: { surface: "network", pattern: "*" }, grant })).toBe(true);
});

test.each(["api.*", "*shop.test", "shop.test", "*."])("%s is refused", (typed) => {
  expect(parseGrant(typed, host("api.shop.test"), paths)).toHaveProperty("error");
});
