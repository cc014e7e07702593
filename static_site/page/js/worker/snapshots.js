/** Keeps the one snapshot of a site in a cache. That of another version is passed over. */

/** @import { Start } from "../site/types.js" */
/** @import { Bytes, Snapshot } from "./python.js" */

const NAME = "/snapshot";
const ROOM_TO_SPARE = 10; // times its size: saved games come first

/**
 * Only HTTPS and localhost have caches.
 * @param {Start} start
 * @returns {Promise<{snapshot: Snapshot, files: Bytes[]} | null>}
 */
export async function findSnapshot({ cache, version }) {
  try {
    const kept = await caches.match(NAME, { cacheName: cache });
    if (kept?.headers.get("Version") !== version) return null;
    const { parts, ...facts } = JSON.parse(kept.headers.get("Facts") ?? "");
    const whole = await kept.blob();
    let end = 0;
    /** @param {{size: number, hash: string}} part */
    const read = async ({ size, hash }) => {
      end += size;
      const bytes = new Uint8Array(await whole.slice(end - size, end).arrayBuffer());
      // Damaged memory could crash the tab at every start.
      if ((await hashOf(bytes)) !== hash) throw new Error("damaged");
      return bytes;
    };
    const [memory, ...files] = await Promise.all(parts.map(read));
    return { snapshot: { ...facts, memory }, files };
  } catch {
    return null;
  }
}

/**
 * @param {Start} start
 * @param {Snapshot} snapshot
 * @param {Bytes[]} files Those that it was started from. Unpacking them takes a fifth of a start.
 */
export async function keepSnapshot({ cache, version }, { memory, ...facts }, files) {
  try {
    const contents = [memory, ...files];
    const whole = new Blob(contents);
    const parts = await Promise.all(
      contents.map(async (bytes) => ({ size: bytes.length, hash: await hashOf(bytes) })),
    );
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    if (quota - usage < ROOM_TO_SPARE * whole.size) return;
    const headers = { Version: version, Facts: JSON.stringify({ ...facts, parts }) };
    await (await caches.open(cache)).put(NAME, new Response(whole, { headers }));
  } catch {} // the next start is only slower
}

/** @param {string} cache */
export async function dropSnapshot(cache) {
  try {
    await caches.delete(cache);
  } catch {} // then it cannot be found either
}

/** @param {Bytes} bytes */
async function hashOf(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-1", bytes)).join();
}
