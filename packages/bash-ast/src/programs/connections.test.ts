import { describe, expect, test } from "vitest";
import { effectsOf, hosts, runsOf, table } from "../../test/program-facts.ts";

describe("the spelling of a host", () => {
  table(
    hosts,
    String.raw`
    curl HTTPS://Shop.TEST./cart # => shop.test:443
    curl shop.test:8080/cart # => shop.test:8080
    curl https://safe.test:pw@shop.test/ # => shop.test:443
    curl 'https://safe.test#@shop.test/' # => safe.test:443
    curl 'https://safe.test\@shop.test/' # => safe.test:443, shop.test:443
    curl https://safe.test/?next=https://shop.test # => safe.test:443
    curl http:/shop.test http:///mall.test # => shop.test:80, mall.test:80
    curl http://sh%6Fp.test # => shop.test:80
    curl http://bücher.test # => xn--bcher-kva.test:80
    curl 3221225985 0xc0.0.2.2 http://0300.0.515 # => 192.0.2.1:80, 192.0.2.2:80, 192.0.2.3:80
    curl 'http://[2001:DB8:0::1]:81/' # => [2001:db8::1]:81
    curl 'https://{a,b}.test/{1,2}' # => a.test:443, b.test:443
    curl 'https://n[1-9].test/' # => any
    curl file:///etc/hosts # => none
    `,
  );
});

describe("computed text", () => {
  table(
    hosts,
    `
    u=shop.test; curl "https://$u/" # => shop.test:443
    curl "https://shop.test/$X" -H "A: $X" # => shop.test:443
    curl https://shop.test/$X # => shop.test:443, any
    curl "https://shop.test$X" # => any
    curl "https://$X.shop.test/" # => any
    curl "http://shop.test:$X/" # => shop.test, any
    cat f | xargs curl # => any
    curl -K f # => any
    wget -i f # => any
    git clone "$X" # => any
    git clone "./$X" # => none
    `,
  );
});

describe("clients", () => {
  table(
    hosts,
    `
    curl -H 'Host: no.test' -e https://no.test -o no.test a.test --url b.test # => a.test:80, b.test:80
    curl --unheard-of value a.test # => a.test:80, value?
    curl intranet --unheard-of a.test # => intranet:80, a.test:80
    curl -x socks5://via.test:1080 a.test # => a.test:80, via.test:1080
    curl --socks5-hostname via.test a.test # => a.test:80, via.test
    curl --resolve a.test:443:192.0.2.1 https://a.test # => a.test:443, 192.0.2.1
    curl --connect-to ::b.test:8443 https://a.test # => a.test:443, b.test:8443
    HTTPS_PROXY=via.test:3128 curl https://a.test # => a.test:443, via.test:3128
    export https_proxy=http://via.test; ls # => none
    wget -qO- a.test https://b.test # => a.test:80, b.test:443
    wget -e https_proxy=via.test a.test # => a.test:80, via.test
    ssh -p 2222 -J me@j1.test,j2.test me@A.test ls b.test # => a.test:2222, j1.test, j2.test
    ssh -o HostName=b.test alias # => alias:22, b.test
    scp -P 2200 f me@a.test:dir/x # => a.test:2200
    scp f './a:b' # => none
    rsync -a rsync://a.test/x '[2001:db8::1]:y' # => a.test, [2001:db8::1]:22
    sftp me@a.test # => a.test:22
    nc -w 1 a.test 25 # => a.test:25
    nc -l 8080 # => none
    telnet a.test 25 # => a.test:25
    socat - TCP4:a.test:80,fork # => a.test:80
    http POST a.test/x name=b.test # => a.test
    dig +short @192.0.2.1 a.test MX # => 192.0.2.1, a.test
    ping -c 1 a.test # => a.test
    psql -h db.test shop # => db.test
    psql -h /run/postgresql shop # => none
    psql postgres://me@db.test:5432/shop # => db.test:5432?
    openssl s_client -connect a.test:443 # => a.test:443
    echo hi > /dev/tcp/A.test/80 # => a.test:80
    timeout 5 bash -c 'curl a.test' # => a.test:80
    `,
  );
});

describe("git, packages and other programs", () => {
  table(
    hosts,
    `
    git clone --depth 1 git@A.test:me/shop.git # => a.test:22
    git clone a.test:shop # => a.test:22
    git fetch ssh://git@a.test:2222/shop main:main # => a.test:2222
    git push https://a.test/shop main:main # => a.test:443
    git push origin main:main # => none
    git archive --remote=git@a.test:shop HEAD # => a.test:22
    git -c http.proxy=via.test fetch # => via.test
    git remote add up git@a.test:shop # => a.test:22?
    git submodule add https://a.test/lib # => a.test:443?
    git commit -m https://a.test # => none
    gh api --hostname a.test user # => a.test
    npm install # => none
    npm install --registry=https://a.test left-pad@https://b.test/x.tgz # => a.test:443?, b.test:443?
    pip install -i https://a.test/simple git+ssh://git@b.test/x # => a.test:443?, b.test:22?
    docker pull a.test:5000/shop # => a.test:5000
    docker run -p 80:80 library/nginx:1.2 # => none
    aws s3 ls s3://bucket # => none
    some-tool --from=https://a.test "https://b.test/$X" # => a.test:443?, b.test:443?
    node -e 'fetch("https://a.test/x?y=1")' # => a.test:443?
    python3 -c 'import os; os.system("curl a.test")' # => a.test:80?
    echo https://a.test | grep https://a.test # => none
    `,
  );
});

describe("what a command needs follows from the same hosts", () => {
  table(
    (command) => runsOf(effectsOf(command))[0]?.needs ?? "nothing",
    `
    curl LOCALHOST.:3000 127.1 # => nothing
    curl "localhost:$X/" # => nothing
    curl http://me:pw@localhost/ # => nothing
    curl localhost@a.test # => network
    curl --socks5 via.test localhost # => network
    curl --resolve localhost:80:192.0.2.1 localhost # => network
    nc -x via.test localhost 80 # => network
    ssh localhost # => credentials
    exec 3<>/dev/tcp/a.test/80 # => network
    exec 3<>/dev/tcp/localhost/80 # => nothing
    `,
  );
});

test("there is no `connect` effect unless it is asked for", () => {
  expect(effectsOf("curl -o f a.test").map(({ kind }) => kind)).toEqual(["run", "write"]);
});
