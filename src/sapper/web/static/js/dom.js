/** Finding and making elements. Text goes in as text: nothing on this page parses HTML. */

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const made = html("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

/** @param {Record<string, () => void>} actions What a click on each button does, by its id. */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/**
 * Writing the same text again would cost a layout.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} id
 * @param {boolean} isOn
 */
export function setPressed(id, isOn) {
  byId(id).setAttribute("aria-pressed", `${isOn}`);
}

/** @param {string} text */
export function note(text) {
  return html("p", { class: "note" }, text);
}

/** @param {import("./types.js").Figure[]} list */
export function figures(list) {
  const items = list.map(({ name, value, meaning }) =>
    html("div", { title: meaning }, html("dt", {}, name), html("dd", {}, value)),
  );
  return html("dl", { class: "figures" }, ...items);
}

/** @param {import("./types.js").Figure[]} list Each with its meaning in view. */
export function explained(list) {
  const items = list.map(({ name, value, meaning }) =>
    html(
      "div",
      {},
      html("dt", {}, name),
      html("dd", {}, value),
      html("dd", { class: "note" }, meaning),
    ),
  );
  return html("dl", { class: "explained" }, ...items);
}

/** @param {import("./types.js").Figure[]} list */
export function moreFigures(list) {
  const summary = html("summary", { class: "all-figures" }, "All figures");
  return html("details", {}, summary, explained(list));
}

/** @param {import("./types.js").Badge} badge */
export function badge({ text, tone = "plain" }) {
  return html("span", { class: `badge ${tone}` }, text);
}

/** @param {string} name Its id in `icons.svg`. */
export function icon(name) {
  const picture = svg("use", { href: `static/icons.svg#${name}` });
  return svg("svg", { class: "icon", "aria-hidden": "true" }, picture);
}
