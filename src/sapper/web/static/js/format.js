/** Numbers and names, as the page writes them. */

/** @param {number} share Only a certainty is shown as 0% or 100%. */
export function percent(share) {
  const rounded = Math.round(share * 100);
  return `${share > 0 && share < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}%`;
}

/**
 * @param {number} chance
 * @param {boolean} isExact
 */
export function spokenOdds(chance, isExact) {
  if (chance === 0 || chance === 1) return chance ? "proved mine" : "proved safe";
  return `${isExact ? "" : "an estimated "}${percent(chance)} chance of a mine`;
}

/** @param {number} seconds */
export function clockFace(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  return `${seconds.toFixed(seconds < 1000 ? 2 : 0)} s`;
}

/** @param {number} rate */
export function twoPlaces(rate) {
  return rate.toFixed(2);
}

/**
 * @param {number | null} value
 * @param {(value: number) => string} format
 */
export function orDash(value, format) {
  return value === null ? "–" : format(value);
}

/** @param {string} name */
export function capitalized(name) {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} message The server's errors begin in lower case, and have no full stop. */
export function sentence(message) {
  const beginsWithFileName = /^\S+[.:]/.test(message);
  return `${beginsWithFileName ? message : capitalized(message)}${/[.!?]$/.test(message) ? "" : "."}`;
}

/** @param {[number, number]} cell */
export function cellName([row, col]) {
  return `(${row},${col})`;
}
