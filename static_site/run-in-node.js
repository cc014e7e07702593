/** Runs the program on standard input in Pyodide: see `run_in_pyodide` in archives.py. */

import { readFileSync } from "node:fs";
import { startPython, unpack } from "./page/js/worker/python.js";

const [runtime, folder] = process.argv.slice(2);
const read = (name) => new Uint8Array(readFileSync(`${folder}/${name}`));
const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
try {
  const python = await startPython(
    (options) => loadPyodide({ ...options, stdLibURL: `${folder}/empty.zip` }),
    Promise.resolve(read("first.tar")),
    ({ FS }) => unpack(FS, read("late.tar")),
  );
  python.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
