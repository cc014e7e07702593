/** Runs the program on standard input in Pyodide: see `run_in_pyodide` in archives.py. */

import { readFileSync } from "node:fs";
import { startPython, unpackWhenImported } from "./page/js/worker/python.js";

const [runtime, folder] = process.argv.slice(2);
const read = (name) => new Uint8Array(readFileSync(`${folder}/${name}`));
const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
const { default: createModule } = await import(`${runtime}/pyodide.asm.mjs`);
try {
  const { python } = await startPython({ loadPyodide, createModule }, [read("first.tar")], null, {
    stdLibURL: `${folder}/empty.zip`,
  });
  unpackWhenImported(python, () => read("late.tar"));
  python.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
