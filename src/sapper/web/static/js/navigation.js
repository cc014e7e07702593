/** Which screen is shown. The address holds it, as `#review` or `#board=CODE`. */

import { byId } from "./dom.js";

/** @import { Screen } from "./types.js" */

/** @type {Record<string, () => Promise<{screen: Screen}>>} Each is loaded when first needed. */
const SCREENS = {
  play: () => import("./play/screen.js"),
  analysis: () => import("./analysis/screen.js"),
  review: () => import("./review/screen.js"),
  stats: () => import("./stats/screen.js"),
};

/** @type {Screen | undefined} */
let current;

export function currentScreen() {
  return current;
}

/** @param {string} name */
export function goTo(name) {
  if (location.hash !== `#${name}`) history.pushState(null, "", `#${name}`);
  return followAddress();
}

export async function followAddress() {
  const address = location.hash;
  const [, word, argument] = /^#?([^=]*)=?(.*)$/.exec(address) ?? [];
  const name = Object.hasOwn(SCREENS, word) ? word : "play";
  const { screen } = await SCREENS[name]();
  if (address !== location.hash) return;

  if (current !== screen) current?.leave?.();
  current = screen;
  for (const other of Object.keys(SCREENS)) {
    byId(`${other}-screen`).hidden = other !== name;
    const link = document.querySelector(`nav a[href="#${other}"]`);
    if (other === name) link?.setAttribute("aria-current", "page");
    else link?.removeAttribute("aria-current");
  }
  screen.enter(name === word || word === "board" ? argument : "");
}
