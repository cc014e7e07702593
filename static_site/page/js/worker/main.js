/** A web worker that runs our Python: the games and their store, or the solver's jobs. */

import { loadPython } from "./python.js";
import { SavedDatabase } from "./saved-database.js";

/** @import { Call, Report, Start } from "../site/types.js" */

/** @param {Report} report */
function tell(report) {
  postMessage(report);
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
    const [kind, content, queue, secrets] = reply?.toJs() ?? [];
    return { id, reply: { kind, content, queue, secrets } };
  } catch (error) {
    // An exception leaves Python whole. Anything else has killed it.
    if (!(error instanceof python.ffi.PythonError)) throw error;
    return { id, fault: /** @type {Error} */ (error).message };
  } finally {
    for (const proxy of [reply, ...given]) proxy?.destroy?.();
  }
}

/** @param {Start} start */
async function serve({ role, language, files, database, lock }) {
  // The page gets this lock if the browser ends the worker, of which it would hear nothing else.
  navigator.locks?.request(lock, () => new Promise(() => tell({ isLocked: true })));
  const python = await loadPython(files, language, (downloaded) => tell({ downloaded }));
  const transport = python.pyimport("sapper.web.worker");
  const target = role === "game" ? transport.GameWorker() : transport;
  if (role === "solver") transport.import_handlers();
  const saved =
    role === "game" ? new SavedDatabase(python.FS, database, (path) => target.merge(path)) : null;

  let turn = Promise.resolve();
  /** @param {Call} call */
  const answer = async (call) => {
    const work = () => run(python, target, call);
    tell({ ...(saved ? await saved.transaction(work) : work()), storage: saved?.trouble });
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
