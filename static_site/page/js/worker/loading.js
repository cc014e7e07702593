/** Brings Python into a worker: from a snapshot if the browser has one, and else from its files. */

import { download, downloadAll, downloadNow, gunzip } from "./downloads.js";
import { startPython, unpackWhenImported } from "./python.js";
import { findSnapshot, keepSnapshot } from "./snapshots.js";

/** @import { Start } from "../site/types.js" */
/** @import { Bytes, Snapshot } from "./python.js" */

/**
 * @param {Start} start
 * @param {(share: number) => void} showProgress
 * @returns {Promise<{python: any, afterFirstAnswer?: () => void}>}
 */
export async function loadPython(start, showProgress) {
  const { role, files } = start;
  const scripts = Promise.all([import(files.loader.url), import(files.module.url)]);
  /** @type {(unpacked: Bytes[], snapshot: Snapshot | null) => ReturnType<typeof startPython>} */
  const startFrom = async ([wasm, ...archives], snapshot) => {
    const [{ loadPyodide }, { default: createModule }] = await scripts;
    const options = { indexURL: new URL(".", files.loader.url).href };
    return withInterpreter(wasm, () =>
      startPython({ loadPyodide, createModule }, archives, snapshot, options),
    );
  };

  const [kept] = await Promise.all([findSnapshot(start), scripts]);
  if (kept) showProgress(1);
  const restored = kept && (await startFrom(kept.files, kept.snapshot).catch(() => null));
  // Pyodide has copied these, but would hold on to them.
  for (const { buffer } of kept ? [kept.snapshot.memory, kept.files[0]] : []) {
    structuredClone(buffer, { transfer: [buffer] });
  }
  if (restored) return restored;

  const wanted = [files.interpreter, files.first, ...(role === "solver" ? [files.late] : [])];
  const unpacked = await downloadAll(wanted, showProgress);
  const { python, takeSnapshot } = await startFrom(unpacked, null);
  if (role === "game") return { python, afterFirstAnswer: provideLate(python, files.late.url) };
  python.pyimport("late_modules").import_all();
  keepSnapshot(start, takeSnapshot(), unpacked);
  return { python };
}

/**
 * Pyodide would fetch its interpreter and its library, which we have already.
 * @template Result
 * @param {Bytes} wasm
 * @param {() => Promise<Result>} start
 * @returns {Promise<Result>}
 */
async function withInterpreter(wasm, start) {
  const [realFetch, { instantiateStreaming }] = [fetch, WebAssembly];
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(`${url}`.endsWith(".wasm") ? wasm : "", { headers });
  try {
    return await new Promise((resolve, reject) => {
      // If this fails, for want of memory or of a feature, Pyodide only logs it and waits for ever.
      WebAssembly.instantiateStreaming = (...args) => {
        const instance = instantiateStreaming(...args);
        instance.catch(reject);
        return instance;
      };
      start().then(resolve, reject);
    });
  } finally {
    self.fetch = realFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * They are fetched by the function that this returns, or at once if an import cannot wait.
 * @param {any} python
 * @param {string} url
 */
function provideLate(python, url) {
  /** @type {Uint8Array | null} */
  let tar = null;
  const fetchNow = () =>
    python
      .pyimport("zlib")
      .decompress(python.toPy(downloadNow(url)), 31)
      .toJs();
  unpackWhenImported(python, () => tar ?? fetchNow());
  return async () => {
    tar = await download(url).then(gunzip, () => null);
  };
}
