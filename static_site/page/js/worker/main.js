/** A web worker that runs our Python: the games and their store, or the solver's jobs. */

import { download, downloadNow, gunzip } from "./downloads.js";
import { HOME, startPython, unpack } from "./python.js";
import { SavedFolder } from "./saved-folder.js";

/** @import { Call, Downloads, Report, Start } from "../site/types.js" */

/** @param {Report} report */
function tell(report) {
  postMessage(report);
}

/** @param {Downloads} files */
async function load(files) {
  const total = files.interpreter.size + files.first.size;
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    tell({ downloaded: received / total });
  };
  const [interpreter, first] = [files.interpreter, files.first].map(({ url }) =>
    download(url, count).then(gunzip),
  );
  const scripts = Promise.all([import(files.loader.url), import(files.module.url)]);
  const [[{ loadPyodide }, module], wasm] = await Promise.all([scripts, interpreter, first]);

  // Pyodide fetches these two by name. Ours come compressed, whatever the server does.
  const realFetch = fetch;
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(`${url}`.endsWith(".wasm") ? wasm : "", { headers });
  // If this fails, for want of memory or of a feature, Pyodide only logs it and waits for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...args) => {
    const instance = instantiateStreaming(...args);
    instance.catch(die);
    return instance;
  };
  const own = {
    indexURL: new URL(".", files.loader.url).href,
    createPyodideModule: module.default,
  };
  const late = lateModules(files.late.url);
  const python = await startPython(
    (options) => loadPyodide({ ...options, ...own }),
    first,
    late.unpack,
  );
  self.fetch = realFetch;
  return { python, fetchLate: late.fetch };
}

/** @param {string} url Fetched after the first move, or at once if an import cannot wait. */
function lateModules(url) {
  /** @type {Uint8Array | null} */
  let tar = null;
  return {
    async fetch() {
      tar = await download(url).then(gunzip, () => null);
    },
    /** @param {any} python */
    unpack(python) {
      tar ??= python
        .pyimport("zlib")
        .decompress(python.toPy(downloadNow(url)), 31)
        .toJs();
      if (tar) unpack(python.FS, tar);
    },
  };
}

/**
 * @param {any} python
 * @param {any} target
 * @param {Call} call
 * @returns {Report}
 */
function run(python, target, { id, method, args }) {
  const given = args.map((it) => (it instanceof Uint8Array ? python.toPy(it) : it));
  let reply;
  try {
    reply = target[method](...given);
    const [kind, content, queue] = reply?.toJs() ?? [];
    return { id, reply: { kind, content, queue } };
  } catch (error) {
    // An exception leaves Python whole. Anything else has killed it.
    if (!(error instanceof python.ffi.PythonError)) throw error;
    return { id, fault: /** @type {Error} */ (error).message };
  } finally {
    for (const proxy of [reply, ...given]) proxy?.destroy?.();
  }
}

/** @param {Start} start */
async function serve({ role, files, database, lock }) {
  // The page gets this lock if the browser ends the worker, of which it would hear nothing else.
  navigator.locks?.request(lock, () => new Promise(() => tell({ isLocked: true })));
  const { python, fetchLate } = await load(files);
  const late = role === "solver" ? fetchLate() : null;
  const carrier = python.pyimport("sapper.web.worker");
  const target = role === "game" ? carrier.GameWorker() : carrier;
  const folder = role === "game" ? new SavedFolder(python.FS, HOME, database) : null;
  await late;

  let turn = Promise.resolve();
  let isFirst = role === "game";
  /** @param {Call} call */
  const answer = async (call) => {
    const work = () => run(python, target, call);
    tell({ ...(folder ? await folder.transaction(work) : work()), storage: folder?.trouble });
    if (isFirst) fetchLate();
    isFirst = false;
  };
  self.onmessage = ({ data }) => {
    turn = turn.then(() => answer(data)).catch(die);
  };
  tell({ isReady: true });
}

/** @param {unknown} error */
function die(error) {
  tell({ died: error instanceof Error ? error.message : `${error}` });
}

self.onmessage = ({ data }) => serve(data).catch(die);
