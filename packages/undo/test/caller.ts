// One short process of a host: caller.ts PROJECT STORE begin|end|undo|loop SESSION
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openUndo } from "../src/index.ts";

const [project = "", store = "", verb, session = "s"] = process.argv.slice(2);
if (process.env.AS_USER) {
  process.setgid?.(Number(process.env.AS_USER));
  process.setuid?.(Number(process.env.AS_USER));
}
const undo = openUndo({ project, store });
try {
  if (verb === "begin") await undo.begin(session, { id: "1", label: "call" });
  if (verb === "end") await undo.end(session, ["1"]);
  for (let n = 0; verb === "loop" && n < 5; n++) {
    await undo.begin(session, { id: "1", label: "call" });
    writeFileSync(join(project, session), `${session} ${n}`);
    await undo.end(session, ["1"]);
  }
  if (verb === "undo")
    for (const step of (await undo.steps()).slice(0, 1))
      console.log((await undo.undo(await undo.plan(step), { session })).left.map(({ why }) => why).join() || "undone");
} catch (error) {
  console.log(String(error));
}
