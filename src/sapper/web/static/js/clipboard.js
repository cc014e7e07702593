/** Copying, which a browser may refuse. A phone on the network has no clipboard interface at all. */

import { toast } from "./alerts.js";

/**
 * @param {string} text
 * @param {string} news What to say once it is copied.
 * @param {() => void} show Puts the text where the player can copy it, if that fails.
 */
export async function copy(text, news, show) {
  try {
    await navigator.clipboard.writeText(text);
    toast(news);
  } catch {
    show();
  }
}
