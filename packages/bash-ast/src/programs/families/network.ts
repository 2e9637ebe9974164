import type { Table } from "../entry.ts";
import { CURL_PROXIES, curl, httpie, sftp, socat, ssh, wget } from "../readers/network.ts";

/** Network clients. None is read-only, since even a request tells the other end something. */
export const network: Table = {
  // curl -o out https://example.com # => writes out; needs the network
  // curl http://localhost:3000 # => no files
  curl: {
    needs: "network",
    about: "-V -h",
    flags: `-239B -0|--http1.0 -1|--tlsv1 -a|--append -j|--junk-session-cookies -l|--list-only -p|--proxytunnel
      -q|--disable -R|--remote-time -#|--progress-bar -4|--ipv4 -6|--ipv6 -f|--fail -g|--globoff -G|--get -i|--include
      -I|--head -J|--remote-header-name -k|--insecure -L|--location -n|--netrc -N|--no-buffer -O|--remote-name
      -s|--silent -S|--show-error -v|--verbose -Z|--parallel --fail-with-body --compressed --remote-name-all
      --create-dirs --no-progress-meter --http1.1 --http2 --tlsv1.2 --tlsv1.3 --retry-all-errors --retry-connrefused
      --path-as-is`,
    values: `-U|--proxy-user -y|--speed-time -Y|--speed-limit -z|--time-cond
      -A|--user-agent -b|--cookie -C|--continue-at -d|--data -e|--referer -F|--form -H|--header
      -m|--max-time -o|--output -r|--range -u|--user -w|--write-out -x|--proxy -X|--request --data-ascii --data-binary
      --data-raw --json --data-urlencode --url-query --variable --form-string --connect-timeout --url --output-dir
      --noproxy --retry --retry-delay --proto --retry-max-time --max-redirs --resolve --limit-rate --oauth2-bearer
      --max-filesize ${CURL_PROXIES.replace("--proxy ", "")} --connect-to --proxy-header --interface
      --cert-type --key-type --ciphers --tls-max --proto-redir --proto-default --aws-sigv4 --request-target
      --keepalive-time --parallel-max --mail-from --mail-rcpt --local-port`,
    reads: "-E|--cert -K|--config -T|--upload-file --key --cacert --capath --netrc-file --etag-compare --unix-socket",
    writes: "-c|--cookie-jar -D|--dump-header --trace-ascii|--trace --stderr --etag-save --libcurl",
    forms: [{ ifOption: "--upload-file", risk: "publishes" }],
    describe: curl,
  },
  // wget https://example.com/page # => writes page; needs the network
  wget: {
    needs: "network",
    hosts: "all",
    port: { usual: 80 },
    about: "-V -h",
    flags: `-4|--inet4-only -6|--inet6-only -b|--background -d|--debug -k|--convert-links -p|--page-requisites
      -x|--force-directories -c|--continue -m|--mirror -N|--timestamping -q|--quiet -r|--recursive -S|--server-response
      -v|--verbose --no-verbose --spider --no-check-certificate --show-progress --no-clobber --no-parent
      --content-disposition`,
    values: `-n -A|--accept -R|--reject -e|--execute -l|--level -P|--directory-prefix -t|--tries -T|--timeout -U|--user-agent -w|--wait
      --header --post-data --method --user --password --progress`,
    reads: `-i|--input-file --post-file --body-file --load-cookies --config --ca-certificate --certificate
      --private-key`,
    writes: "-a|--append-output -o|--output-file -O|--output-document --save-cookies",
    runs: "--use-askpass",
    forms: [{ ifOption: "--execute --config", unresolved: "takes further options as commands" }],
    describe: wget,
  },
  // ssh host uptime # => starts uptime; needs credentials
  ssh: {
    needs: "credentials",
    hosts: "first",
    hostOptions: "-J -W",
    port: { option: "-p", usual: 22 },
    about: "-V",
    inOrder: true,
    flags: "-46AaCfGgKkMNnqsTtvXxYy",
    values: "-BbcDeIJLlmOopQRSWw",
    reads: "-Fi",
    writes: "-E",
    actionOperands: 1,
    describe: ssh,
  },
  // nc example.com 80 # => needs the network
  "nc|netcat ncat": {
    needs: "network",
    hosts: "first",
    hostOptions: "-x",
    port: { option: "operand" },
    flags: "-46klnNuvz",
    values: "-ipqswX -x|--proxy",
    writes: "-o",
    runs: "-c|--sh-exec -e|--exec",
    operands: "text",
    describe(use) {
      if (use.has("-l")) use.connections.length = 0;
    },
  },
  // telnet example.com 25 # => needs the network
  "telnet ftp": {
    needs: "network",
    hosts: "first",
    port: { option: "operand" },
    flags: "-46",
    values: "-bel",
    operands: "text",
  },
  // sftp host # => may read or write host; needs credentials
  "sftp ssh-copy-id mosh": {
    needs: "credentials",
    flags: "-46aCfnqrv",
    values: "-BcJloPpRsX",
    reads: "-bFi",
    runs: "-DS",
    describe: sftp,
  },
  // socat - TCP:example.com:80 # => may read or write TCP:example.com:80; needs the network
  // socat - EXEC:'cat f',pty # => may read or write EXEC:cat f,pty; reads f; runs cat f; approved alone
  socat: { operands: "guess", describe: socat },
  // xh example.com # => may read or write example.com; needs the network
  "xh xhs http https": { needs: "network", operands: "guess", describe: httpie },
  // openssl s_client -connect example.com:443 # => may read or write s_client, example.com:443
  openssl: { hostOptions: "-connect -proxy -host" },
  // ping example.com # => needs the network
  "ping host nslookup traceroute whois": {
    needs: "network",
    hosts: "all",
    flags: "-46anqv",
    values: "-cimstwW",
    operands: "text",
  },
  // dig example.com # => needs the network
  dig: {
    needs: "network",
    hosts: "dotted",
    hostOptions: "-q",
    flags: "-46",
    values: "-bcpqtx",
    reads: "-fk",
    operands: "text",
  },
};
