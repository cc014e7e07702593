/** Starts Pyodide on our own archives, which also hold its standard library. */

export const HOME = "/sapper";

const LIBRARY = "/lib/python3.14";
const TAR_BLOCK = 512;

/**
 * @param {(options: object) => Promise<any>} loadPyodide
 * @param {Promise<Uint8Array>} first The modules that the first move needs, as a tar file.
 * @param {(python: any) => void} unpackLate Called when another module is imported.
 */
export async function startPython(loadPyodide, first, unpackLate) {
  const python = await loadPyodide({
    env: { PYTHONPATH: LIBRARY, SAPPER_HOME: HOME },
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    /** @param {any} FS */
    fsInit: async (FS) => unpack(FS, await first),
  });
  python.FS.mkdirTree(HOME);
  python.pyimport("late_modules").install(() => unpackLate(python));
  return python;
}

/**
 * @param {any} FS Emscripten's file system.
 * @param {Uint8Array} tar Plain files with short names, and nothing else.
 */
export function unpack(FS, tar) {
  const decoder = new TextDecoder();
  const folders = new Set();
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
    header = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}
