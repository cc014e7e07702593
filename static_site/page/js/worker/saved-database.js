/**
 * Keeps the store's SQLite file, which lies in Pyodide's memory, in IndexedDB, block by block.
 *
 * Work on the file runs inside one transaction, which first takes in what other tabs have
 * written. The browser runs such transactions one at a time and each whole or not at all, so to
 * SQLite two tabs are two processes taking turns.
 */

/** @import { StorageTrouble } from "../site/types.js" */

export const HOME = "/sapper";
const FILE = "sapper.db";
const PATH = `${HOME}/${FILE}`;
const FORMAT = 1;
const BLOCK = 4096; // SQLite's page

/**
 * @typedef {object} Listing The one record of the "listing" store.
 * @property {number} origin Random. It changes if the player clears the site's data.
 * @property {number} revision
 * @property {Record<string, number>} sizes By the name of the file.
 *
 * @typedef {object} Block A record of the "blocks" store.
 * @property {string} name
 * @property {number} index
 * @property {number} revision
 * @property {Uint8Array} bytes
 */

export class SavedDatabase {
  /** @type {StorageTrouble} Why the file is ahead of what is stored, if it is. */
  trouble = "";
  /** @type {Listing | undefined} What was stored when this tab last looked. */
  #listing;
  /** @type {Set<number>} The blocks written since. */
  #unsaved = new Set();
  /** @type {string[]} Earlier states of the file, whose unsaved games are still to be merged. */
  #overtaken = [];
  /** @type {IDBDatabase | null} */
  #database = null;
  #FS;
  #name;
  #merge;

  /**
   * @param {any} FS Emscripten's file system.
   * @param {string} name Of the IndexedDB database.
   * @param {(path: string) => void} merge Adds another SQLite file's games to the store.
   */
  constructor(FS, name, merge) {
    this.#FS = FS;
    this.#name = name;
    this.#merge = merge;
    FS.mkdir(HOME);
    // A write is reported without its position, but Pyodide's SQLite seeks before each one.
    let position = 0;
    /** @type {Record<string, (path: string, bytes: number) => unknown>} */
    const callbacks = {
      onSeekFile: (_path, bytes) => (position = bytes),
      onWriteToFile: (path, bytes) => path === PATH && this.#markUnsaved(position, bytes),
    };
    Object.assign(FS.trackingDelegate, callbacks);
  }

  /**
   * Resolves once what the work wrote is stored. If it cannot be, the work is done all the same.
   * @template Result
   * @param {() => Result} work
   * @returns {Promise<Result>}
   */
  async transaction(work) {
    /** @type {Promise<Result> | undefined} */
    let outcome;
    try {
      await this.#store(() => (outcome = new Promise((resolve) => resolve(work()))));
      this.trouble = "";
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.trouble = isFull ? "full" : "refused";
      this.#close();
    }
    return outcome ?? work();
  }

  /** @param {() => Promise<unknown>} work */
  async #store(work) {
    this.#database ??= await this.#open();
    const transaction = this.#database.transaction(["listing", "blocks"], "readwrite");
    const [listings, blocks] = ["listing", "blocks"].map((it) => transaction.objectStore(it));
    /** @type {Listing | undefined} */
    const stored = await resultOf(listings.get(0));
    if (stored) await this.#takeIn(stored, blocks);
    else this.#markUnsaved(0, this.#size);
    for (; this.#overtaken.length; this.#overtaken.shift()) this.#merge(this.#overtaken[0]);
    await work();
    if (!this.#unsaved.size) return;

    const listing = {
      origin: stored?.origin ?? Math.random(),
      revision: (stored?.revision ?? 0) + 1,
      sizes: { ...stored?.sizes, [FILE]: this.#size },
    };
    this.#putUnsaved(blocks, listing.revision, stored?.sizes[FILE] ?? 0);
    listings.put(listing, 0);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    });
    this.#listing = listing;
    this.#unsaved.clear();
  }

  async #open() {
    const request = indexedDB.open(this.#name, FORMAT);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("listing");
      const blocks = request.result.createObjectStore("blocks", { keyPath: ["name", "index"] });
      blocks.createIndex("revision", "revision");
    };
    const database = await resultOf(request);
    database.onclose = database.onversionchange = () => this.#close();
    return database;
  }

  #close() {
    this.#database?.close();
    this.#database = null;
  }

  /**
   * Brings the file up to what other tabs have stored.
   * @param {Listing} stored
   * @param {IDBObjectStore} blocks
   */
  async #takeIn(stored, blocks) {
    const FS = this.#FS;
    const known = stored.origin === this.#listing?.origin ? this.#listing.revision : 0;
    if (stored.revision === known) return;
    // The blocks of two histories cannot be mixed, so unsaved changes are merged game by game.
    const since = this.#unsaved.size ? 0 : known;
    /** @type {Block[]} */
    const newer = await resultOf(
      blocks.index("revision").getAll(IDBKeyRange.lowerBound(since, true)),
    );
    if (this.#unsaved.size) {
      const aside = `/tmp/overtaken-${Math.random()}.db`;
      FS.rename(PATH, aside);
      this.#overtaken.push(aside);
    } else if (!since && this.#size) FS.unlink(PATH);

    const stream = FS.open(PATH, since ? "r+" : "w+");
    FS.ftruncate(stream.fd, stored.sizes[FILE]);
    for (const { name, index, bytes } of newer) {
      if (name === FILE) FS.write(stream, bytes, 0, BLOCK, index * BLOCK);
    }
    FS.close(stream);
    this.#unsaved.clear();
    this.#listing = stored;
  }

  /**
   * @param {IDBObjectStore} blocks
   * @param {number} revision
   * @param {number} storedSize
   */
  #putUnsaved(blocks, revision, storedSize) {
    const FS = this.#FS;
    if (this.#size < storedSize) {
      blocks.delete(IDBKeyRange.bound([FILE, this.#size / BLOCK], [FILE, Infinity]));
    }
    const stream = FS.open(PATH, "r");
    for (const index of this.#unsaved) {
      const bytes = new Uint8Array(BLOCK);
      const isInFile = FS.read(stream, bytes, 0, BLOCK, index * BLOCK) > 0;
      if (isInFile) blocks.put({ name: FILE, index, revision, bytes });
    }
    FS.close(stream);
  }

  /**
   * @param {number} start
   * @param {number} length
   */
  #markUnsaved(start, length) {
    for (let index = Math.floor(start / BLOCK); index * BLOCK < start + length; index++) {
      this.#unsaved.add(index);
    }
  }

  /** @returns {number} Zero before the first save. */
  get #size() {
    return this.#FS.readdir(HOME).includes(FILE) ? this.#FS.stat(PATH).size : 0;
  }
}

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
