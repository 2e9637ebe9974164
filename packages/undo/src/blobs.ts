import { createHash } from "node:crypto";
import type { Store } from "./store.ts";

export function blobId(bytes: Buffer): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

/** Stores bytes as they are, in one pack that appears whole or not at all. `durable` waits for the disk. */
export async function writeBlobs(store: Store, contents: AsyncIterable<Buffer>, durable: boolean): Promise<void> {
  async function* commands(): AsyncIterable<Buffer> {
    for await (const bytes of contents) yield Buffer.concat([Buffer.from(`blob\ndata ${bytes.length}\n`), bytes]);
    yield Buffer.from("done\n");
  }
  const sync = durable ? [] : ["-c", "core.fsync=none"];
  await store.git([...sync, "fast-import", "--quiet", "--done", "--depth=0"], { input: commands() });
}

/** Leaves out a blob that is missing or damaged. */
export async function readBlobs(store: Store, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const output = await store.git(["cat-file", "--batch=%(objectsize)"], { input: [lines(ids)] });
  const blobs = new Map<string, Buffer>();
  let at = 0;
  for (const id of ids) {
    const start = output.indexOf("\n", at) + 1;
    const size = Number(output.toString("latin1", at, start));
    at = Number.isNaN(size) ? start : start + size + 1;
    const bytes = output.subarray(start, at - 1);
    if (!Number.isNaN(size) && blobId(bytes) === id) blobs.set(id, bytes);
  }
  return blobs;
}

/** The room that each stored blob takes on the disk. */
export async function blobSizes(store: Store): Promise<Map<string, number>> {
  const format = "--batch-check=%(objectname) %(objectsize:disk)";
  const output = await store.git(["cat-file", "--batch-all-objects", "--unordered", "--buffer", format]);
  return new Map(Array.from(String(output).matchAll(/(\w+) (\d+)/g), ([, id = "", size]) => [id, Number(size)]));
}

export function lines(ids: Iterable<string>): string {
  return Array.from(ids, (id) => `${id}\n`).join("");
}
