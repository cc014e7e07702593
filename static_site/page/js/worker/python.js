/** Starts Pyodide on the archives that `static_site/archives.py` packs. */

import { downloadAll, downloadNow, gunzip } from "./downloads.js";
import { HOME } from "./saved-database.js";

/** If the interpreter cannot be compiled, Pyodide only logs that, and never finishes starting. */
const PATIENCE_MS = 120_000;

/**
 * @param {import("../site/types.js").Downloads} files
 * @param {string} language
 * @param {(share: number) => void} showProgress
 */
export async function loadPython(files, language, showProgress) {
  const indexURL = new URL(".", files.interpreter.url).href;
  const ours = [files.first, files[`locale/${language}`]].filter(Boolean);
  // Pyodide will find its interpreter in the cache. Fetching it here shows progress and failure.
  const [{ loadPyodide }, downloads] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    downloadAll([files.stdlib, ...ours, files.interpreter], showProgress),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  const [stdlib, ...archives] = await Promise.all(downloads.slice(0, -1).map(gunzip));
  const stdLibURL = URL.createObjectURL(stdlib);
  const python = await new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS, new Error("Python does not start"));
    loadPyodide({ indexURL, stdLibURL, env: { SAPPER_HOME: HOME } }).then(resolve, reject);
  });
  URL.revokeObjectURL(stdLibURL);
  const buffers = await Promise.all(archives.map((it) => it.arrayBuffer()));
  const fetchArchive = (/** @type {string} */ name) => downloadNow(files[name].url);
  python.pyimport("late_modules").install(buffers, fetchArchive);
  if (language !== "en") python.pyimport("sapper.i18n").set_language(language);
  return python;
}
