/** Requests to the server, and the two ways in which they fail. */

const MAX_FILE_BYTES = 8_000_000;
const GONE = "The server is not answering. Start “sapper web” again, and the game goes on.";

/** The server is gone, or no longer knows us. Trying again may help. */
export class Unreachable extends Error {}

/** The server said no, and the message says why. */
class Refusal extends Error {}

/**
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<any>}
 */
export async function request(path, options = {}) {
  let response;
  let text;
  try {
    response = await fetch(`/api/${path}`, { cache: "no-store", ...options });
    text = await response.text();
  } catch {
    throw new Unreachable(GONE);
  }
  if (response.status === 401) throw new Unreachable(text);
  if (!response.ok) throw new Refusal(text);
  return JSON.parse(text);
}

/**
 * @param {string} path
 * @param {object} message
 * @param {RequestInit} options
 */
export function post(path, message, options = {}) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(message), ...options });
}

/**
 * @param {string} path
 * @param {File} file
 */
export async function upload(path, file) {
  if (file.size > MAX_FILE_BYTES) {
    throw new Refusal(`${file.name} is too large: the page takes files of up to 8 MB`);
  }
  const body = await file.arrayBuffer().catch(() => {
    throw new Refusal(`${file.name} cannot be read`);
  });
  return request(`${path}?${new URLSearchParams({ name: file.name })}`, { method: "POST", body });
}

/** @param {unknown} error Anything but a failed request is a fault, and is thrown on. */
export function reasonFor(error) {
  if (error instanceof Refusal || error instanceof Unreachable) return error.message;
  throw error;
}
