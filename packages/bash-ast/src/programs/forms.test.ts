import { describe } from "vitest";
import { resultOf } from "../../test/program-examples.ts";
import { approval, readOnlyTable, table } from "../../test/program-facts.ts";

describe("a form holds only where all of its conditions do", () => {
  table(
    resultOf,
    `hardlink src # => reads all of src; writes all of src
    shuf -e f # => read-only
    tree -l src # => lists all of src (following links); read-only
    trash f # => removes f; approved alone
    trash -r src # => removes all of src; destroys
    ionice -p 7 cat # => no files
    crontab -l # => approved alone
    yarn # => needs the network; approved alone`,
  );
  readOnlyTable(
    `hostname -s
    git branch --list topic
    git symbolic-ref HEAD
    date +%s
    date -j 0101`,
    `hostname shop
    git branch topic
    git symbolic-ref HEAD refs/heads/topic
    date 0101
    less "+$X" f`,
  );
});

describe("the action does not name a form's risk, so it covers no other command", () => {
  table(
    approval,
    `docker build . # => docker build
    docker build --push . # => exact (publishes)
    mvn clean # => mvn clean
    mvn clean deploy # => exact (publishes)
    pg_restore -Oc f # => exact (destroys)`,
  );
});
