/** The browser's storage, which its owner may have switched off. */

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/**
 * @param {Shelf} shelf
 * @param {string} name
 */
export function recall(shelf, name) {
  try {
    return window[shelf].getItem(`sapper.1.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @param {string} value
 */
export function remember(shelf, name, value) {
  try {
    window[shelf].setItem(`sapper.1.${name}`, value);
  } catch {
    // The page works without a memory.
  }
}
