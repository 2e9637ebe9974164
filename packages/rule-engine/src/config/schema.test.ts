import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toJSONSchema } from "zod/mini";
import { configSchema } from "./schema.ts";

const FILE = new URL("../../config.schema.json", import.meta.url);

test("config.schema.json is current (run this package's `schema` script to write it)", () => {
  const generated = {
    title: "Gatehouse config",
    ...toJSONSchema(configSchema(), { target: "draft-7" }),
    allowComments: true,
    allowTrailingCommas: true,
  };
  if (process.env.WRITE_SCHEMA) writeFileSync(FILE, `${JSON.stringify(generated, null, 2)}\n`);
  expect(JSON.parse(readFileSync(FILE, "utf8"))).toEqual(generated);
  for (const property of Object.values(generated.properties ?? {})) expect(property).toHaveProperty("description");
});
