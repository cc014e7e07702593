/** Carries messages to `sapper web` over HTTP. No other module knows how they travel. */

/** For whom a link to this page works. */
export const AUDIENCE = "anyone who runs “sapper web”";

const GONE = "The server is not answering. Start “sapper web” again, and the game goes on.";

/**
 * @typedef {object} Delivery
 * @property {boolean} [keepalive] The message must arrive even if the tab is closing.
 * @property {AbortSignal} [signal] When to give up on the answer.
 */

/**
 * @typedef {{answer: unknown} | {refused: string} | {unreachable: string}} Reply
 */

/**
 * @param {string} name
 * @param {string | Blob} body A line of JSON, and after it any bytes.
 * @param {Delivery} delivery
 * @returns {Promise<Reply>}
 */
export async function send(name, body, delivery) {
  try {
    const response = await fetch(`api/${name}`, { method: "POST", body, ...delivery });
    if (response.status === 401) return { unreachable: await response.text() };
    if (!response.ok) return { refused: await response.text() };
    const isJson = response.headers.get("Content-Type") === "application/json";
    return { answer: await (isJson ? response.json() : response.blob()) };
  } catch {
    return { unreachable: GONE };
  }
}
