/** Runs the program on standard input in Pyodide: see `run_in_pyodide` in archives.py. */

import { readFileSync } from "node:fs";
import { startPython } from "./page/js/worker/python.js";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
try {
  const python = await startPython(
    (options) => loadPyodide({ ...options, stdLibURL: `${folder}/empty.zip` }),
    Promise.resolve(new Uint8Array(readFileSync(`${folder}/modules.tar`))),
    () => {},
  );
  python.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
