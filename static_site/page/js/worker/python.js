/** Starts Pyodide on our own archives, which also hold its standard library. */

export const HOME = "/sapper";

const LIBRARY = "/lib/python3.14";
const TAR_BLOCK = 512;

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 *
 * @typedef {object} Pyodide Its two scripts.
 * @property {(options: object) => Promise<any>} loadPyodide
 * @property {(settings: object) => Promise<any>} createModule
 *
 * @typedef {object} Snapshot The memory of a Python that has imported all of sapper.
 * @property {Bytes} memory
 * @property {string} linking Where the compiled modules lay, which must be where they lie again.
 * @property {number} tableSize
 */

/**
 * @param {Pyodide} pyodide
 * @param {Bytes[]} archives Tar files.
 * @param {Snapshot | null} snapshot One that was taken with the same archives.
 * @param {object} options For `loadPyodide`.
 * @returns {Promise<{python: any, takeSnapshot: () => Snapshot}>}
 */
export async function startPython({ loadPyodide, createModule }, archives, snapshot, options) {
  /** @type {string[]} */
  let paths = [];
  let linking = "";
  const python = await loadPyodide({
    ...options,
    env: { PYTHONPATH: LIBRARY, SAPPER_HOME: HOME, LANG: "C.UTF-8" },
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot?.memory,
    /** @param {any} FS */
    async fsInit(FS) {
      paths = archives.flatMap((tar) => unpack(FS, tar));
    },
    /** @param {object} settings */
    async createPyodideModule(settings) {
      const module = await createModule({
        ...settings,
        onRuntimeInitialized() {
          linking = link(this, paths);
        },
      });
      if (snapshot) makeRoom(module, snapshot, linking);
      return module;
    },
  });
  python.FS.mkdirTree(HOME);
  const takeSnapshot = () => ({
    memory: python.makeMemorySnapshot(),
    linking,
    tableSize: python._module.wasmTable.length,
  });
  return { python, takeSnapshot };
}

/**
 * Loads the compiled modules before Python runs, and so at the same addresses on every start.
 * Pyodide's snapshots know nothing of them, but then need not.
 * @param {any} module Emscripten's.
 * @param {string[]} paths
 */
function link(module, paths) {
  for (const path of paths.filter((it) => it.endsWith(".so"))) {
    // The search for undefined symbols is most of a kernel's time, and they need only Python's.
    const allowUndefined = path.startsWith(`${LIBRARY}/sapper/`);
    module.loadDynamicLibrary(path, { global: false, nodelete: true, allowUndefined }, {});
  }
  return `${module._malloc(1 << 16)} ${module.wasmTable.length} ${navigator.userAgent}`;
}

/**
 * @param {any} module
 * @param {Snapshot} snapshot
 * @param {string} linking
 */
function makeRoom(module, snapshot, linking) {
  if (linking !== snapshot.linking) throw new Error("the snapshot is of another Python");
  module.growMemory(snapshot.memory.length);
  // The slots that were added since held each module's start-up function, which has done its work.
  module.wasmTable.grow(snapshot.tableSize - module.wasmTable.length);
}

/**
 * @param {any} python
 * @param {() => Uint8Array} late The archive of the modules that the first move does not need.
 */
export function unpackWhenImported(python, late) {
  python.pyimport("late_modules").install(() => void unpack(python.FS, late()));
}

/**
 * @param {any} FS Emscripten's file system.
 * @param {Uint8Array} tar Plain files with short names, and nothing else.
 * @returns {string[]} Their paths.
 */
function unpack(FS, tar) {
  const decoder = new TextDecoder();
  const folders = new Set();
  const paths = [];
  /** @type {(start: number, length: number) => string} */
  const field = (start, length) => decoder.decode(tar.subarray(start, start + length));
  for (let header = 0; tar[header]; ) {
    const path = `${LIBRARY}/${field(header, 100).split("\0", 1)[0]}`;
    const size = Number.parseInt(field(header + 124, 11), 8);
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    const start = header + TAR_BLOCK;
    FS.writeFile(path, tar.subarray(start, start + size), { canOwn: true });
    paths.push(path);
    header = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
  return paths;
}
