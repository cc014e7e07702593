/** Preact and htm, and the small components that every screen uses. Nothing here parses HTML. */

import htm from "./vendor/htm.js";
import { h } from "./vendor/preact.js";

export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "./vendor/hooks.js";
export { render } from "./vendor/preact.js";

/** @typedef {import("./vendor/preact.js").ComponentChildren} Children */

export const html = htm.bind(h);

/** @param {{name: string}} props Its id in `icons.svg`. */
export function Icon({ name }) {
  return html`<svg class="icon" aria-hidden="true"><use href="static/icons.svg#${name}" /></svg>`;
}

/**
 * A button with an icon, and either `text` beside it or a `label` that only names it.
 * @param {{icon: string, text?: string, label?: string} & Record<string, unknown>} props
 */
export function Tool({ icon, text, label, ...others }) {
  return html`<button type="button" aria-label=${label} title=${label} ...${others}>
    <${Icon} name=${icon} />${text}
  </button>`;
}

/** @param {{icon: string, name: string, children: Children}} props A count or a clock over a board. */
export function Meter({ icon, name, children }) {
  return html`<p class="meter row" title=${name}>
    <${Icon} name=${icon} /><span class="spoken">${name}</span>${children}
  </p>`;
}
