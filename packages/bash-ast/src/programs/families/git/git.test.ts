import { describe } from "vitest";
import { approval, files, innermost, readOnlyTable, table } from "../../../../test/program-facts.ts";

describe("git", () => {
  table(
    files,
    `
    git log --grep=/fix/ main..HEAD # => no files
    git commit -m ../notes # => no files
    git commit -F ../notes # => reads ../notes
    git diff main .env # => reads all of .env (git's diff main)
    git diff --stat -- .env # => lists all of .env (tracked)
    git log -p -- 'src/*.env' ':!x' # => reads all of src (named *.env, git's log)
    git diff -- "$X" # => reads all of . (git's diff)
    git diff --no-index f src # => reads all of f, all of src
    git diff src .. # => reads all of src, all of ..
    git -C src show HEAD:.env # => lists src; reads .env; may read src
    git blame -L1,2 f # => reads all of f (tracked)
    git grep x # => reads all of . (git's tracked)
    git grep --no-index x src # => reads all of src (not in .git)
    git ls-files '*.ts' | xargs cat # => lists all of . (named *.ts, tracked); reads all of . (named *.ts, not in .git, tracked, opening links, files only)
    git ls-files -o | xargs cat # => lists all of . (tracked); reads all of . (not in .git, opening links, files only)
    git diff --name-only | xargs cat # => reads all of . (tracked, opening links, files only)
    cd src; cat "$(git rev-parse --show-toplevel)/f" # => lists src; reads f
    git config a.b c # => writes .git/config
    git config --global a.b c # => writes ../.gitconfig
    git config --get a.b # => no files
    git log -pw -12 --author=me a --not b # => reads all of . (git's log -12 --author=me a --not b)
    git stash push -m x # => reads all of . (git's staged and changed); writes all of . (git's staged and changed)
    git add -f src # => reads all of src (git's changed and untracked --ignored)
    git clone https://example.com/a/b.git # => writes b`,
  );
  table(
    approval,
    `
    git -C . checkout main # => git checkout
    git checkout -b new main # => git checkout
    git checkout -- . # => exact (destroys)
    git checkout f # => exact (destroys)
    git restore f # => exact (destroys)
    git restore --staged f # => git restore
    git reset --hard # => exact (destroys)
    git reset --har # => exact (destroys)
    git reset HEAD~ # => git reset
    git clean -fd # => exact (destroys)
    git branch -D x # => exact (destroys)
    git stash drop # => exact (destroys)
    git push -u origin x # => git push (publishes)
    git push -uf origin x # => exact (destroys)
    git push origin +x # => exact (destroys)
    git -c user.name=x commit # => git commit
    git -c core.hooksPath=x commit # => exact
    git "$X" # => exact (destroys)
    git stash "$X" # => exact (destroys)
    git reset "$X" # => exact (destroys)
    git reset "origin/$X" # => git reset
    git read-tree -u --reset HEAD # => exact (destroys)
    git subtree push # => git subtree push (publishes)`,
  );
  table(
    innermost,
    `
    git -c core.pager=deploy log # => deploy
    git -c 'alias.x=!deploy' x # => deploy
    git -c alias.x=push x # => unresolved
    git rebase -x deploy main # => deploy
    git bisect run deploy # => deploy
    git submodule foreach 'deploy now' # => deploy now`,
  );
  readOnlyTable(
    `
    git --no-pager log --oneline -5 --format=%h -- f
    git status -sb -uno
    git branch -avv; git branch --list 'x*'; git branch --contains HEAD
    git tag; git tag -l 'v*'
    git remote -v; git remote get-url origin
    git stash list; git worktree list; git reflog -5
    git config user.name; git config --list
    git ls-remote --heads origin
    git clean -n
    git diff $(git merge-base HEAD main) "$(git rev-parse origin/main)"
    git commit --help`,
    `
    git -c a.b=c log
    git --git-dir=x log
    git log --output=x
    git log "$X"
    git diff --ext-diff
    git diff "$(git rev-parse ../notes)"
    git grep -Ovim x
    git branch new
    git branch --unset-upstream
    git tag v1
    git remote add a b
    git stash
    git reflog expire
    git config a.b c
    git config --unset a.b
    git symbolic-ref HEAD x
    git ls-remote https://example.com/x
    git fetch
    git other --help`,
  );
});

describe("gh", () => {
  table(
    files,
    `
    gh api /repos/a/b # => no files
    gh api x -F a=@f # => reads f
    gh pr create -t ../notes -F f # => reads f`,
  );
  table(
    approval,
    `
    gh pr create --fill # => gh pr create (publishes)
    gh api x -f a=b # => gh api -X POST (publishes)
    gh api graphql -f query='{ a }' # => gh api
    gh api -X DELETE x # => exact (destroys)
    gh repo delete x # => exact (destroys)`,
  );
  readOnlyTable(
    `
    gh pr view 1 -R a/b --json title -q .title
    gh run list -w ci -L 5
    gh api --paginate -X GET x -f a=b
    gh auth status`,
    `
    gh pr view --web
    gh pr view -R example.com/a/b
    gh api https://example.com/x
    gh api x --jq env
    gh api x -H 'X-HTTP-Method-Override: DELETE'
    gh api -X "$X" x
    gh auth status -t
    gh auth token`,
  );
});
