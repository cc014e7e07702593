/**
 * The page's side of the gettext catalogue: see `i18n.py`.
 *
 * A page keeps one language until it is loaded again, so a module may translate as it is imported.
 */

import { chosenLanguage, fetchCatalogue } from "./language.js";

/** @typedef {Record<string, string | number>} Places */

const chosen = chosenLanguage();
export const catalogue = await fetchCatalogue();
export const language = catalogue?.name ?? "en";
const locale = catalogue ? language.replace("_", "-") : "en-GB";
// Made once: making one is slow, and a board names every one of its cells.
const numbers = new Intl.NumberFormat(locale);
if (catalogue) document.documentElement.lang = locale;

/** Call it once the preference is saved. The game and the training go on after the reload. */
export function followLanguage() {
  if (chosenLanguage() !== chosen) location.reload();
}

/**
 * `_("You won in {time}.", { time })`. Numbers get their separators.
 * @param {string} message
 * @param {Places} places
 */
export function _(message, places = {}) {
  return filled(catalogue?.forms[message]?.[0] ?? message.replace(/^\w+\|/, ""), places);
}

/**
 * `ngettext("{count} game", "{count} games", 3)`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Places} places
 */
export function ngettext(one, many, count, places = {}) {
  const size = Math.abs(count);
  const form = catalogue?.forms[one]?.[catalogue.plurals[size < 100 ? size : 100 + (size % 100)]];
  return filled(form ?? (count === 1 ? one : many), { count, ...places });
}

/** @type {(value: number, digits?: number) => string} */
export function number(value, digits = 0) {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(locale, options);
}

/** @param {number} seconds */
export function clockFace(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}

/** @param {number} unixTime Written in the browser's time zone. */
export function dateAndTime(unixTime) {
  return new Date(unixTime * 1000).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** @type {(template: string, places: Places) => string} */
function filled(template, places) {
  return template.replace(/\{(\w+)\}/g, (_place, name) => {
    const value = places[name];
    return typeof value === "number" ? numbers.format(value) : value;
  });
}
