import { join } from "node:path";
import { layerFaults } from "./layers.ts";

const faults = layerFaults(join(import.meta.dirname, "../packages"));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
