// A process that saves COUNT approvals, one at a time, when a line comes on its input: saver.ts FILE NAME COUNT
import { once } from "node:events";
import { openApprovalFile } from "../src/index.ts";
import { approvalOf } from "./subjects.ts";

const [file = "", name, count] = process.argv.slice(2);
const approvals = openApprovalFile(file);
console.log("ready");
await once(process.stdin, "data");
for (let n = 0; n < Number(count); n++) {
  await approvals.add([approvalOf(`${name}-${n}`)], undefined);
  console.log("saved");
}
