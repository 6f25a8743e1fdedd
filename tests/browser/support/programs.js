// The Python programs that the tests and the benchmark run.

import { readFileSync } from "node:fs";

/** @param {string} name Such as "all/bitmask". */
export const program = (name) => readFileSync(new URL(`../../data/programs/${name}.py`, import.meta.url), "utf8");
