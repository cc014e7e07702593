/** The workers that do long jobs, so that none holds up a click. */

import { PythonWorker } from "./python-worker.js";

/** @import { PythonReply } from "./types.js" */

// Each holds a Python of its own. A second starts only if a job has waited this long.
const MAX_WORKERS = 2;
const LONG_WAIT_MS = 2000;

/** @type {Map<PythonWorker, string>} The queue that each is working for, or "". */
const workers = new Map();
/** @type {{job: PythonReply, since: number, settle: (reply: Promise<PythonReply>) => void}[]} */
const waiting = [];
let timer = 0;

export function warmUpSolver() {
  if (!workers.size) addWorker();
}

/**
 * @param {PythonReply} job
 * @returns {Promise<PythonReply>}
 */
export function doJob(job) {
  return new Promise((settle) => {
    waiting.push({ job, since: performance.now(), settle });
    handOut();
  });
}

function addWorker() {
  const worker = new PythonWorker("solver", ({ isReady, died }) => {
    if (died) workers.delete(worker);
    // The wait for Python to start is no reason to start another.
    if (isReady) for (const entry of waiting) entry.since = performance.now();
    if (isReady || died) handOut();
  });
  workers.set(worker, "");
}

/** The jobs of one queue are done in order, so they never take every worker. */
function handOut() {
  clearTimeout(timer);
  const next = waiting.find(({ job }) => ![...workers.values()].includes(job.queue));
  if (!next) return;
  const mayAdd = workers.size < MAX_WORKERS && [...workers.keys()].every((it) => it.isReady);
  const patience = workers.size ? next.since + LONG_WAIT_MS - performance.now() : 0;
  // A busy worker may well be free before another has started.
  const findIdle = () =>
    [...workers].find(([it, queue]) => !queue && (it.isReady || workers.size === 1))?.[0];
  if (!findIdle() && mayAdd) {
    if (patience > 0) timer = setTimeout(handOut, patience);
    else addWorker();
  }
  const worker = findIdle();
  if (!worker) return;

  waiting.splice(waiting.indexOf(next), 1);
  workers.set(worker, next.job.queue);
  const reply = worker.call("do_job", next.job.content).finally(() => {
    if (!worker.isDead) workers.set(worker, "");
    handOut();
  });
  next.settle(reply);
  handOut();
}
