import { expect, it } from "vitest";
import { createQueue } from "./queue.ts";

it("tells a task whether it waited, and goes on after one that fails", async () => {
  const queue = createQueue();
  const failing = queue(() => Promise.reject(new Error("broken")));
  const second = queue(async (waited) => waited);
  await expect(failing).rejects.toThrow("broken");
  expect(await second).toBe(true);
  expect(await queue(async (waited) => waited)).toBe(false);
});

it("lets an aborted task leave while another holds the queue, and never runs it", async () => {
  const queue = createQueue();
  const ran: string[] = [];
  const held = Promise.withResolvers<void>();
  const controller = new AbortController();
  void queue(() => held.promise);
  const aborted = queue(async () => ran.push("aborted"), controller.signal);
  const last = queue(async () => ran.push("last"));

  controller.abort();
  await expect(aborted).rejects.toThrow("aborted");
  expect(ran).toEqual([]);
  held.resolve();
  await last;
  expect(ran).toEqual(["last"]);
});
