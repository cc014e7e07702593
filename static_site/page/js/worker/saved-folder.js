/**
 * Keeps a folder of Pyodide's memory in IndexedDB, block by block.
 *
 * Work on the folder runs inside one transaction, which first takes in what other tabs have
 * written. The browser runs such transactions one at a time and each whole or not at all, so to
 * SQLite two tabs are two processes taking turns.
 */

/** @import { StorageTrouble } from "../site/types.js" */

const FORMAT = 1;
const BLOCK = 4096; // SQLite's page

/**
 * @typedef {object} Listing The one record of the "listing" store.
 * @property {number} origin Random. It changes if the player clears the site's data.
 * @property {number} revision
 * @property {Record<string, number>} sizes
 *
 * @typedef {object} Block A record of the "blocks" store.
 * @property {string} name
 * @property {number} index
 * @property {number} revision
 * @property {Uint8Array} bytes
 */

export class SavedFolder {
  /** @type {StorageTrouble} Why the folder is ahead of what is stored, if it is. */
  trouble = "";
  /** @type {Listing} What was stored when this tab last looked. */
  #listing = { origin: 0, revision: 0, sizes: {} };
  /** @type {Map<string, Set<number>>} Blocks written since, by the name of the file. */
  #unsaved = new Map();
  /** @type {Map<string, number>} To tell a file from another that has taken its name. */
  #inodes = new Map();
  /** @type {IDBDatabase | null} */
  #database = null;
  #FS;
  #path;
  #name;

  /**
   * @param {any} FS Emscripten's file system.
   * @param {string} path
   * @param {string} name Of the database.
   */
  constructor(FS, path, name) {
    this.#FS = FS;
    this.#path = path;
    this.#name = name;
    const write = FS.write;
    /** @type {(stream: any, buffer: any, offset: number, length: number, at?: number) => number} */
    FS.write = (stream, buffer, offset, length, at, ...rest) => {
      if (stream.path.startsWith(`${path}/`)) {
        this.#markUnsaved(stream.node.name, at ?? stream.position, length);
      }
      return write(stream, buffer, offset, length, at, ...rest);
    };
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
    const attempt = () => {
      outcome = new Promise((resolve) => resolve(work()));
      return outcome;
    };
    try {
      if (this.trouble !== "overtaken") this.trouble = await this.#store(attempt);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.trouble = isFull ? "full" : "refused";
      this.#database?.close();
      this.#database = null;
    }
    return outcome ?? work();
  }

  /**
   * @param {() => Promise<unknown>} attempt
   * @returns {Promise<StorageTrouble>}
   */
  async #store(attempt) {
    const transaction = await this.#begin();
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    committed.catch(() => {}); // a failed read is the first to report it
    const [listings, blocks] = ["listing", "blocks"].map((it) => transaction.objectStore(it));
    /** @type {Listing | undefined} */
    const stored = await resultOf(listings.get(0));
    const { origin, revision } = this.#listing;
    if (!stored) {
      this.#inodes.clear(); // so everything is written
    } else if (stored.origin !== origin || stored.revision !== revision) {
      // Blocks of two histories cannot be mixed. This tab goes on in memory, and harms nothing.
      if (this.#unsaved.size) return "overtaken";
      const newer = IDBKeyRange.lowerBound(stored.origin === origin ? revision : 0, true);
      this.#takeIn(stored, await resultOf(blocks.index("revision").getAll(newer)));
    }

    await attempt();
    const inodes = new Map(this.#files().map((name) => [name, this.#stat(name).ino]));
    const listing = this.#putChanges(blocks, stored);
    if (listing) listings.put(listing, 0);
    transaction.commit();
    // With nothing written there is nothing to wait for.
    if (listing) await committed;
    this.#listing = listing ?? this.#listing;
    this.#inodes = inodes;
    this.#unsaved.clear();
    return "";
  }

  async #begin() {
    if (!this.#database) {
      const request = indexedDB.open(this.#name, FORMAT);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("listing");
        const blocks = request.result.createObjectStore("blocks", { keyPath: ["name", "index"] });
        blocks.createIndex("revision", "revision");
      };
      const database = await resultOf(request);
      database.onclose = database.onversionchange = () => {
        database.close();
        this.#database = null;
      };
      this.#database = database;
    }
    return this.#database.transaction(["listing", "blocks"], "readwrite");
  }

  /**
   * @param {Listing} stored
   * @param {Block[]} blocks
   */
  #takeIn(stored, blocks) {
    const FS = this.#FS;
    for (const name of this.#files()) {
      const isGone = !(name in stored.sizes) || stored.origin !== this.#listing.origin;
      if (isGone) FS.unlink(`${this.#path}/${name}`);
    }
    for (const [name, size] of Object.entries(stored.sizes)) {
      const path = `${this.#path}/${name}`;
      const stream = FS.open(path, FS.analyzePath(path).exists ? "r+" : "w+");
      FS.ftruncate(stream.fd, size);
      for (const { index, bytes } of blocks.filter((block) => block.name === name)) {
        FS.write(stream, bytes, 0, Math.min(bytes.length, size - index * BLOCK), index * BLOCK);
      }
      FS.close(stream);
      this.#inodes.set(name, this.#stat(name).ino);
    }
    this.#unsaved.clear();
    this.#listing = stored;
  }

  /**
   * @param {IDBObjectStore} blocks
   * @param {Listing | undefined} stored
   * @returns {Listing | null} Null if nothing has changed.
   */
  #putChanges(blocks, stored) {
    const FS = this.#FS;
    const revision = (stored?.revision ?? 0) + 1;
    const sizes = Object.fromEntries(this.#files().map((name) => [name, this.#stat(name).size]));
    let isChanged = false;
    for (const [name, before] of Object.entries(stored?.sizes ?? {})) {
      const size = sizes[name] ?? 0;
      if (size >= before) continue;
      blocks.delete(IDBKeyRange.bound([name, Math.ceil(size / BLOCK)], [name, Infinity]));
      isChanged = true;
    }
    for (const [name, size] of Object.entries(sizes)) {
      if (this.#inodes.get(name) !== this.#stat(name).ino) this.#markUnsaved(name, 0, size);
      const stream = FS.open(`${this.#path}/${name}`, "r");
      for (const index of this.#unsaved.get(name) ?? []) {
        const bytes = new Uint8Array(BLOCK);
        if (!FS.read(stream, bytes, 0, BLOCK, index * BLOCK)) continue;
        blocks.put({ name, index, revision, bytes });
        isChanged = true;
      }
      FS.close(stream);
    }
    return isChanged ? { origin: stored?.origin ?? Math.random(), revision, sizes } : null;
  }

  /**
   * @param {string} name
   * @param {number} start
   * @param {number} length
   */
  #markUnsaved(name, start, length) {
    const blocks = this.#unsaved.get(name) ?? new Set();
    for (let index = Math.floor(start / BLOCK); index * BLOCK < start + length; index++) {
      blocks.add(index);
    }
    this.#unsaved.set(name, blocks);
  }

  /** @returns {string[]} */
  #files() {
    const names = /** @type {string[]} */ (this.#FS.readdir(this.#path));
    return names.filter((name) => this.#FS.isFile(this.#stat(name).mode));
  }

  /** @param {string} name */
  #stat(name) {
    return this.#FS.stat(`${this.#path}/${name}`);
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
