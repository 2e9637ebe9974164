import { expect, it } from "vitest";
import { bash, files, scratch } from "../test/scratch.ts";
import { PathNormalizer } from "./index.ts";

const home = scratch(files("app/src/a", "plain/a", "forged/a", "claimed/a"));
bash(
  `git init -q . && cd app && git init -q . && git add . && git -c user.name=t -c user.email=t@t commit -qm start
  git worktree add -q ../fix && git worktree add -q ../gone && rm -r ../gone && git init -q nested
  cp ../fix/.git ../forged/.git
  mkdir .git/worktrees/claimed && echo "$PWD/../claimed/.git" > .git/worktrees/claimed/gitdir`,
  home,
);
const repository = (folder) => new PathNormalizer({ cwd: `${home}/${folder}`, home }).repository();

it.each([
  ["app", "app"],
  ["app/src", "app"],
  ["fix/src", "fix"],
])("finds the root and the real worktrees from %s", (folder, root) => {
  const worktrees = [`${home}/app`, `${home}/fix`];
  expect(repository(folder)).toEqual({ root: `${home}/${root}`, id: `${home}/app/.git`, worktrees });
});

it.each(["forged", "app/nested"])("keeps %s apart", (folder) => {
  expect(repository(folder)?.worktrees).toEqual([`${home}/${folder}`]);
  expect(repository(folder)?.id).not.toBe(repository("app")?.id);
});

it("does not count a home folder that is a repository", () => {
  expect(repository("plain")).toBeUndefined();
});
