/**
 * What the page and its workers say to each other.
 *
 * @typedef {Record<string, {url: string, size: number}>} Downloads The interpreter and the archives.
 *
 * @typedef {object} Start
 * @property {"game" | "solver"} role
 * @property {string} language
 * @property {Downloads} files
 * @property {string} database
 * @property {string} lock
 *
 * @typedef {object} Call Of a function in `web/worker.py`.
 * @property {number} id
 * @property {string} method
 * @property {(string | number | Uint8Array)[]} args
 *
 * @typedef {{kind: string, content: Uint8Array<ArrayBuffer>, queue: string, secrets: string}} PythonReply
 *
 * @typedef {"" | "refused" | "full"} StorageTrouble
 *
 * @typedef {object} Report
 * @property {boolean} [isLocked]
 * @property {number} [downloaded] From 0 to 1.
 * @property {boolean} [isReady]
 * @property {string} [died]
 * @property {number} [id] Of the call that has this reply or fault.
 * @property {PythonReply} [reply]
 * @property {string} [fault] A traceback.
 * @property {StorageTrouble} [storage]
 */

export {};
